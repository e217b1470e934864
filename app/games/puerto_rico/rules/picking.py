"""Picking a role, which opens its phase."""

from collections.abc import Iterator
from functools import partial

from app.games.decisions import Effect
from app.games.interface import Move, Seat
from app.games.puerto_rico.components import Role
from app.games.puerto_rico.events import RolePicked
from app.games.puerto_rico.moves import PickRole
from app.games.puerto_rico.rules.game import PuertoRicoGame, QueuedDecision
from app.games.puerto_rico.rules.roles.mayor import ask_next_to_welcome, welcome_colonists
from app.games.puerto_rico.rules.roles.prospector import prospect
from app.games.puerto_rico.rules.rounds import end_phase
from app.games.puerto_rico.state import Phase, RoleCard, Step
from app.games.words import N_, IllegalMove

FIRST_STEP = {
    Role.SETTLER: Step.SETTLE,
    Role.MAYOR: Step.PLACE,
    Role.BUILDER: Step.BUILD,
    Role.CRAFTSMAN: Step.PRODUCE,
    Role.TRADER: Step.SELL,
    Role.CAPTAIN: Step.LOAD,
}


class Picking(QueuedDecision):
    reminder = N_("Pick a role first.")

    def offers(self, game: PuertoRicoGame, seat: Seat) -> Iterator[Move]:
        for card in game.state.roles:
            if card.taken_by is None:
                yield PickRole(card.card)
        yield PickRole(Role.MAYOR.value, decline_colonist=True)
        if game.state.optional_bonuses:
            yield from (PickRole(card.card, decline_doubloon=True) for card in game.state.roles)

    def judge(self, game: PuertoRicoGame, seat: Seat, move: Move) -> Effect:
        if not isinstance(move, PickRole):
            raise self.off_topic()
        card = _card(game, move)
        if card is None:
            raise IllegalMove("unknown_role", "There is no such role card in this game.")
        if card.taken_by is not None:
            raise IllegalMove("role_taken", "That role has already been picked this round.")
        if move.decline_colonist and not (card.role is Role.MAYOR and game.state.colonist_supply):
            raise IllegalMove("nothing_to_decline", "There is no extra colonist to decline.")
        if move.decline_doubloon:
            game.check_declining()
            if card.role is not Role.PROSPECTOR:
                raise IllegalMove("nothing_to_decline", "You have no such bonus to decline now.")
        privilege = not (move.decline_colonist or move.decline_doubloon)
        return partial(self._pick, game, seat, card, privilege=privilege)

    def _pick(self, game: PuertoRicoGame, seat: Seat, card: RoleCard, *, privilege: bool) -> None:
        game.tell(RolePicked(seat, card.card, card.role, card.doubloons))
        game.players[seat].doubloons += card.doubloons
        card.doubloons, card.taken_by = 0, seat
        game.state.picks += 1
        game.state.phase = Phase(card.role, seat)
        if card.role is Role.MAYOR:
            welcome_colonists(game, privilege=privilege)
        elif card.role is Role.PROSPECTOR:
            prospect(game, privilege=privilege)

    def finish(self, game: PuertoRicoGame) -> None:
        if game.phase.role is Role.MAYOR and game.state.optional_bonuses:
            ask_next_to_welcome(game)
        elif step := FIRST_STEP.get(game.phase.role):
            game.ask_everyone(step)
        else:
            end_phase(game)


def _card(game: PuertoRicoGame, move: PickRole) -> RoleCard | None:
    for card in game.state.roles:
        if card.card == move.card:
            return card
    return None

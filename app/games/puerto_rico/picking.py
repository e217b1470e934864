"""Picking a role, which opens its phase."""

from collections.abc import Iterator

from app.games.interface import Seat
from app.games.puerto_rico.components import Role
from app.games.puerto_rico.events import RolePicked
from app.games.puerto_rico.moves import PickRole
from app.games.puerto_rico.roles.mayor import welcome_colonists
from app.games.puerto_rico.roles.prospector import prospect
from app.games.puerto_rico.rounds import end_phase
from app.games.puerto_rico.state import Phase, RoleCard, Step
from app.games.puerto_rico.table import Decision, Table
from app.games.words import N_, IllegalMove

FIRST_STEP = {
    Role.SETTLER: Step.SETTLE,
    Role.MAYOR: Step.PLACE,
    Role.BUILDER: Step.BUILD,
    Role.CRAFTSMAN: Step.PRODUCE,
    Role.TRADER: Step.SELL,
    Role.CAPTAIN: Step.LOAD,
}


class Picking(Decision[PickRole]):
    answers = (PickRole,)
    reminder = N_("Pick a role first.")

    def candidates(self, game: Table, seat: Seat) -> Iterator[PickRole]:
        for card in game.state.roles:
            yield PickRole(card.card)
        yield PickRole(Role.MAYOR.value, decline_colonist=True)

    def refusal(self, game: Table, seat: Seat, move: PickRole) -> IllegalMove | None:
        card = _card(game, move)
        if card is None:
            return IllegalMove("unknown_role", "There is no such role card in this game.")
        if card.taken_by is not None:
            return IllegalMove("role_taken", "That role has already been picked this round.")
        if move.decline_colonist and not (card.role is Role.MAYOR and game.state.colonist_supply):
            return IllegalMove("nothing_to_decline", "There is no extra colonist to decline.")
        return None

    def apply(self, game: Table, seat: Seat, move: PickRole) -> None:
        card = _card(game, move)
        assert card is not None
        game.tell(RolePicked(seat, card.card, card.role, card.doubloons))
        game.players[seat].doubloons += card.doubloons
        card.doubloons, card.taken_by = 0, seat
        game.state.picks += 1
        game.state.phase = Phase(card.role, seat)
        if card.role is Role.MAYOR:
            welcome_colonists(game, privilege=not move.decline_colonist)
        elif card.role is Role.PROSPECTOR:
            prospect(game)

    def finish(self, game: Table) -> None:
        if step := FIRST_STEP.get(game.phase.role):
            game.ask_everyone(step)
        else:
            end_phase(game)


def _card(game: Table, move: PickRole) -> RoleCard | None:
    for card in game.state.roles:
        if card.card == move.card:
            return card
    return None

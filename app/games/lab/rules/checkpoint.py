"""After each infection card: victory, then transfusions for the dying, then eliminations."""

from collections.abc import Iterable, Sequence
from functools import partial

from app.games.decisions import Effect
from app.games.interface import Move, Seat
from app.games.lab.events import Cause, Donated, DonationRefused, Dying, Eliminated, Ending, Track
from app.games.lab.moves import Ask, Donate, Refuse
from app.games.lab.rules.game import LabDecision, LabGame
from app.games.lab.state import Chore, Step
from app.games.lab.view import Prompt
from app.games.scoring import Ranking
from app.games.words import N_, IllegalMove

DONOR_CURE = 2


def ranking(game: LabGame) -> Ranking:
    """The living first. Then most cure points, fewest infections, and an unspent token."""
    merits = [
        (game.alive(seat), player.cure, -player.infection, player.token)
        for seat, player in enumerate(game.players)
    ]
    return Ranking.by([player.cure for player in game.players], merits)


def leaders(game: LabGame) -> Sequence[Seat]:
    places = ranking(game).places
    return [seat for seat in game.living() if places[seat] == 1]


def hold_checkpoint(game: LabGame, first: Seat) -> None:
    """It is held again after each transfusion, whose donor may have won or be dying in turn."""
    state = game.state
    if any(game.players[seat].cure >= state.target for seat in game.living()):
        game.end(Ending.CURED, leaders(game))
        return
    for seat in game.living(first):
        if game.players[seat].infection >= state.threshold and seat not in state.dying:
            state.dying.append(seat)
            game.tell(Dying(seat))
    game.push((Chore.RESCUE, first))


def rescue(game: LabGame, _: Seat) -> None:
    """Look for blood for the first of the dying. With nobody dying, count the survivors."""
    state = game.state
    while state.dying and not _donors(game):
        seat = _leave_queue(game)
        state.eliminated.append(seat)
        state.treatments.discards += game.players[seat].hand
        game.players[seat].hand = []
        game.players[seat].passing = False
        game.tell(Eliminated(seat))
    if state.dying:
        game.push((Step.CHOOSE_DONOR, state.dying[0]))
    elif len(survivors := game.living()) <= 1:
        game.end(Ending.LAST_SURVIVOR if survivors else Ending.NO_SURVIVOR, survivors)


def _leave_queue(game: LabGame) -> Seat:
    game.state.refused.clear()
    return game.state.dying.pop(0)


def _donors(game: LabGame) -> tuple[Seat, ...]:
    """Who is next in line to be asked: those with the fewest cure points."""
    state = game.state
    cures = {
        seat: game.players[seat].cure
        for seat in game.others(state.dying[0])
        if game.players[seat].token and seat not in state.dying and seat not in state.refused
    }
    return tuple(seat for seat, cure in cures.items() if cure == min(cures.values()))


class ChoosingDonor(LabDecision):
    reminder = N_("Choose whom to ask for blood.")

    def settle(self, game: LabGame) -> bool:
        donors = _donors(game)
        if len(donors) > 1:
            return False
        self._ask(game, donors[0])
        return True

    def prompt(self, game: LabGame, viewer: Seat | None) -> Prompt:
        return Prompt(Step.CHOOSE_DONOR, (game.task.seat,), game.task.seat, among=_donors(game))

    def offers(self, game: LabGame, seat: Seat) -> Iterable[Move]:
        return map(Ask, _donors(game))

    def judge(self, game: LabGame, seat: Seat, move: Move) -> Effect:
        if not isinstance(move, Ask):
            raise self.off_topic()
        game.check_other(seat, move.seat)
        if move.seat not in _donors(game):
            raise IllegalMove(
                "not_next_donor", "Ask one of the possible donors with the fewest cure points."
            )
        return partial(self._ask, game, move.seat)

    def _ask(self, game: LabGame, donor: Seat) -> None:
        game.pop()
        game.push((Step.DONATE, donor))


class Donating(LabDecision):
    reminder = N_("Give blood, or refuse.")

    def prompt(self, game: LabGame, viewer: Seat | None) -> Prompt:
        return Prompt(Step.DONATE, (game.task.seat,), game.state.dying[0])

    def offers(self, game: LabGame, seat: Seat) -> Iterable[Move]:
        return (Donate(), Refuse())

    def judge(self, game: LabGame, seat: Seat, move: Move) -> Effect:
        if isinstance(move, Donate):
            return partial(self._donate, game, seat)
        if isinstance(move, Refuse):
            return partial(self._refuse, game, seat)
        raise self.off_topic()

    def _donate(self, game: LabGame, donor: Seat) -> None:
        game.pop()
        patient = _leave_queue(game)
        game.players[donor].token = False
        game.tell(Donated(donor, patient))
        game.move_track(patient, Track.INFECTION, -1, Cause.TRANSFUSION)
        game.move_track(donor, Track.CURE, DONOR_CURE, Cause.TRANSFUSION)
        game.move_track(donor, Track.COMPLICATION, 1, Cause.TRANSFUSION)
        game.push((Chore.CHECKPOINT, donor))

    def _refuse(self, game: LabGame, donor: Seat) -> None:
        game.pop()
        game.state.refused.append(donor)
        game.tell(DonationRefused(donor, game.state.dying[0]))
        game.push((Chore.RESCUE, donor))

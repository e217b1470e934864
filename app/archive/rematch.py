"""The lobbies that follow a finished game: its rematch, and playing on from one of its moments."""

from itertools import takewhile

from msgspec.structs import replace

from app.archive.history import GameHistory
from app.archive.importing import is_namesake
from app.games.chance import Chance
from app.refusals import Conflict
from app.rooms.model.daily import Daily
from app.rooms.model.edition import Edition
from app.rooms.model.options import read_options
from app.rooms.model.position import Position
from app.rooms.model.state import AnyState, RoomState, Seat
from app.rooms.worker.results import person_of


def rematch_lobby(finished: Position, host: str) -> AnyState:
    state, seats = finished.state, []
    for seat in state.seats:
        person = person_of(state, seat)
        if person and is_namesake(person):
            seats.append(Seat())
        else:
            seats.append(Seat(person) if person else Seat(bot=seat.bot))
    options = read_options(finished.edition.game, state.options)
    if host in state.muted:
        host = state.founder or state.host
    lobby: AnyState = RoomState(host, options, seats, locked=state.locked)
    lobby.muted, lobby.removed = list(state.muted), list(state.removed)
    lobby.webhook = state.webhook if state.announces else None
    if state.locked:
        lobby.admitted = sorted(finished.members.union(state.admitted))
    return lobby


def resumed_lobby(
    history: GameHistory, finished: AnyState, seq: int, host: str, seat: int, *, same_deal: bool
) -> AnyState:
    edition, moments = history.edition, iter(history)
    moment = next(moments)
    for later in takewhile(lambda later: later.seq <= seq, moments):
        moment = later
    if moment.outcome or edition.rules.outcome(moment.state):
        raise Conflict("position_ended", "The game had ended by then. Choose an earlier move.")

    if not same_deal:
        # The replay and the file have shown what the old piles held.
        moment.state.chance = Chance.fresh()
        edition.rules.reshuffle(moment.state)
    seats = [Seat(host if number == seat else None) for number in range(len(finished.seats))]
    options = read_options(edition.game, finished.options)
    lobby: AnyState = RoomState(host, options, seats, preset=moment.state, same_deal=same_deal)
    if finished.daily:  # Even reshuffled, it shows how the deal began.
        lobby.daily = Daily(finished.daily.day)
    if not _playable(edition, lobby):
        raise Conflict(
            "position_unplayable", "The game cannot go on from that position. Choose another move."
        )
    return lobby


def _playable(edition: Edition, lobby: AnyState) -> bool:
    """An imported position has its pieces, but today's rules may make nothing of it."""
    try:
        position = Position(edition, 0, 0, replace(lobby, game=lobby.preset, preset=None))
        legal = [position.seat_view(seat).legal for seat in range(len(lobby.seats))]
        return any(legal[seat] for seat in position.owing)
    except Exception:
        return False

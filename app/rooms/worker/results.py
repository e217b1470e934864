"""The result of a game that has just ended, to be stored with its last entry."""

import logging
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from msgspec.json import encode
from msgspec.structs import replace

from app.games.interface import Outcome
from app.games.scoring import Ranking
from app.rooms.handlers.draft import bot_at
from app.rooms.handlers.ending import CUT_SHORT
from app.rooms.model.position import Position
from app.rooms.model.state import AnyState, Seat
from app.rooms.worker.decider import load
from app.storage.records import Entry, Result, SeatResult
from app.storage.rooms import RoomStore

log = logging.getLogger(__name__)

T = TypeVar("T")


def person_of(state: AnyState, seat: Seat) -> str | None:
    """Whose seat it is, even if a bot was covering for them."""
    people = (seat.guest, *reversed(seat.claims))
    return next((guest for guest in people if guest and guest not in state.removed), None)


async def result_of(store: RoomStore, end: Position, last: Entry) -> Result:
    """What the state does not say is read from the room's past, so that no move has to note it."""
    state, rules = end.state, end.edition.rules
    first = await load(store, last.room, end.edition, 0)
    sent = await store.entries_by_sender(last.room)
    sent[last.sender] += 1
    ranking = _unless_faulty(last.room, partial(rules.ranking, state.game))
    result = announced_result(end, last, ranking)

    def notes(seat: int) -> str | None:
        noted = rules.notes(state.game, seat)
        return None if noted is None else encode(noted).decode()

    seats = [
        replace(
            seat,
            moves=state.seats[seat.seat].moves,
            bot_moves=sent[bot_at(seat.seat).id],
            notes=_unless_faulty(last.room, partial(notes, seat.seat)),
        )
        for seat in result.seats
    ]
    return replace(result, seats=seats, resumed=first.state.preset is not None)


def announced_result(end: Position, last: Entry, ranking: Ranking | None = None) -> Result:
    """Who sat where, and how they fared. It runs no rule, so it suits an imported game too."""
    state, game, outcome = end.state, end.edition.game, end.state.outcome
    assert outcome is not None
    scores = outcome.scores or (ranking.scores if ranking else None)
    places = ranking.places if ranking else None
    if places is None and not game.cooperative:
        places = _places(outcome, len(state.seats))
    undecided = outcome.reason in CUT_SHORT and not outcome.winners
    members = state.meeting.members if state.meeting else {}
    seats = []
    for number, seat in enumerate(state.seats):
        person = person_of(state, seat)
        seats.append(
            SeatResult(
                seat=number,
                guest=person,
                member=members.get(person) if person else None,
                bot=None if person else seat.bot,
                score=scores[number] if scores else None,
                place=places[number] if places else None,
                won=None if undecided else number in outcome.winners,
            )
        )
    options = encode(state.options).decode()
    return Result(last.room, game.id, options, outcome.reason, last.at, seats)


def _places(outcome: Outcome, seats: int) -> tuple[int, ...] | None:
    """The winners first, then the others by score."""
    if not (outcome.winners or outcome.scores):
        return None
    scores = outcome.scores or (0,) * seats
    merits = [(1, 0) if seat in outcome.winners else (0, scores[seat]) for seat in range(seats)]
    return Ranking.by(scores, merits).places


def _unless_faulty(room: str, ask: Callable[[], T]) -> T | None:
    """A game must be able to end, above all one that the owner stops because its rules fail."""
    try:
        return ask()
    except Exception:
        log.exception("A result lacks what the rules could not give", extra={"room": room})
        return None

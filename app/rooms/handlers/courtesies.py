"""What bots do unasked for the people at their table: see `Rules.courtesy`."""

from app.rooms.handlers.draft import Draft
from app.rooms.model.events import AddressedEvent
from app.rooms.model.teammates import teammates


def play_for_bots(draft: Draft) -> None:
    """Only for a bot's own seat: one that stands in for a person keeps that person's secrets."""
    state, rules = draft.state, draft.edition.rules
    bots = [number for number, seat in enumerate(state.seats) if seat.kind == "bot"]
    if len(bots) == len(state.seats) and not teammates(draft.edition, state):
        return
    for number in bots:
        # It is not counted among the seat's moves, so a decision being weighed stays current.
        if move := rules.courtesy(state.game, number):
            draft.events += map(AddressedEvent.of, rules.play(state.game, number, move).events)

"""Who is here, and who has been missing for too long, as far as this worker can tell."""

import time
from collections.abc import Set

from app.rooms.state import AnyState, Seat

OVERDUE_GRACES = 5
"""With no turn timer, how many grace periods someone who is online may keep the table waiting."""


class Attendance:
    def __init__(self, grace: float) -> None:
        self._grace = grace
        self.online: Set[str] = frozenset()
        self._seen_at: dict[str, float] = {}
        # Of what came before, nothing is known: after a restart, everyone has time to come back.
        self._counting_since = time.monotonic()

    def set_online(self, online: Set[str], members: Set[str]) -> None:
        for guest in (self.online - online) & members:
            self.saw(guest)
        self.online = online

    def saw(self, guest: str) -> None:
        """A sign of life. Programs that play over HTTP give no other."""
        self._seen_at[guest] = time.monotonic()

    def replaceable(self, state: AnyState, now: float) -> set[int]:
        """The seats that the others may hand over."""
        if state.status != "playing":
            return set()
        return {n for n, seat in enumerate(state.seats) if self._deserted(state, seat, now)}

    def next_host(self, state: AnyState) -> str | None:
        """Who should host from now on, if that is to change."""
        if state.status == "finished":
            return None
        if state.founder in self.online:
            return state.founder
        seats = [state.seats[number] for number in state.seats_of(state.host)]
        on_time = state.slow and seats and not any(seat.late for seat in seats)
        if on_time or not self._absent(state.host):
            return None
        return next((seat.guest for seat in state.seats if seat.guest in self.online), None)

    def _deserted(self, state: AnyState, seat: Seat, now: float) -> bool:
        if seat.guest is None or seat.late:
            return True
        if (seat.wait is None and seat.guest in self.online) or state.slow:
            return False
        waited = now - seat.wait.since if seat.wait else 0
        if not state.turn_seconds and waited > OVERDUE_GRACES * self._grace:
            return True
        never_seen = seat.guest not in self.online and seat.guest not in self._seen_at
        return self._absent(seat.guest) or (never_seen and waited > self._grace)

    def _absent(self, guest: str) -> bool:
        since = self._seen_at.get(guest, self._counting_since)
        return guest not in self.online and time.monotonic() - since > self._grace

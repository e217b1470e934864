"""Who is here, and who has been missing for too long, as far as this worker can tell.

Absence is counted in table time, so it stands still during a pause or an outage. While presence
cannot be known, and for a grace period afterwards, nobody is absent.
"""

from collections.abc import Set

from app.live.interface import Live
from app.ops.policy import PolicyCache
from app.ops.uptime import Uptime
from app.rooms.model.deadlines import Pace
from app.rooms.model.state import AnyState, Seat
from app.rooms.viewers.documents import Presence


class Attendance:
    def __init__(
        self, room: str, live: Live, policies: PolicyCache, uptime: Uptime, pace: Pace
    ) -> None:
        self._room = room
        self._live = live
        self._policies = policies
        self._uptime = uptime
        self._pace = pace
        self.online: Set[str] = frozenset()
        self._seen_at: dict[str, float] = {}
        self._opened_at: float | None = None

    def open(self, state: AnyState) -> None:
        """Of what came before, nothing is known: everyone has time to come back."""
        self._opened_at = self._now(state)

    async def connected(self) -> Set[str]:
        """Through any worker, whether or not this room has shown them yet."""
        return await self._live.present(self._room)

    def set_online(self, state: AnyState, online: Set[str]) -> None:
        for guest in (self.online - online) & state.guests():
            self.saw(state, guest)
        self.online = online

    def saw(self, state: AnyState, guest: str) -> None:
        """A sign of life. Programs that play over HTTP give no other."""
        self._seen_at[guest] = self._now(state)

    def able(self) -> Set[str]:
        """Those who are online, and may do more than watch."""
        return self.online - self._policies.policy.blocked

    def is_gone(self, state: AnyState, guest: str) -> bool:
        """Whether they are known to be offline, and have given no sign for the grace period."""
        if guest in self._policies.policy.blocked:
            return True
        if guest in self.online or self._live.known_for <= self._pace.grace:
            return False
        return guest not in self._seen_at or self._is_past_grace(state, self._seen_at[guest])

    def replaceable(self, state: AnyState) -> set[int]:
        """The seats that the others may hand over."""
        if state.status != "playing":
            return set()
        now = self._now(state)
        return {n for n, seat in enumerate(state.seats) if self._deserted(state, seat, now)}

    def presence(self, state: AnyState) -> Presence:
        replaceable = self.replaceable(state)
        covered = {
            number
            for number in replaceable  # An open seat always is.
            if (seat := state.seats[number]).kind == "open"
            and self._now(state) >= seat.opened_at + self._pace.grace
        }
        downtime, policy = self._uptime.downtime, self._policies.policy
        return Presence(self.online, replaceable, covered, downtime, policy)

    def next_host(self, state: AnyState) -> str | None:
        """Who should host from now on, if that is to change."""
        if state.status == "finished" or state.meeting:
            return None
        fit = self.able() - state.silenced()
        if state.founder in fit:
            return state.founder
        if self._hosts_well(state):
            return None
        return next((seat.guest for seat in state.seats if seat.guest in fit), None)

    def _hosts_well(self, state: AnyState) -> bool:
        if state.host in state.muted or state.host in self._policies.policy.blocked:
            return False
        seats = [state.seats[number] for number in state.seats_of(state.host)]
        slow = state.slow and state.status == "playing"
        if slow and seats and not any(seat.late for seat in seats):
            return True
        return not self._is_missed(state, state.host)

    def _deserted(self, state: AnyState, seat: Seat, now: float) -> bool:
        if seat.guest is None or seat.late or seat.guest in self._policies.policy.blocked:
            return True
        if (seat.wait is None and seat.guest in self.online) or state.slow:
            return False
        waited = now - seat.wait.since if seat.wait else 0
        if not state.turn_seconds and waited > self._pace.patience:
            return True
        # Whoever left during a pause may have done so only a moment ago, in table time.
        if waited > self._pace.grace and not (state.paused or state.paused_for):
            return self.is_gone(state, seat.guest)
        return self._is_missed(state, seat.guest)

    def _is_missed(self, state: AnyState, guest: str) -> bool:
        """Gone, from a room that this worker has had open for long enough to have seen them."""
        watched = self._opened_at is not None and self._is_past_grace(state, self._opened_at)
        return watched and self.is_gone(state, guest)

    def _is_past_grace(self, state: AnyState, since: float) -> bool:
        return self._now(state) - since > self._pace.grace

    def _now(self, state: AnyState) -> float:
        return state.table_time(self._uptime.roughly_now())

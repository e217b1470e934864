"""How often a guest or an address may ask for things. Each worker keeps its own count."""

import time
from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from app.refusals import TooFast
from app.settings import Settings

COMMANDS_PER_SECOND = 20
COMMAND_BURST = 60
POINTS_PER_SECOND = 2
POINT_BURST = 16
HINTS_PER_MINUTE = 30
SKETCHES_PER_SECOND = 3
SKETCH_BURST = 30
READINGS_PER_MINUTE = 60
PAGES_PER_MINUTE = 120
DECKS_PER_MINUTE = 40
PREVIEWS_PER_MINUTE = 1200
WEBHOOK_CALLS_PER_MINUTE = 10
EXPORTS_PER_MINUTE = 20


class Buckets:
    """A token bucket for each key. A key whose bucket has filled again is forgotten."""

    def __init__(
        self, per_second: float, burst: int, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._rate = per_second
        self.burst = burst
        self._clock = clock
        self._levels: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def __len__(self) -> int:
        return len(self._levels)

    def take(self, key: str) -> bool:
        now = self._clock()
        while self._levels and self._level(next(iter(self._levels)), now) == self.burst:
            self._levels.popitem(last=False)
        level = self._level(key, now)
        if level < 1:
            return False
        self._levels[key] = (level - 1, now)
        self._levels.move_to_end(key)
        return True

    def give_back(self, key: str) -> None:
        if key in self._levels:
            level, then = self._levels[key]
            self._levels[key] = (level + 1, then)

    def _level(self, key: str, now: float) -> float:
        level, then = self._levels.get(key, (self.burst, now))
        return min(self.burst, level + (now - then) * self._rate)


class Limits:
    def __init__(self, settings: Settings) -> None:
        self._on = settings.rate_limits
        self._commands = Buckets(COMMANDS_PER_SECOND, COMMAND_BURST)
        self._points = Buckets(POINTS_PER_SECOND, POINT_BURST)
        self._guests = _per_minute(settings.guests_per_minute)
        self._rooms = _per_minute(settings.rooms_per_minute)
        self._guesses = _per_minute(settings.rooms_per_minute)
        self._decks = _per_minute(DECKS_PER_MINUTE)
        self._previews = _per_minute(PREVIEWS_PER_MINUTE)
        self._hints = _per_minute(HINTS_PER_MINUTE)
        self._sketches = Buckets(SKETCHES_PER_SECOND, SKETCH_BURST)
        self._readings = _per_minute(READINGS_PER_MINUTE)
        self._webhook_calls = _per_minute(WEBHOOK_CALLS_PER_MINUTE)
        self._exports = _per_minute(EXPORTS_PER_MINUTE)
        self._pages = _per_minute(PAGES_PER_MINUTE)
        self._sockets = _per_minute(settings.sockets_per_minute)

    def command(self, guest: str) -> None:
        if self._on and not self._commands.take(guest):
            raise TooFast(
                "rate_limited",
                "Slow down: the limit is {rate} commands a second, in bursts of {burst}.",
                rate=COMMANDS_PER_SECOND,
                burst=COMMAND_BURST,
            )

    def point(self, guest: str) -> None:
        """Counted apart from commands, so that pointing never costs a player a move."""
        if self._on and not self._points.take(guest):
            raise TooFast(
                "rate_limited",
                "Slow down: you can point {rate} times a second, in bursts of {burst}.",
                rate=POINTS_PER_SECOND,
                burst=POINT_BURST,
            )

    def hint(self, guest: str) -> None:
        if self._on and not self._hints.take(guest):
            raise TooFast(
                "rate_limited",
                "The limit is {most} hints a minute. Wait a moment.",
                most=self._hints.burst,
            )

    def sketch(self, guest: str) -> None:
        if self._on and not self._sketches.take(guest):
            raise TooFast(
                "rate_limited",
                "Slow down: the limit is {rate} sketches or routes a second.",
                rate=SKETCHES_PER_SECOND,
            )

    def new_guest(self, address: str) -> None:
        if self._on and not self._guests.take(address):
            raise TooFast(
                "rate_limited",
                "The limit is {most} new guests a minute from one network. Wait a moment.",
                most=self._guests.burst,
            )

    def new_room(self, address: str) -> None:
        if self._on and not self._rooms.take(address):
            raise TooFast(
                "rate_limited",
                "The limit is {most} new tables a minute from one network. Wait a moment.",
                most=self._rooms.burst,
            )

    @contextmanager
    def guess(self, address: str) -> Iterator[None]:
        """Around the check of a passphrase. Only one that fails is counted."""
        if self._on and not self._guesses.take(address):
            raise TooFast(
                "rate_limited",
                "The limit is {most} wrong passphrases a minute from one network. Wait a moment.",
                most=self._guesses.burst,
            )
        yield
        self._guesses.give_back(address)

    def new_deck(self, address: str) -> None:
        if self._on and not self._decks.take(address):
            raise TooFast(
                "rate_limited",
                "The limit is {most} uploads a minute from one network. Wait a moment.",
                most=self._decks.burst,
            )

    def card_preview(self, editor: str) -> None:
        """`editor` is a guest, or else an address."""
        if self._on and not self._previews.take(editor):
            raise TooFast(
                "rate_limited",
                "The limit is {most} previews a minute. Wait a moment.",
                most=self._previews.burst,
            )

    def whole_game(self, address: str) -> None:
        """Reading a whole game costs as much as hundreds of moves."""
        if self._on and not self._readings.take(address):
            raise TooFast(
                "rate_limited",
                "The limit is {most} replays a minute from one network. Wait a moment.",
                most=self._readings.burst,
            )

    def webhook_call(self, address: str) -> None:
        """Discord bans a server that keeps calling webhooks which do not exist."""
        if self._on and not self._webhook_calls.take(address):
            raise TooFast(
                "rate_limited",
                "The limit is {most} webhook tests a minute from one network. Wait a moment.",
                most=self._webhook_calls.burst,
            )

    def history(self, reader: str) -> None:
        """`reader` is a guest, or else an address."""
        if self._on and not self._pages.take(reader):
            raise TooFast(
                "rate_limited",
                "The limit is {most} looks at the past a minute. Wait a moment.",
                most=self._pages.burst,
            )

    def export(self, guest: str) -> None:
        if self._on and not self._exports.take(guest):
            raise TooFast(
                "rate_limited",
                "The limit is {most} downloads a minute. Wait a moment.",
                most=self._exports.burst,
            )

    def new_socket(self, address: str) -> None:
        if self._on and not self._sockets.take(address):
            raise TooFast(
                "rate_limited",
                "The limit is {most} connections a minute from one network. Wait a moment.",
                most=self._sockets.burst,
            )


def _per_minute(count: int) -> Buckets:
    return Buckets(count / 60, count)

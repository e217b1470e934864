"""A room's full state, as snapshots and patches store it. It holds every secret of its game.

Its times are *table time*: the service's time (see `uptime`), less what the table spent paused.
So neither a pause nor an outage has any deadline to rewrite.
"""

from typing import Any, Generic, Literal, TypeVar

import msgspec

from app.games.advice import Saying
from app.games.interface import Outcome
from app.rooms.model.daily import Daily
from app.rooms.model.meeting import Meeting
from app.rooms.model.options import HOUR
from app.rooms.model.proposed_turn import ProposedTurn
from app.rooms.model.webhook import Channel

S = TypeVar("S")
Status = Literal["waiting", "playing", "finished"]


class Wait(msgspec.Struct, frozen=True):
    """What everyone knows a seat to be asked, and since when."""

    question: str
    since: float


class Queued(msgspec.Struct, frozen=True):
    """An answer to a question that has yet to reach its seat."""

    question: str
    move: Any
    """None while the player is choosing it."""


class Missed(msgspec.Struct, frozen=True):
    """A queued answer that was not played, and the code of the reason."""

    move: Any
    code: str


class Held(msgspec.Struct, frozen=True):
    """An answer that is kept back, so that its timing tells nothing."""

    question: str
    move: Any
    until: float


class SeatOrders(msgspec.Struct):
    """What a seat's player has settled in advance. Nobody else is shown it."""

    given: list[str] = []
    stops_chosen: bool = False
    queued: Queued | None = None
    missed: Missed | None = None
    held: Held | None = None
    suspended: str | None = None
    """The question that the player will answer themselves, whatever their orders."""


class Listening(msgspec.Struct):
    """A bot's turn, on which people may suggest what it should do."""

    turn: int
    since: float
    """It hears what is pointed at from then on. This is service time, which no pause stops."""
    waits_until: float
    waits_at_most_until: float
    answered: list[float] = []
    """When each suggestion that it has replied to was made."""


class Seat(msgspec.Struct):
    guest: str | None = None
    bot: str | None = None
    """The level of the bot that plays it."""
    moves: int = 0
    """Only ever goes up, so that no two of the seat's decisions have the same name."""
    wait: Wait | None = None
    late: bool = False
    """Its player let their last decision's time run out."""
    opened_at: float = 0
    """When it last changed hands, during the game."""
    claims: dict[str, bool] = {}
    """The guests who may take it back, and for each, whether others gave it away."""
    held_by: list[str] = []
    """Everyone who has seen its hand."""
    aim: Saying | None = None
    """What its bot last said that it was trying to do."""
    hinted: bool = False
    """It took a hint that the others have yet to hear of."""
    hinted_at: str | None = None
    """The decision for which it last took one."""
    idle_moves: int = 0
    """In a full room: how many it has made since the game last came any further."""
    orders: SeatOrders | None = None
    listening: Listening | None = None
    """Of its bot's latest turn."""

    @property
    def given(self) -> list[str]:
        """The ids of its standing orders."""
        return self.orders.given if self.orders else []

    @property
    def kind(self) -> Literal["open", "human", "bot"]:
        return "bot" if self.bot else "human" if self.guest else "open"

    @property
    def player(self) -> str | None:
        """Who holds it, or else who last left it and may take it back."""
        return self.guest or next(reversed(self.claims), None)


class Clock(msgspec.Struct):
    """The deadline of the game's timed decision."""

    key: str
    ends: float


class Interjections(msgspec.Struct):
    """How far the bots have got with playing out of turn, in the timed decision of this `key`."""

    key: str
    asked: list[int] = []
    ready: int | None = None
    """The seat that has said to go on, which it will as soon as the bots have all passed."""


class SetAside(msgspec.Struct, frozen=True):
    """A clock that an idle move or an undo has interrupted, in case its question comes back."""

    since: float
    used: float


class Proposal(msgspec.Struct):
    """To end the game. Its author is the first of the room's `end_votes`."""

    seconds: float
    ends: float | None
    """When the absent are passed over. None once it waits for someone who is online."""
    played_on: bool = False
    """Its author has given a sealed answer since, which the others have yet to learn."""
    after_round: bool = False
    """The round is to be finished first, and the game then scored."""


class LastRound(msgspec.Struct, frozen=True):
    number: int | None
    """As the game's `glance` counts rounds, if it does."""


class SealedMove(msgspec.Struct, frozen=True):
    seat: int
    move: Any


class UndoStep(msgspec.Struct):
    number: int
    seq: int
    seat: int
    sealed: list[SealedMove] = []
    """Those made since. They cannot stand in an undo's way, which would betray them."""


class Undoable(msgspec.Struct):
    """The moves that the last person to play may take back, and what lies before them."""

    guest: str | None = None
    steps: list[UndoStep] = []
    stopped_by: Literal["start", "reveal", "others"] = "start"


class RoomState(msgspec.Struct, Generic[S]):
    host: str
    options: dict[str, Any]
    seats: list[Seat]
    game: S | None = None
    preset: S | None = None
    """The position that the game will start from, in place of a new deal."""
    clock: Clock | None = None
    outcome: Outcome | None = None
    """Kept as it was announced, whatever later rules would make of the last position."""
    moved_at: float = 0
    """When everyone last saw the game move. Bots pace themselves from it."""
    undoable: Undoable = msgspec.field(default_factory=Undoable)
    paused_at: float | None = None
    paused_for: float = 0
    founder: str | None = None
    """The first host, while another stands in for them."""
    locked: bool = False
    muted: list[str] = []
    removed: list[str] = []
    end_votes: list[str] = []
    rematch: str | None = None
    set_aside: dict[str, SetAside] = {}
    proposal: Proposal | None = None
    not_asked: list[str] = []
    """Those who were away when the others agreed to end the game."""
    admitted: list[str] = []
    """Those whom the lock lets through, with or without a seat."""
    removed_from: dict[str, list[int]] = {}
    """The seats that a removed guest may take back, if the host relents."""
    speakers: list[str] = []
    """The last few who chatted from no seat, so that the host can still find them."""
    chat_lines: int = 0
    spent: dict[str, int] = {}
    """In a full room: how much of their allowance each sender has used."""
    bots_wait: bool = False
    """No bot moves until a player wakes them or plays on, so that a learner can read first."""
    webhook: Channel | None = None
    proposed_turns: list[ProposedTurn] = []
    meeting: Meeting | None = None
    last_round: LastRound | None = None
    last_round_at: float | None = None
    """When the game's time limit will call it."""
    interjections: Interjections | None = None
    same_deal: bool = False
    """It plays on from another game with the piles as they were, so a player may know them."""
    daily: Daily | None = None

    @property
    def status(self) -> Status:
        return "waiting" if self.game is None else "finished" if self.outcome else "playing"

    @property
    def paused(self) -> bool:
        return self.paused_at is not None

    @property
    def turn_seconds(self) -> float:
        seconds: float = self.options.get("turn_seconds", 0)
        return seconds

    @property
    def slow(self) -> bool:
        """Played over days, so that being offline is no sign of having left."""
        return self.turn_seconds >= HOUR

    @property
    def announces(self) -> bool:
        return self.webhook is not None and not self.webhook.lost

    @property
    def deal(self) -> str | None:
        """The seed that it shares with other tables, if it does."""
        shared = self.meeting or self.daily
        return shared.deal if shared else None

    def table_time(self, service_time: float) -> float:
        return service_time - self.paused_for if self.paused_at is None else self.paused_at

    def is_host(self, guest: str | None) -> bool:
        if self.meeting:
            return guest in self.meeting.organisers
        return guest is not None and guest in (self.host, self.founder)

    def seats_of(self, guest: str | None) -> list[int]:
        return [n for n, seat in enumerate(self.seats) if guest and seat.guest == guest]

    def guests(self) -> set[str]:
        """Those who belong here: hosts, players, and those who may take a seat back.

        An organiser hosts all of a meeting's tables, and belongs only where they play.
        """
        found = set() if self.meeting else {self.host, self.founder or self.host}
        for seat in self.seats:
            found.update(seat.claims)
            if seat.guest:
                found.add(seat.guest)
        return found

    def voters(self) -> list[str]:
        """Whose word an ending needs: the players, and those whose seats others gave away."""
        players = [seat.guest for seat in self.seats if seat.guest]
        ousted = [guest for seat in self.seats for guest, forced in seat.claims.items() if forced]
        return list(dict.fromkeys(players + ousted))

    def yet_to_vote(self) -> list[str]:
        return [guest for guest in self.voters() if guest not in self.end_votes]

    def silenced(self) -> set[str]:
        return {*self.muted, *self.removed}

    def named(self) -> set[str]:
        """Everyone whom a document may name, but for those who are only watching."""
        return self.guests() | self.silenced() | {self.host, *self.speakers, *self.not_asked}


AnyState = RoomState[Any]

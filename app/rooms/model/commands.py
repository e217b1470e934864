"""What can be sent to a room."""

from typing import Annotated, Any, Literal, TypeVar, get_args

import msgspec

from app.games.advice import Saying
from app.games.interface import snake_case
from app.games.words import Malformed
from app.refusals import TooLarge
from app.rooms.model.webhook import Service
from app.text import read_chat_line

T = TypeVar("T")

ID_LENGTH = 64
RECORDED_KIB = 4
SeatNumber = Annotated[int, msgspec.Meta(ge=0, le=99)]
Moves = Annotated[list[dict[str, Any]], msgspec.Meta(max_length=20)]
GuestId = Annotated[str, msgspec.Meta(pattern=r"^[0-9a-z]{1,64}\Z")]


class Command(msgspec.Struct, tag_field="type", tag=snake_case, omit_defaults=True):
    id: str


class Sit(Command):
    seat: SeatNumber | None = None


class AddBot(Command):
    level: str
    seat: SeatNumber | None = None


class Leave(Command):
    seat: SeatNumber


class Configure(Command):
    options: dict[str, Any] | None = None
    seats: int | None = None
    order: list[SeatNumber] | None = None


class Start(Command):
    bots_wait: bool = False


class WakeBots(Command):
    pass


class Move(Command):
    move: dict[str, Any]
    seat: SeatNumber | None = None
    decision: str | None = None
    then: Moves = []
    """The rest of a plan. All of it is played, or none."""


class ProposeTurn(Command):
    moves: Moves
    seat: SeatNumber | None = None
    player: SeatNumber | None = None


class WithdrawTurn(Command):
    seat: SeatNumber | None = None


class SetOrders(Command):
    give: list[str] = []
    revoke: list[str] = []
    seat: SeatNumber | None = None


class Queue(Command):
    move: dict[str, Any] | None = None
    seat: SeatNumber | None = None
    question: str | None = None


class Unqueue(Command):
    seat: SeatNumber | None = None


class MoreTime(Command):
    seat: SeatNumber | None = None


class Chat(Command):
    text: str


class Announce(Chat):
    pass


class Undo(Command):
    seat: SeatNumber | None = None


class Pause(Command):
    pass


class Resume(Command):
    pass


class HandOver(Command):
    seat: SeatNumber
    to: Literal["bot", "open"]
    level: str | None = None


class Reclaim(Command):
    seat: SeatNumber


class VoteEnd(Command):
    agree: bool = True
    after_round: bool = False


class CallLastRound(Command):
    pass


class EndNow(Command):
    pass


class Remove(Command):
    guest: GuestId
    removed: bool = True


class Mute(Command):
    guest: GuestId
    muted: bool = True


class Lock(Command):
    locked: bool = True


# The service's own commands, which are never read from outside.


class Reply(msgspec.Struct, frozen=True):
    """To the suggestion that a seat made at that time."""

    saying: Saying
    to: int
    made_at: float


class BotMove(Move, tag="move"):
    aim: Saying | None = None
    reply: Reply | None = None
    interjects_at: int | None = None
    """For a move out of turn: the `moves_made` when the bot was asked."""


class BotPass(Command):
    """A bot lets go by its chance to play out of turn."""

    seat: int
    asked_at: int


class NoteSketch(Command):
    """A person is sketching, so the bot whose turn it is waits."""


class TakeHint(Command):
    seat: int
    decision: str


class TimeUp(Command):
    pass


class OrdersDue(Command):
    pass


class CountVotes(Command):
    pass


class TimeLimitReached(Command):
    pass


class PassHost(Command):
    guest: str


class OfferRematch(Command):
    room: str
    replaces: str | None = None
    """An earlier rematch, whose lobby has been deleted."""


class SetWebhook(Command):
    service: Service | None


class LoseWebhook(Command):
    pass


class Cover(Command):
    seat: SeatNumber


class Rewind(Command):
    seq: Annotated[int, msgspec.Meta(ge=0, lt=2**31)]


class Stop(Command):
    pass


class SetMeeting(Command):
    organisers: list[str] | None = None
    chat: bool | None = None
    called: list[str] | None = None


class Place(msgspec.Struct, frozen=True, omit_defaults=True):
    """A member's seat, or a bot's."""

    guest: str | None = None
    member: str | None = None
    bot: str | None = None


class Reseat(Command):
    """All the seats of a lobby at once."""

    seats: list[Place]


class SeatMember(Command):
    """In a free seat, or in the place of the guest that this member was before."""

    guest: str
    member: str
    seat: SeatNumber | None = None


class Unseat(Command):
    guest: str


_Seating = Sit | AddBot | Leave | Configure | Start | HandOver | Reclaim
_Playing = Move | Undo | Pause | Resume | WakeBots | VoteEnd | ProposeTurn | WithdrawTurn
_InAdvance = SetOrders | Queue | Unqueue | MoreTime
_Organising = Announce | CallLastRound | EndNow
Sent = _Seating | _Playing | _InAdvance | _Organising | Chat | Remove | Mute | Lock
"""The commands that a client may send."""
_Due = BotMove | TimeUp | OrdersDue | CountVotes | TimeLimitReached | PassHost | LoseWebhook
_FromTheGroup = SetMeeting | Reseat | SeatMember | Unseat
_Teamwork = BotPass | NoteSketch
Own = (
    _Due | _FromTheGroup | _Teamwork | TakeHint | OfferRematch | SetWebhook | Cover | Rewind | Stop
)


def _by_tag(union: object) -> dict[str, type[Command]]:
    return {kind.__struct_config__.tag: kind for kind in get_args(union)}


_TYPES = _by_tag(Sent)


def id_of(message: object) -> str | None:
    """The id to answer a message with, if it has a usable one."""
    given = message.get("id") if isinstance(message, dict) else None
    usable = isinstance(given, str) and 0 < len(given) <= ID_LENGTH and "\0" not in given
    return given if usable else None


def read_command(message: object) -> Command:
    if not isinstance(message, dict):
        raise Malformed("malformed", "A command is a JSON object with an “id” and a “type”.")
    if id_of(message) is None:
        raise Malformed(
            "bad_id", "A command needs an “id” of 1 to {most} characters.", most=ID_LENGTH
        )
    kind = message.get("type")
    if not isinstance(kind, str) or kind not in _TYPES:
        raise Malformed(
            "unknown_command", "A command’s “type” is one of: {types}.", types=", ".join(_TYPES)
        )
    command = read_as(_TYPES[kind], message)
    if isinstance(command, Chat):
        command.text = read_chat_line(command.text)
    return command


def read_any(fields: dict[str, Any]) -> Command:
    """A command that this service wrote down, one of its own included."""
    return read_as((_by_tag(Own) | _TYPES).get(fields.get("type", ""), Command), fields)


def read_as(shape: type[T], message: object) -> T:
    try:
        return msgspec.convert(message, shape)
    except msgspec.ValidationError as error:
        raise Malformed(
            "malformed", "The message has the wrong shape ({detail}).", detail=str(error)[:200]
        ) from None


def for_the_record(command: Command) -> tuple[str, str | None]:
    """The command as an entry keeps it, and apart from that, any words that it carries."""
    fields = msgspec.to_builtins(command)
    del fields["id"]
    text = fields.pop("text", None)
    recorded = msgspec.json.encode(fields, order="sorted")
    # The rules need not read every field of a move, and what they skip would be stored as it came.
    if len(recorded) > RECORDED_KIB * 1024:
        raise TooLarge("too_large", "A command is at most {most} KiB.", most=RECORDED_KIB)
    return recorded.decode(), text

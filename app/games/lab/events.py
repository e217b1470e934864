"""What happened. `automatic` marks a decision that had one possible answer.

Where `cards` or `card` may be null, only those entitled to see them are told.
"""

from enum import StrEnum

from app.games.interface import Event, Seat
from app.games.lab.components import CardId, CharacterId
from app.games.lab.notes import Topic


class Track(StrEnum):
    CURE = "cure"
    INFECTION = "infection"
    COMPLICATION = "complication"


class Cause(StrEnum):
    """Why a track moved."""

    CURED = "cured"
    HELPED = "helped"
    GAVE_UP = "gave_up"
    CARD = "card"
    """A card's own effect or penalty."""
    COMPLICATIONS = "complications"
    """A third complication became an infection."""
    TRANSFUSION = "transfusion"


class Pile(StrEnum):
    INFECTIONS = "infections"
    TREATMENTS = "treatments"


class Ending(StrEnum):
    CURED = "cured"
    LAST_SURVIVOR = "last_survivor"
    NO_SURVIVOR = "no_survivor"
    ROUND_LIMIT = "round_limit"
    LAST_ROUND = "last_round"


class Verdict(StrEnum):
    """Why a treatment works (the first four, named after its effect), or why not."""

    STRENGTH = "strength"
    VACCINE = "vaccine"
    MEDICINE = "medicine"
    CURE = "cure"
    WRONG_MICROBE = "wrong_microbe"
    NO_VACCINE = "no_vaccine"
    NO_MEDICINE = "no_medicine"
    BLOCKED = "blocked"


# Rounds and turns


class CharacterChosen(Event, frozen=True):
    seat: Seat
    character: CharacterId
    automatic: bool


class GenericBoardKept(Event, frozen=True):
    seat: Seat


class RoundStarted(Event, frozen=True):
    round: int
    patient_zero: Seat


class Trimmed(Event, frozen=True):
    seat: Seat
    card: CardId | None
    at_random: bool


class TurnStarted(Event, frozen=True):
    seat: Seat


class Picked(Event, frozen=True):
    seat: Seat
    card: CardId
    automatic: bool


class Dug(Event, frozen=True):
    seat: Seat
    skipped: tuple[CardId, ...]
    card: CardId | None
    """The microbe found; null if the pile and its discards held none."""


class ContagionSpread(Event, frozen=True):
    seat: Seat
    card: CardId
    victims: tuple[Seat, ...]


class ScourgeStruck(Event, frozen=True):
    seat: Seat
    card: CardId
    victims: tuple[Seat, ...]
    bad_luck: int


class RoundEnded(Event, frozen=True):
    round: int


# Fights


class FightStarted(Event, frozen=True):
    patient: Seat
    microbe: CardId
    virulence: int


class CardPlayed(Event, frozen=True):
    """`strength`, `virulence` and `cured` are the fight's, with this card."""

    seat: Seat
    card: CardId
    patient: Seat
    strength: int
    virulence: int
    cured: bool


class CardTried(Event, frozen=True):
    """In learning mode. Of a card that fails, the others learn neither the name nor the verdict."""

    seat: Seat
    microbe: CardId
    card: CardId | None
    verdict: Verdict | None


class HelpAsked(Event, frozen=True):
    patient: Seat
    helper: Seat


class HelpRefused(Event, frozen=True):
    patient: Seat
    helper: Seat


class HelpEnded(Event, frozen=True):
    patient: Seat
    helper: Seat
    lapsed: bool
    """A scheme cut the request short."""


class SchemePlayed(Event, frozen=True):
    seat: Seat
    card: CardId
    target: Seat
    """The player raided, or else the patient."""
    cancelled: CardId | None
    cancelled_seat: Seat | None


class WindowOpened(Event, frozen=True):
    patient: Seat
    microbe: CardId


class WindowClosed(Event, frozen=True):
    """The schemes that resolve come next."""

    patient: Seat


class FightResumed(Event, frozen=True):
    """The window's schemes undid the cure."""

    patient: Seat
    microbe: CardId
    strength: int
    virulence: int


class FightEnded(Event, frozen=True):
    patient: Seat
    microbe: CardId
    cured: bool
    helpers: tuple[Seat, ...]
    automatic: bool
    """The patient gave up for want of any card, or anyone to ask."""


# Tracks and hands


class TrackMoved(Event, frozen=True):
    seat: Seat
    track: Track
    change: int
    value: int
    cause: Cause
    card: CardId | None


class Drew(Event, frozen=True):
    seat: Seat
    count: int
    cards: tuple[CardId, ...] | None


class Discarded(Event, frozen=True):
    seat: Seat
    count: int
    cards: tuple[CardId, ...] | None
    forced_by: CardId | None
    """Null for the free discard at the end of a round, whose count may be 0."""


class Stole(Event, frozen=True):
    seat: Seat
    victim: Seat
    count: int
    cards: tuple[CardId, ...] | None


class Reshuffled(Event, frozen=True):
    pile: Pile


# Life and death


class Dying(Event, frozen=True):
    seat: Seat


class DonationRefused(Event, frozen=True):
    donor: Seat
    patient: Seat


class Donated(Event, frozen=True):
    donor: Seat
    patient: Seat


class Eliminated(Event, frozen=True):
    seat: Seat


class VictoryDeferred(Event, frozen=True):
    """These players have just reached the goal, but a contagion's victims have yet to fight."""

    seats: tuple[Seat, ...]
    victims: tuple[Seat, ...]


class TieBroken(Event, frozen=True):
    """`seat` has as many cure points as the winners, and loses."""

    seat: Seat
    winners: tuple[Seat, ...]
    infections: int
    winners_infections: int
    """If they are level too, the winners' unspent token has decided."""


class QuizStarted(Event, frozen=True):
    winners: tuple[Seat, ...]
    questions: int


class QuestionAnswered(Event, frozen=True):
    """Told to that seat alone."""

    seat: Seat
    topic: Topic
    microbe: CardId
    right: bool


class GameEnded(Event, frozen=True):
    winners: tuple[Seat, ...]
    reason: Ending


LabEvent = (
    CharacterChosen
    | GenericBoardKept
    | RoundStarted
    | Trimmed
    | TurnStarted
    | Picked
    | Dug
    | ContagionSpread
    | ScourgeStruck
    | RoundEnded
    | FightStarted
    | CardPlayed
    | HelpAsked
    | HelpRefused
    | HelpEnded
    | SchemePlayed
    | WindowOpened
    | WindowClosed
    | FightResumed
    | FightEnded
    | TrackMoved
    | Drew
    | Discarded
    | Stole
    | Reshuffled
    | Dying
    | DonationRefused
    | Donated
    | Eliminated
    | VictoryDeferred
    | TieBroken
    | CardTried
    | QuizStarted
    | QuestionAnswered
    | GameEnded
)

"""A game of Le Lab as plain data."""

from enum import StrEnum
from typing import Annotated

import msgspec

from app.games.census import names
from app.games.interface import GameState, Seat
from app.games.lab.components import CardId, CharacterId
from app.games.lab.events import Ending, Verdict
from app.games.lab.moves import Pass, Scheme
from app.games.lab.notes import Topic

CURE_TO_WIN = 10
"""The rulebook's target, and the highest. A game goes by its state's `target`."""
LOWEST_TARGET = 3
MOST_MINUTES = 240
MOST_CASES = 60
MOST_CARDS_IN_A_CASE = 24
COMPLICATIONS_PER_INFECTION = 3
HAND_SIZE = 5
ROUND_LIMIT = 50
"""Games last about eight rounds, but nothing forces progress with every possible deck."""


class Step(StrEnum):
    """A decision that the table can wait on. It is the `type` of the view's prompt."""

    CHARACTER = "character"
    TRIM = "trim"
    PICK = "pick"
    TARGET = "target"
    FIGHT = "fight"
    HELP = "help"
    REACT = "react"
    CHOOSE_DONOR = "choose_donor"
    DONATE = "donate"
    DISCARD = "discard"
    QUIZ = "quiz"


class Chore(StrEnum):
    """What happens with nobody's say."""

    DEAL = "deal"
    START_ROUND = "start_round"
    START_TURN = "start_turn"
    DIG = "dig"
    INFECT = "infect"
    CHECKPOINT = "checkpoint"
    RESCUE = "rescue"
    END_TURN = "end_turn"
    END_ROUND = "end_round"


class Task(msgspec.Struct, frozen=True):
    """One item of the agenda."""

    do: Annotated[str, names("task")]
    """A `Step` or a `Chore`."""
    seat: Seat
    """Who decides or undergoes it. In a window, the patient; for the whole table, Patient Zero."""


class Case(msgspec.Struct, omit_defaults=True, gc=False):
    """Secret: one seat's dealings with one microbe, for its notes. Every move copies these."""

    met: int = 0
    cured: int = 0
    failed: int = 0
    worked: tuple[CardId, ...] = ()
    missed: tuple[CardId, ...] = ()
    blocked: tuple[CardId, ...] = ()


class Player(msgspec.Struct):
    hand: list[CardId] = []
    character: CharacterId | None = None
    cure: int = 0
    infection: int = 0
    complication: int = 0
    token: bool = True
    factors: list[CardId] = []
    passing: bool = False
    """Secret: passes every window for the rest of this turn."""
    answer: Scheme | Pass | None = None
    """Secret: the answer to the open window. A scheme stays in hand until it resolves."""
    cases: dict[CardId, Case] = {}


class Stock(msgspec.Struct):
    """A face-down pile, top card last, and its discards."""

    pile: list[CardId]
    discards: list[CardId] = []


class Laid(msgspec.Struct):
    """A card played in a fight."""

    seat: Seat
    card: CardId
    cancelled: bool = False


class Try(msgspec.Struct, frozen=True):
    """A treatment tried in learning mode."""

    seat: Seat
    card: CardId
    verdict: Verdict


class Fight(msgspec.Struct):
    microbe: CardId
    patient: Seat
    cards: list[Laid] = []
    schemes: list[Laid] = []
    asked: list[Seat] = []
    helped: bool = False
    """Whether the helper being asked has played yet."""
    refused: list[Seat] = []
    """Those of the asked who said no, as opposed to being cut short."""
    tries: list[Try] = []
    """Each is its seat's secret."""

    def ask_afresh(self) -> None:
        self.asked.clear()
        self.refused.clear()


class Met(msgspec.Struct):
    """A microbe that has been faced, and how its fights went."""

    card: CardId
    cured: int = 0
    lost: int = 0


class QuizQuestion(msgspec.Struct, frozen=True):
    topic: Topic
    microbe: CardId
    choices: tuple[str, ...]


class Paper(msgspec.Struct):
    """One seat's way through the quiz."""

    answers: list[str] = []
    at: int = 0
    """The question in front of it, which it may have answered."""
    done: bool = False


class Quiz(msgspec.Struct):
    questions: list[QuizQuestion]
    papers: list[Paper]


class State(GameState):
    reaction_seconds: int | float
    threshold: int
    players: list[Player]
    patient_zero: Seat
    infections: Stock
    treatments: Stock
    agenda: list[Task] = msgspec.field(default_factory=list)
    """What is left to do, next task last. Between moves, that one is a `Step`."""
    round: int = 0
    round_hand: list[CardId] = msgspec.field(default_factory=list)
    active: Seat | None = None
    """Null between turns."""
    faced: list[CardId] = msgspec.field(default_factory=list)
    """This turn's microbes or scourge, the current one last."""
    spent: list[CardId] = msgspec.field(default_factory=list)
    """Every treatment played this turn. The fight only refers to them."""
    fight: Fight | None = None
    fights: int = 0
    windows: int = 0
    dying: list[Seat] = msgspec.field(default_factory=list)
    refused: list[Seat] = msgspec.field(default_factory=list)
    """Who has refused blood to the first of the dying."""
    discarding: list[Seat] = msgspec.field(default_factory=list)
    eliminated: list[Seat] = msgspec.field(default_factory=list)
    """In order: the first is the dead player who trims."""
    met: list[Met] = msgspec.field(default_factory=list)
    ending: Ending | None = None
    """Set once the winners are known. The game is over when the agenda is empty too."""
    winners: list[Seat] = msgspec.field(default_factory=list)
    target: int = CURE_TO_WIN
    minutes: int = 0
    last_round: bool = False
    learning: bool = False
    quiz: Quiz | None = None

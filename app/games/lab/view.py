"""What a seat or a spectator sees: enough for a browser or a bot to hold no rules."""

import msgspec

from app.games.interface import Seat
from app.games.lab.components import CardId, CharacterId, Group
from app.games.lab.events import Ending
from app.games.lab.moves import Pass, Scheme
from app.games.lab.notes import Topic
from app.games.lab.state import Laid, Met, Step, Try


class Prompt(msgspec.Struct, frozen=True, omit_defaults=True):
    """The decision awaited. Everyone gets the same, except for `cards`."""

    type: Step
    seats: tuple[Seat, ...]
    """Who decides. In `react`, all who were asked, whether or not they have answered."""
    patient: Seat | None = None
    """In `fight`, `help` and `react`; the dying player in `choose_donor` and `donate`."""
    card: CardId | None = None
    """In `target`: the contagious microbe or the scourge."""
    cards: tuple[CardId, ...] | None = None
    """In `pick` and `trim`: the round hand, for the one who decides."""
    count: int | None = None
    """In `trim`: the cards still to remove. In `help`: 1 once the helper has played, else 0."""
    among: tuple[Seat, ...] | None = None
    """In `target`, `fight` and `choose_donor`: who can be named or asked."""
    characters: tuple[CharacterId, ...] | None = None
    """In `character`: those still free."""


class PlayerView(msgspec.Struct, frozen=True):
    character: CharacterId | None
    cure: int
    infection: int
    complication: int
    token: bool
    factors: tuple[CardId, ...]
    hand_count: int
    hand_size: int
    """What the hand is refilled to."""
    alive: bool
    hand: tuple[CardId, ...] | None = None
    """The viewer's own, or anyone's in the replay of a finished game."""


class Modifier(msgspec.Struct, frozen=True):
    """Something that adds to a fight's virulence or strength, or takes from it."""

    source: str
    """`character`, or the card's category: `microbe`, `factor`, `scheme`."""
    id: str
    """The character or the card."""
    seat: Seat
    amount: int


class FightCard(msgspec.Struct, frozen=True):
    seat: Seat
    card: CardId
    cancelled: bool
    strength: int
    """What it adds now, boost included."""


class FightView(msgspec.Struct, frozen=True):
    microbe: CardId
    patient: Seat
    cards: tuple[FightCard, ...]
    """In play order. A scheme's `cancel` is a place in this list."""
    schemes: tuple[Laid, ...]
    strength: int
    bonuses: tuple[Modifier, ...]
    """Strength that comes from the helpers' characters."""
    virulence: int
    """`base` plus the `modifiers`, and at least 1."""
    base: int
    """The printed virulence, or the lower number of an activated symbol."""
    modifiers: tuple[Modifier, ...]
    outright: bool
    """A standing card cures whatever the strength."""
    cured: bool
    blocked: tuple[Group, ...]
    no_help: bool
    asked: tuple[Seat, ...]
    refused: tuple[Seat, ...]
    """Those of the asked who said no."""
    askable: tuple[Seat, ...]
    """Whom the patient may still ask."""
    helper: Seat | None
    """Who is being asked now."""
    victims: tuple[Seat, ...]
    """Those who fight this microbe next."""
    patient_earns: int
    """Cure points if it is cured with the cards standing; with none yet, if cured alone."""
    helper_earns: int
    """Cure points for each helper with a standing card, unless the patient's part changes."""


class HandCard(msgspec.Struct, frozen=True):
    card: CardId
    usable: bool
    """Whether a legal `play` or `scheme` uses it now."""
    reason: str | None
    """If not, the code of the refusal that it would meet."""
    adds: int = 0
    """The strength that the fight would gain. Like the next two, it is given out of turn too."""
    lowers: int = 0
    """The virulence that the fight would lose: negative for a scheme that raises it."""
    cures: bool = False
    """Whether the fight would stand cured with this immune or remedy card."""


class Prospect(msgspec.Struct, frozen=True):
    """How my hand would fare, alone, against a microbe that I may pick."""

    card: CardId
    treatments: int
    """How many of my cards work on it."""
    short: int
    """The strength still missing once they are all played: 0 for a cure."""


class Private(msgspec.Struct, frozen=True):
    seat: Seat
    hand: tuple[HandCard, ...]
    answer: Scheme | Pass | None
    """My sealed answer to the open window."""
    passing: bool
    """Whether I pass for the rest of this turn."""
    earns: int
    """My cure points if I add a card to this fight and it is then cured; 0 with no fight."""
    prospects: tuple[Prospect, ...] = ()
    """While I pick: one for each card on offer that starts a fight."""
    tries: tuple[Try, ...] = ()
    """In learning mode: the treatments that I have tried in this fight, in order."""


class QuestionView(msgspec.Struct, frozen=True):
    topic: Topic
    microbe: CardId | None
    """Null while it is the answer."""
    fact_en: str
    fact_fr: str
    choices: tuple[str, ...]
    given: str | None
    expected: str | None
    """Null until I have answered, or the game is over."""


class QuizView(msgspec.Struct, frozen=True):
    length: int
    winners: tuple[Seat, ...]
    questions: tuple[QuestionView, ...]
    """Those that I have reached, the current one last. All of them once the game is over."""


class Piles(msgspec.Struct, frozen=True):
    infections: int
    infection_discards: int
    treatments: int
    treatment_discards: int
    round_hand: int


class View(msgspec.Struct, frozen=True):
    round: int
    round_limit: int
    cure_to_win: int
    threshold: int
    patient_zero: Seat
    active: Seat | None
    players: tuple[PlayerView, ...]
    prompt: Prompt | None
    faced: tuple[CardId, ...]
    """This turn's microbes or scourge, the current one last."""
    fight: FightView | None
    dying: tuple[Seat, ...]
    eliminated: tuple[Seat, ...]
    """In order: the first is the dead player who trims."""
    piles: Piles
    met: tuple[Met, ...]
    ending: Ending | None
    me: Private | None
    """Null for a spectator."""
    round_hand: tuple[CardId, ...] | None = None
    """Only in the replay of a finished game."""
    last_round: bool = False
    learning: bool = False
    quiz: QuizView | None = None

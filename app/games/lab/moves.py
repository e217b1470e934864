"""Everything that a player can choose."""

from app.games.interface import Move, Seat
from app.games.lab.components import CardId, CharacterId


class ChooseCharacter(Move, frozen=True):
    character: CharacterId


class KeepGenericBoard(Move, frozen=True):
    """Take no character, and so no advantage and no handicap."""


class Trim(Move, frozen=True):
    """The dead player takes one card out of the round hand."""

    card: CardId


class TrimAtRandom(Move, frozen=True):
    """The dead player leaves the rest of the trimming to chance."""


class Pick(Move, frozen=True):
    """Reveal one card of the round hand."""

    card: CardId


class ChooseTarget(Move, frozen=True):
    """Name the victim of a contagion or a scourge."""

    seat: Seat


class Play(Move, frozen=True):
    """Add one immune or remedy card to the fight, as its patient or as the helper asked."""

    card: CardId


class Ask(Move, frozen=True):
    """The patient asks for help; or a dying player says which of the tied donors is asked next."""

    seat: Seat


class GiveUp(Move, frozen=True):
    pass


class Refuse(Move, frozen=True):
    """Decline to help, or to give blood."""


class Done(Move, frozen=True):
    """A helper who has played hands the fight back."""


class Scheme(Move, frozen=True):
    """Play a scheme: at once, or as a sealed answer in a reaction window."""

    card: CardId
    target: Seat | None = None
    """Whose hand it raids, if it steals or discards."""
    cancel: int | None = None
    """The place in the fight's `cards` of the one that it cancels, if it does."""


class Pass(Move, frozen=True):
    """Answer a reaction window with no scheme."""


class PassTurn(Move, frozen=True):
    """Privately pass every window for the rest of this turn, or withdraw that."""

    on: bool


class Donate(Move, frozen=True):
    pass


class Discard(Move, frozen=True):
    """All the treatments given up at the end of a round, perhaps none."""

    cards: tuple[CardId, ...]


class Answer(Move, frozen=True):
    """One of the choices of the quiz's question."""

    choice: str


class NextQuestion(Move, frozen=True):
    """Go on from an answer's correction: to the next question, or out of the quiz."""


class LeaveQuiz(Move, frozen=True):
    """Leave the remaining questions unanswered, as the clock and the bots do."""


LabMove = (
    ChooseCharacter
    | KeepGenericBoard
    | Trim
    | TrimAtRandom
    | Pick
    | ChooseTarget
    | Play
    | Ask
    | GiveUp
    | Refuse
    | Done
    | Scheme
    | Pass
    | PassTurn
    | Donate
    | Discard
    | Answer
    | NextQuestion
    | LeaveQuiz
)

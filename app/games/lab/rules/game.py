"""A game in progress: its agenda, tracks and piles, and what every decision has in common."""

from collections.abc import Iterable, Sequence

from app.games.decisions import Decision, GameInProgress
from app.games.interface import Seat
from app.games.lab.components import Card, CardEffect, CardId, Deck, Kind
from app.games.lab.events import (
    Cause,
    Discarded,
    Drew,
    Ending,
    GameEnded,
    Pile,
    QuizStarted,
    Reshuffled,
    TieBroken,
    Track,
    TrackMoved,
)
from app.games.lab.rules.questions import draw_questions
from app.games.lab.state import (
    COMPLICATIONS_PER_INFECTION,
    HAND_SIZE,
    Chore,
    Fight,
    Paper,
    Quiz,
    State,
    Step,
    Task,
)
from app.games.lab.view import Prompt
from app.games.words import IllegalMove


class LabGame(GameInProgress):
    def __init__(self, deck: Deck, state: State) -> None:
        super().__init__()
        self.deck = deck
        self.state = state
        self.players = state.players

    # The agenda

    @property
    def task(self) -> Task:
        return self.state.agenda[-1]

    @property
    def fight(self) -> Fight:
        assert self.state.fight is not None
        return self.state.fight

    def push(self, *tasks: tuple[Step | Chore, Seat]) -> None:
        """Do these next, in this order."""
        self.state.agenda += [Task(do.value, seat) for do, seat in reversed(tasks)]

    def pop(self) -> Task:
        return self.state.agenda.pop()

    def end(self, reason: Ending, winners: Sequence[Seat]) -> None:
        self.state.ending = reason
        self.state.winners = list(winners)
        self.state.agenda.clear()
        self.state.dying.clear()
        if winners:
            self._tell_ties(tuple(winners))
        if not (self.state.learning and self._start_quiz()):
            self.close()

    def close(self) -> None:
        assert self.state.ending is not None
        self.state.agenda.clear()
        self.tell(GameEnded(tuple(self.state.winners), self.state.ending))

    def _start_quiz(self) -> bool:
        state = self.state
        met = [self.deck.card[each.card] for each in state.met]
        if questions := draw_questions(self.deck, met, state.chance):
            state.active = None
            state.quiz = Quiz(questions, [Paper() for _ in self.players])
            self.tell(QuizStarted(tuple(state.winners), len(questions)))
            self.push((Step.QUIZ, state.patient_zero))
        return bool(questions)

    def _tell_ties(self, winners: tuple[Seat, ...]) -> None:
        best = self.players[winners[0]]
        for seat in self.living():
            player = self.players[seat]
            if seat not in winners and player.cure == best.cure:
                self.tell(TieBroken(seat, winners, player.infection, best.infection))

    # Players

    def alive(self, seat: Seat) -> bool:
        return seat not in self.state.eliminated

    def living(self, first: Seat = 0) -> list[Seat]:
        """Clockwise, from `first` included."""
        seats = (*range(first, len(self.players)), *range(first))
        return [seat for seat in seats if seat not in self.state.eliminated]

    def others(self, seat: Seat) -> list[Seat]:
        return [other for other in self.living(seat) if other != seat]

    def check_other(self, seat: Seat, other: Seat) -> None:
        if not 0 <= other < len(self.players):
            raise IllegalMove("unknown_seat", "There is no such player in this game.")
        if other == seat:
            raise IllegalMove("not_yourself", "Choose another player.")
        if not self.alive(other):
            raise IllegalMove("target_eliminated", "That player has been eliminated.")

    def check_has_cards(self, other: Seat) -> None:
        if not self.players[other].hand:
            raise IllegalMove("empty_hand", "That player has no cards.")

    def traits(self, seat: Seat, kind: Kind) -> list[CardEffect]:
        """A player's advantages and handicaps of one kind."""
        character = self.players[seat].character
        if character is None:
            return []
        return [effect for effect in self.deck.character[character].effects if effect.kind is kind]

    def hand_size(self, seat: Seat) -> int:
        return max(1, HAND_SIZE + sum(trait.amount for trait in self.traits(seat, Kind.HAND_SIZE)))

    # Tracks

    def move_track(
        self, seat: Seat, track: Track, change: int, cause: Cause, card: CardId | None = None
    ) -> None:
        player = self.players[seat]
        before: int = getattr(player, track)
        value = max(0, before + change)
        if track is not Track.COMPLICATION:
            value = min(value, self.state.target if track is Track.CURE else self.state.threshold)
        if value == before:
            return
        change, infections = value - before, 0
        if track is Track.COMPLICATION:
            infections, value = divmod(value, COMPLICATIONS_PER_INFECTION)
        setattr(player, track, value)
        self.tell(TrackMoved(seat, track, change, value, cause, card))
        if infections:
            self.move_track(seat, Track.INFECTION, infections, Cause.COMPLICATIONS)

    def complicate(self, seat: Seat, card: Card, amount: int = 1) -> None:
        self.move_track(seat, Track.COMPLICATION, amount, Cause.CARD, card.id)

    def undergo(self, seat: Seat, card: Card, effects: Iterable[CardEffect]) -> None:
        """Apply those of a card's effects that happen once."""
        for effect in effects:
            match effect.kind:
                case Kind.COMPLICATION:
                    self.complicate(seat, card, effect.amount)
                case Kind.RELIEVE:
                    self.complicate(seat, card, -effect.amount)
                case Kind.DRAW:
                    self.deal(seat, effect.amount)
                case Kind.DISCARD:
                    if lost := self.take_at_random(seat, effect.amount):
                        self.discard(seat, lost, card.id)

    # Cards

    def held(self, seat: Seat, card: CardId) -> Card:
        if card not in self.players[seat].hand:
            raise IllegalMove("missing_card", "You do not hold that card.")
        return self.deck.card[card]

    def spend(self, seat: Seat, card: Card) -> None:
        self.state.chance.reveal()
        self.players[seat].hand.remove(card.id)
        self.state.spent.append(card.id)

    def draw(self, pile: Pile) -> CardId | None:
        """The top card, unless the pile and its discards are both empty."""
        stock = self.state.infections if pile is Pile.INFECTIONS else self.state.treatments
        if not stock.pile and stock.discards:
            stock.pile, stock.discards = stock.discards, []
            self.state.chance.shuffle(stock.pile)
            self.tell(Reshuffled(pile))
        return self.state.chance.draw(pile.value, stock.pile) if stock.pile else None

    def draw_up_to(self, pile: Pile, count: int) -> list[CardId]:
        cards: list[CardId] = []
        while len(cards) < count and (card := self.draw(pile)) is not None:
            cards.append(card)
        return cards

    def deal(self, seat: Seat, count: int) -> None:
        if cards := tuple(self.draw_up_to(Pile.TREATMENTS, count)):
            self.players[seat].hand += cards
            self.confide(Drew(seat, len(cards), cards), Drew(seat, len(cards), None), seat)

    def take_at_random(self, seat: Seat, count: int) -> tuple[CardId, ...]:
        hand, taken = self.players[seat].hand, []
        for _ in range(min(count, len(hand))):
            taken.append(self.state.chance.pick("hand", hand))
            hand.remove(taken[-1])
        return tuple(taken)

    def discard(self, seat: Seat, cards: tuple[CardId, ...], forced_by: CardId | None) -> None:
        """Put face down cards that have already left a seat's hand."""
        self.state.treatments.discards += cards
        self.confide(
            Discarded(seat, len(cards), cards, forced_by),
            Discarded(seat, len(cards), None, forced_by),
            seat,
        )


class LabDecision(Decision[LabGame]):
    """The rules of one `Step`, while its task is next on the agenda.

    The cards that a seat can play are not among its `offers`: see `hands.py`.
    """

    def awaited(self, game: LabGame) -> Sequence[Seat]:
        return (game.task.seat,)

    def prompt(self, game: LabGame, viewer: Seat | None) -> Prompt:
        raise NotImplementedError

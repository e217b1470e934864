"""The table in one rollout: everyone's tracks and cards, and the turns to come."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from app.games.interface import Seat
from app.games.lab.bots.basic.forecast import Forecast
from app.games.lab.bots.strong.model.cards import Cards, Effects, Infection
from app.games.lab.components import CardId, CharacterId, Kind, Reach
from app.games.lab.state import COMPLICATIONS_PER_INFECTION

T = TypeVar("T")

INFECTION = COMPLICATIONS_PER_INFECTION
"""Harm is counted in complications."""
DIE_FACES, DIE_STEP = 2**31 - 1, 48271
"""A die is one integer, rolled by Park and Miller's rule, so that it is cheap to copy."""


@dataclass(frozen=True, slots=True)
class Setting:
    """What no rollout changes."""

    cards: Cards
    target: int
    fatal: int
    """The harm at which a player is dying."""
    characters: Sequence[CharacterId | None]
    hand_sizes: Sequence[int]
    treatments: Sequence[CardId]
    """Like the next two: every copy that might be drawn."""
    infections: Sequence[Infection]
    microbes: Sequence[Infection]
    last_round: bool


@dataclass(slots=True)
class Table:
    setting: Setting
    shrewd: Sequence[bool]
    """Who has the habits of a practised player."""
    dice: list[int]
    """One for each seat, so that its luck stays the same whatever the others do."""
    cure: list[int]
    harm: list[int]
    tokens: list[bool]
    factors: list[tuple[CardId, ...]]
    hands: list[list[CardId]]
    living: Sequence[Seat]
    rivals: Sequence[Sequence[Seat]]
    """For each seat, the other living players, clockwise."""
    patient_zero: Seat
    active: Seat
    to_come: list[Seat]
    """Those who have yet to pick in this round."""
    round_hand: list[Infection]
    """Empty until someone has to pick from it."""
    winners: Sequence[Seat] | None = None

    def copy(self) -> "Table":
        return Table(
            self.setting,
            self.shrewd,
            self.dice[:],
            self.cure[:],
            self.harm[:],
            self.tokens[:],
            self.factors[:],
            [hand[:] for hand in self.hands],
            self.living,
            self.rivals,
            self.patient_zero,
            self.active,
            self.to_come[:],
            self.round_hand[:],
            self.winners,
        )

    def roll(self, seat: Seat, among: Sequence[T]) -> T:
        die = self.dice[seat]
        self.dice[seat] = die * DIE_STEP % DIE_FACES
        return among[die * len(among) // DIE_FACES]

    def draw(self, seat: Seat, count: int) -> None:
        for _ in range(count):
            self.hands[seat].append(self.roll(seat, self.setting.treatments))

    def take_at_random(self, seat: Seat, count: int) -> list[CardId]:
        hand = self.hands[seat]
        return [hand.pop(self.roll(seat, range(len(hand)))) for _ in range(min(count, len(hand)))]

    def undergo(self, seat: Seat, effects: Effects) -> None:
        for effect in effects:
            if effect.kind is Kind.COMPLICATION:
                self.harm[seat] += effect.amount
            elif effect.kind is Kind.DRAW:
                self.draw(seat, effect.amount)
            elif effect.kind is Kind.RELIEVE:
                self.harm[seat] -= min(effect.amount, self.harm[seat] % INFECTION)
            else:
                self.take_at_random(seat, effect.amount)

    def raid(self, seat: Seat, scheme: CardId, victim: Seat) -> None:
        for effect in self.setting.cards.raids[scheme]:
            loot = self.take_at_random(victim, effect.amount)
            if effect.kind is Kind.STEAL:
                self.hands[seat] += loot

    def forecast(self, patient: Seat, microbe: CardId) -> Forecast:
        cards, factors = self.setting.cards, self.factors[patient]
        if patient != self.active:
            factors += tuple(f for f in self.factors[self.active] if cards.deck.card[f].spreads)
        return cards.forecast(microbe, self.setting.characters[patient], factors)

    def struck(self, infection: Infection, chosen: Seat) -> list[Seat]:
        """Those within reach of the active player's card, clockwise from that player."""
        seat, rivals = self.active, self.rivals[self.active]
        within: list[Seat] = []
        for reach in infection.reaches:
            match reach:
                case Reach.CHOSEN:
                    within.append(chosen)
                case Reach.LEADERS:
                    most = max(self.cure[each] for each in self.living)
                    within += [each for each in self.living if self.cure[each] == most]
                case Reach.NEIGHBOURS:
                    within += rivals[0], rivals[-1]
                case Reach.OTHERS:
                    within += rivals
                case Reach.SELF:
                    within.append(seat)
        return [each for each in (seat, *rivals) if each in within]

    def merit(self, seat: Seat) -> tuple[int, int, bool]:
        """What ranks the living when the game ends."""
        cure = min(self.cure[seat], self.setting.target)
        return cure, -(self.harm[seat] // INFECTION), self.tokens[seat]

    def end(self) -> None:
        best = max(map(self.merit, self.living), default=None)
        self.winners = [seat for seat in self.living if self.merit(seat) == best]

    def eliminate(self, seat: Seat) -> None:
        self.hands[seat] = []
        self.living = [each for each in self.living if each != seat]
        self.to_come = [each for each in self.to_come if each != seat]
        self.rivals = rivals_among(self.living, len(self.hands))


def rivals_among(living: Sequence[Seat], seats: int) -> list[list[Seat]]:
    return [
        [other for step in range(1, seats) if (other := (seat + step) % seats) in living]
        for seat in range(seats)
    ]

"""How the fight on the table may end, and what that does to the bot's chance of winning."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from app.games.interface import Seat
from app.games.lab.bots.basic.assessment import Assessment
from app.games.lab.bots.basic.forecast import Dose, total
from app.games.lab.bots.strong.odds import Progress, odds_of
from app.games.lab.bots.strong.race import INFECTION, Race
from app.games.lab.components import Kind, MicrobeType

CARD_PRICE = 0.2
"""Cure points for a unit of a card's cost: little, since hands are refilled every round."""
STAKE = Dose("", strength=2, boost=0, immune=False, base=1000, outright=False)
"""What a helper who cannot finish the fight is taken to add."""
MOST_ASKED = 3
"""Helpers are followed no further, which keeps a sealed answer down to a moment's work."""


class Stand(NamedTuple):
    """A fight at some point."""

    doses: tuple[Dose, ...]
    seats: frozenset[Seat]
    """Those with a standing card."""
    modifier: int
    side_effects: int = 0
    """The complications that the bot takes from the cards that it adds."""

    def plus(self, seat: Seat, doses: Sequence[Dose], side_effects: int = 0) -> "Stand":
        harm = self.side_effects + side_effects
        return Stand((*self.doses, *doses), self.seats | {seat}, self.modifier, harm)


class FightSearch:
    def __init__(self, assessment: Assessment) -> None:
        self.assessment, self.race = assessment, Race(assessment.view, assessment.seat)
        fight, forecast = assessment.fight, assessment.forecast
        self.patient = fight.patient
        self.foe = odds_of(assessment.deck).against(forecast.microbe, fight.blocked)
        self.held = self.foe.doses(card.id for card in assessment.hand)
        self.point = self.race.point
        self._harm = self.race.harm[:]
        self._harm[self.patient] += total(forecast.microbe.effects, Kind.COMPLICATION)
        self._harm[self.patient] += forecast.microbe.type is MicrobeType.ARTHROPOD

    def stand(self, without: int | None = None, harder: int = 0) -> Stand:
        cards = enumerate(self.assessment.fight.cards)
        laid = [card for place, card in cards if not card.cancelled and place != without]
        doses = tuple(self.foe.doses(card.card for card in laid))
        modifier = self.assessment.forecast.modifier + harder
        return Stand(doses, frozenset(card.seat for card in laid), modifier)

    def unasked(self, *, afresh: bool = False) -> list[Seat]:
        """Those whom the patient may yet ask, in the likely order: whoever trails first."""
        fight, players = self.assessment.fight, self.assessment.view.players
        seats = [
            seat
            for seat in self.race.living
            if seat != self.patient and players[seat].hand_count and not fight.no_help
            if afresh or seat not in fight.asked
        ]
        return sorted(seats, key=lambda seat: (players[seat].cure, -players[seat].hand_count, seat))

    def finishes(self, stand: Stand, cards: int = 0) -> float:
        """The chance that so many unseen cards complete the cure."""
        return self.foe.chance(cards, self._progress(stand), stand.modifier)

    def cured(self, stand: Stand) -> float:
        return self.race.chance(self._scores(stand.seats), self._marks(stand))

    def lost(self, stand: Stand) -> float:
        harm = self._marks(stand)
        harm[self.patient] += INFECTION
        return self.race.chance(self.race.cure, harm)

    def resumed(self, stand: Stand, helpers: Sequence[Seat]) -> float:
        """A rival whose cure is undone first turns to the rest of their hand."""
        cards = self.assessment.view.players[self.patient].hand_count
        # Whoever asked for help had nothing more to play.
        alone = 0.0 if self.assessment.fight.asked else self.finishes(stand, cards)
        recovered = self.cured(stand.plus(self.patient, [STAKE]))
        return alone * recovered + (1 - alone) * self.asking(stand, helpers)

    def asking(self, stand: Stand, helpers: Sequence[Seat]) -> float:
        """The chance of winning if these helpers are asked in turn."""
        if self.finishes(stand):
            return self.cured(stand)
        if not helpers:
            return self.lost(stand)
        helper, *rest = helpers[:MOST_ASKED]
        refused = self.asking(stand, rest)
        joined = stand.plus(helper, [STAKE])
        if not self._agreed(helper, joined.seats):
            return refused
        if helper == self.assessment.seat:
            return max([refused, *(worth for worth, _ in self.offers(stand, rest))])
        cards = self.assessment.view.players[helper].hand_count
        finished = self.finishes(stand, cards)
        staked = max(0.0, self.foe.usable(cards) - finished) if rest else 0.0
        worth = finished * self.cured(joined) + (1 - finished - staked) * refused
        if staked:
            short = stand._replace(seats=joined.seats) if self.finishes(joined) else joined
            worth += staked * self.asking(short, rest)
        return worth

    def offers(
        self, stand: Stand, helpers: Sequence[Seat]
    ) -> Iterator[tuple[float, Sequence[Dose]]]:
        """Ways for the bot to play its own cards before these helpers, each with its worth."""
        card, cost = self.assessment.deck.card, self.assessment.evaluator.cost
        for doses in self._handfuls(stand):
            price = CARD_PRICE * self.point * sum(cost[dose.card] for dose in doses)
            harm = sum(total(card[dose.card].effects, Kind.COMPLICATION) for dose in doses)
            yield self.asking(stand.plus(self.assessment.seat, doses, harm), helpers) - price, doses

    def _handfuls(self, stand: Stand) -> list[Sequence[Dose]]:
        """The cheapest cure; or else the cheapest card, the strongest, and all that help."""
        assessment, cost = self.assessment, self.assessment.evaluator.cost
        if not self.held:
            return []
        forecast = replace(assessment.forecast, modifier=stand.modifier)
        cheapest = [min(self.held, key=lambda dose: cost[dose.card])]
        if cure := forecast.cheapest_cure(self.held, cost, stand.doses):
            return [cure, cheapest]
        missing = forecast.shortfall(stand.doses)
        useful = [dose for dose in self.held if forecast.shortfall([*stand.doses, dose]) < missing]
        useful.sort(key=lambda dose: forecast.shortfall([*stand.doses, dose]))
        return [cheapest, useful[:1], useful] if useful else [cheapest]

    def _agreed(self, helper: Seat, seats: frozenset[Seat]) -> bool:
        """No rival asks for, or gives, the help that makes someone else win."""
        me, scores = self.assessment.seat, self._scores(seats)
        if max(scores) < self.race.target:
            return True
        dying = self.race.harm[self.patient] + INFECTION >= self.race.fatal
        asks = (
            self.patient == me
            or dying
            or scores[helper] < self.race.target
            or scores[self.patient] >= self.race.target
        )
        return asks and (helper == me or scores[helper] >= self.race.target)

    def _progress(self, stand: Stand) -> Progress:
        return self.foe.progress(stand.doses, self.assessment.forecast.bonus)

    def _scores(self, seats: frozenset[Seat]) -> list[int]:
        cure = self.race.cure[:]
        with_factor = len(seats) == 1 and bool(self.assessment.view.players[self.patient].factors)
        for seat in seats:
            cure[seat] += 2 if self.patient not in seats or with_factor else 1
        return cure

    def _marks(self, stand: Stand) -> list[int]:
        harm = self._harm[:]
        harm[self.assessment.seat] += stand.side_effects
        return harm

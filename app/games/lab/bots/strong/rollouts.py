"""The rest of a round played many times in outline, to weigh a pick or a target.

Every card of the round hand gets picked, so what the bot leaves matters as much as what it takes.
"""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from app.games.interface import Seat
from app.games.lab.bots.basic.assessment import Assessment
from app.games.lab.bots.basic.forecast import Forecast, total
from app.games.lab.bots.strong.odds import odds_of
from app.games.lab.bots.strong.race import INFECTION, Race
from app.games.lab.components import Card, CardId, Category, Kind, MicrobeType, Reach

SPOILT, SPOILT_AT_THE_POST = 0.08, 0.2
"""How often a scheme undoes a cure for good: any cure, and the one that would win."""
HELPING_CARDS = 8
"""How many cards the helpers bring between them."""
SECOND_HELPER = 0.3
MISSED = 0.7
"""What is left of the chance of curing alone after losing one card at random."""
FACTOR_APPEAL = 0.55


class Luck(NamedTuple):
    """What chance holds for one seat in one rollout. Each option meets the same."""

    hand: float
    help_: float
    helper: float
    card: float
    """Which microbe is dug, or which bad luck drawn."""


class Case(NamedTuple):
    """The chances of one patient against one microbe."""

    alone: float
    takes_part: float
    helped: float
    """If not cured alone."""
    helper_can: float
    bot_can: bool


class Rollouts:
    def __init__(self, assessment: Assessment, random: Random, times: int) -> None:
        self.assessment, self.odds = assessment, odds_of(assessment.deck)
        self.to_come = Race(assessment.view, assessment.seat).to_come
        self.race = Race(assessment.view, assessment.seat, round_over=True)
        living = self.race.living
        self._others = {seat: [*living[at + 1 :], *living[:at]] for at, seat in enumerate(living)}
        self._pile = [card for card in self.odds.microbes for _ in range(card.count)]
        self._pile.sort(key=lambda card: card.virulence)
        self._bad_luck = [c.value for c in assessment.deck.bad_luck for _ in range(c.count)] or [0]
        self._lucks: list[dict[Seat, Luck]] = [{} for _ in range(times)]
        for seat in living:
            draws = [random.sample(range(times), times) for _ in Luck._fields]
            for run, luck in enumerate(self._lucks):
                luck[seat] = Luck(*[(draw[run] + 0.5) / times for draw in draws])
        self._cases: dict[tuple[Seat, CardId, CardId | None], Case] = {}
        self._marks: dict[CardId, tuple[int, list[Reach]]] = {}
        self._cure, self._harm, self._luck = self.race.cure, self.race.harm, self._lucks[0]

    def chance(self, card: Card, left: Sequence[Card] = (), chosen: Seat | None = None) -> float:
        """The bot's chance of winning if it faces this card, and leaves those to the others."""
        won, me = 0.0, self.assessment.seat
        factors = self.assessment.me.factors
        factor = self.assessment.deck.card[factors[-1]] if factors else None
        for luck in self._lucks:
            self._luck = luck
            self._cure, self._harm, cards = self.race.cure[:], self.race.harm[:], list(left)
            self._face(me, card, factor, chosen)
            for seat in self.to_come:
                if not cards or max(self._cure) >= self.race.target:
                    break
                appeals = [self._appeal(seat, each) for each in cards]
                self._face(seat, cards.pop(appeals.index(max(appeals))), None, None)
            won += self.race.chance(self._cure, self._harm)
        return won / len(self._lucks)

    def _appeal(self, seat: Seat, card: Card) -> float:
        """Roughly, in cure points, what a rival sees in a card."""
        complications, _ = self._marks_of(card)
        if card.category is Category.FACTOR:
            return FACTOR_APPEAL - 0.15 * complications
        if card.category is Category.SCOURGE:
            struck, loss = self._struck(seat, card, None), self.assessment.evaluator.bad_luck
            harms = [min(loss, self._cure[each]) * (-1 if each == seat else 0.4) for each in struck]
            return sum(harms) - 0.15
        if card.type is MicrobeType.PRION:
            return -1.0
        alone = self._luck[seat].hand < self._case(seat, card, None).alone
        return (0.85 if alone else 0.1) - 0.15 * complications - 0.01 * card.virulence

    def _face(self, seat: Seat, card: Card, factor: Card | None, chosen: Seat | None) -> None:
        luck, (complications, _) = self._luck[seat], self._marks_of(card)
        if card.category is Category.SCOURGE:
            loss = self._bad_luck[int(luck.card * len(self._bad_luck))]
            for victim in self._struck(seat, card, chosen):
                self._cure[victim] = max(0, self._cure[victim] - loss)
            self._harm[seat] += 1
            return
        if card.category is Category.FACTOR:
            self._harm[seat] += complications
            factor = card
        else:
            victims = [each for each in self._struck(seat, card, chosen) if each != seat]
            for patient in (seat, *victims):
                self._fight(patient, card, factor if patient == seat else None)
                self._harm[patient] += complications
        digs = card is factor or card.type is MicrobeType.ARTHROPOD
        if digs and self._pile and max(self._cure) < self.race.target:
            dug = self._pile[int(luck.card * len(self._pile))]
            if card is factor or dug.type is not MicrobeType.ARTHROPOD:
                self._face(seat, dug, factor, None)

    def _fight(self, patient: Seat, microbe: Card, factor: Card | None) -> None:
        cure, luck = self._cure, self._luck[patient]
        if microbe.type is MicrobeType.PRION:
            self._harm[patient] += INFECTION
            return
        case, points = self._case(patient, microbe, factor), 2 if factor else 1
        spoilt = SPOILT_AT_THE_POST if cure[patient] + points >= self.race.target else SPOILT
        if luck.hand < case.alone * (1 - spoilt):
            cure[patient] += points
            return
        takes_part = luck.hand < case.takes_part
        earned = 1 if takes_part else 2
        helpers = []
        if luck.help_ < case.helped and cure[patient] + takes_part < self.race.target:
            helpers = [
                seat
                for seat in sorted(self._others[patient], key=cure.__getitem__)
                if cure[seat] + earned < self.race.target
                if (
                    case.bot_can
                    if seat == self.assessment.seat
                    else self._luck[seat].helper < case.helper_can
                )
            ]
        for helper in helpers[: 1 + (luck.helper < SECOND_HELPER)]:
            cure[helper] += earned
        if helpers:
            cure[patient] += takes_part
        else:
            self._harm[patient] += INFECTION

    def _case(self, patient: Seat, microbe: Card, factor: Card | None) -> Case:
        key = patient, microbe.id, factor.id if factor else None
        if key not in self._cases:
            self._cases[key] = self._examine(patient, microbe, factor)
        return self._cases[key]

    def _examine(self, patient: Seat, microbe: Card, factor: Card | None) -> Case:
        assessment, player = self.assessment, self.assessment.view.players[patient]
        effects = list(factor.effects if factor else ())
        if player.character:
            effects += assessment.deck.character[player.character].effects
        forecast = Forecast.under(microbe, effects)
        foe, modifier = self.odds.against(microbe, forecast.blocked), forecast.modifier
        held = foe.doses(card.id for card in assessment.hand)
        known, unseen = (held, 0) if patient == assessment.seat else ([], player.hand_count)
        progress = foe.progress(known)
        alone = foe.chance(unseen, progress, modifier) * MISSED ** total(effects, Kind.DISCARD)
        together = foe.chance(unseen + HELPING_CARDS, progress, modifier)
        helped = (together - alone) / (1 - alone) if alone < 0.99 else 0.8
        return Case(
            alone=alone,
            takes_part=1.0 if known else foe.usable(unseen),
            helped=0.0 if forecast.no_help else helped,
            helper_can=max(0.7, foe.usable(player.hand_size - 1)),
            bot_can=bool(held),
        )

    def _marks_of(self, card: Card) -> tuple[int, list[Reach]]:
        """The complications that a card gives, and whom else it strikes."""
        if card.id not in self._marks:
            innate = card.type in (MicrobeType.ARTHROPOD, MicrobeType.PRION)
            kinds = Kind.CONTAGION, Kind.LOSE_CURE
            reaches = [each.target for each in card.effects if each.kind in kinds and each.target]
            self._marks[card.id] = total(card.effects, Kind.COMPLICATION) + innate, reaches
        return self._marks[card.id]

    def _struck(self, seat: Seat, card: Card, chosen: Seat | None) -> list[Seat]:
        cure, others = self._cure, self._others[seat]
        struck: list[Seat] = []
        for reach in self._marks_of(card)[1]:
            match reach:
                case Reach.SELF:
                    struck.append(seat)
                case Reach.CHOSEN:
                    choose = max if card.category is Category.SCOURGE else min
                    struck.append(
                        choose(others, key=cure.__getitem__) if chosen is None else chosen
                    )
                case Reach.NEIGHBOURS:
                    struck += others[0], others[-1]
                case Reach.OTHERS:
                    struck += others
                case Reach.LEADERS:
                    most = max(cure[each] for each in self.race.living)
                    struck += [each for each in self.race.living if cure[each] == most]
        return list(dict.fromkeys(struck))

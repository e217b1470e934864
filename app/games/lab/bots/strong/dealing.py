"""Counting the cards that a seat has not seen, and dealing them into tables that fit its view."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from app.games.interface import Seat
from app.games.lab.bots.strong.model.cards import Cards, Infection
from app.games.lab.bots.strong.model.table import (
    DIE_FACES,
    INFECTION,
    Setting,
    Table,
    rivals_among,
)
from app.games.lab.components import CardId, Category
from app.games.lab.state import Step
from app.games.lab.view import View

SHREWD_RIVALS = 0.2
"""The share of deals in which a rival is shrewd. The bot cannot tell whom it is playing."""
KEPT = 2
"""How many cards a player usually keeps from one round to the next. They are good ones."""
SCHEME_STAYS = 0.5
"""How often a plain player still holds a ready scheme once another turn has been played."""


def unseen_treatments(cards: Cards, view: View) -> list[CardId]:
    """Every copy but those in an open hand or in the fight, the poorest first."""
    copies = Counter({card.id: card.count for card in cards.deck.treatments})
    seen = Counter(card for player in view.players for card in player.hand or ())
    if view.fight:
        seen.update(laid.card for laid in view.fight.cards)
        seen.update(laid.card for laid in view.fight.schemes)
    return sorted((copies - seen or copies).elements(), key=cards.evaluator.worth.__getitem__)


def unseen_infections(cards: Cards, view: View) -> list[Infection]:
    """Every copy but those on the table or known to be discarded, the mildest first."""
    copies = Counter({card.id: card.count for card in cards.deck.infections})
    seen = Counter(view.faced)
    seen.update(card for player in view.players for card in player.factors)
    seen.update(view.prompt.cards or () if view.prompt else ())
    met = Counter(each.card for each in view.met)
    # Every round discards a card a player, so fewer discards mean that the pile was rebuilt.
    if view.piles.infection_discards >= (view.round - 1) * len(view.players):
        seen |= met
    unseen = (cards.infections[card] for card in (copies - seen or copies).elements())
    return sorted(unseen, key=lambda infection: infection.card.virulence)


def setting_of(cards: Cards, view: View) -> Setting:
    infections = unseen_infections(cards, view)
    return Setting(
        cards,
        target=view.cure_to_win,
        fatal=INFECTION * view.threshold,
        characters=[player.character for player in view.players],
        hand_sizes=[player.hand_size for player in view.players],
        treatments=unseen_treatments(cards, view),
        infections=infections,
        microbes=[each for each in infections if each.card.category is Category.MICROBE],
        last_round=view.last_round or view.round >= view.round_limit,
    )


def table_of(cards: Cards, view: View) -> Table:
    """What the view shows: closed hands are left empty, and the dice are not cast."""
    players, zero = view.players, view.patient_zero
    living = [seat for seat, player in enumerate(players) if player.alive]
    order = [(zero + step) % len(players) for step in range(len(players))]
    later = [] if view.active is None else order[order.index(view.active) + 1 :]
    return Table(
        setting_of(cards, view),
        shrewd=[False] * len(players),
        dice=[],
        cure=[player.cure for player in players],
        harm=[INFECTION * player.infection + player.complication for player in players],
        tokens=[player.token for player in players],
        factors=[player.factors for player in players],
        hands=[list(player.hand or ()) for player in players],
        living=living,
        rivals=rivals_among(living, len(players)),
        patient_zero=zero,
        active=zero if view.active is None else view.active,
        to_come=[seat for seat in later if seat in living],
        round_hand=[cards.infections[card] for card in (view.prompt and view.prompt.cards) or ()],
    )


class Dealer:
    def __init__(self, cards: Cards, view: View, seat: Seat, random: Random) -> None:
        self._view, self._seat, self._random = view, seat, random
        self._table = table_of(cards, view)
        self._unseen = unseen = self._table.setting.treatments
        good = {c for c in set(unseen) if not cards.evaluator.poor_cards([c])}
        self._unready = [card for card in unseen if card not in cards.ready_schemes] or unseen
        self._keepers = [card for card in self._unready if card in good] or unseen
        self._played_first = good - (cards.evaluator.schemes - cards.ready_schemes)
        turns_over = len(self._table.living) - len(self._table.to_come) - 1
        self._unspent = 1 if view.active is None else SCHEME_STAYS**turns_over
        self._useless, self._stuck = unseen, set[Seat]()
        if fight := view.fight:
            doses = cards.foe(fight.microbe, fight.blocked).doses
            self._useless = [card for card in self._unready if card not in doses] or unseen
            self._stuck = set(fight.refused)
            if fight.asked or any(laid.seat != fight.patient for laid in fight.cards):
                self._stuck.add(fight.patient)

    def deal(self, count: int) -> Iterator[Table]:
        """Each seat's first roll is spread evenly over these tables, which steadies their mean."""
        random, seats = self._random, range(len(self._view.players))
        shares = [random.sample(range(count), count) for _ in seats]
        for number in range(count):
            table = self._table.copy()
            table.shrewd = [s == self._seat or random.random() < SHREWD_RIVALS for s in seats]
            table.dice = [
                1 + int((share[number] + random.random()) / count * (DIE_FACES - 2))
                for share in shares
            ]
            for seat in table.rivals[self._seat]:
                table.hands[seat] = self._hand(seat, shrewd=table.shrewd[seat])
            yield table

    def _hand(self, seat: Seat, *, shrewd: bool) -> list[CardId]:
        view, choices = self._view, self._random.choices
        player = view.players[seat]
        if seat in self._stuck and not shrewd:
            # Whoever asks or refuses has nothing left that works, unless they are holding back.
            return choices(self._useless, k=player.hand_count)
        refilled = view.prompt is not None and view.prompt.type is Step.DISCARD
        kept = min(KEPT, player.hand_size) if view.round > 1 or refilled else 0
        size = max(player.hand_size, player.hand_count)
        fresh = self._unseen if shrewd or self._random.random() < self._unspent else self._unready
        hand = choices(fresh, k=size - kept) + choices(self._keepers, k=kept)
        return hand if refilled else self._after_playing(hand, player.hand_count)

    def _after_playing(self, hand: Sequence[CardId], count: int) -> list[CardId]:
        """The cards that a player has spent in this round were the good ones."""
        return sorted(hand, key=self._played_first.__contains__)[:count]

"""How near each disease is to its cure: the cards held, the meetings needed, the way to a site."""

from collections.abc import Sequence
from functools import lru_cache
from math import comb

import numpy as np
from numpy.typing import ArrayLike

from app.games.contagion.bots.strong.assessment import Outlook, Traits
from app.games.contagion.bots.strong.batch import Batch, Features
from app.games.contagion.bots.strong.numbered_map import FAR, Floats, Integers, NumberedMap
from app.games.contagion.components import COLOURS, Board
from app.games.contagion.rules.turn import ACTIONS, CARDS_DRAWN

FULL_SET = 5
HOPELESS = FULL_SET + 1
"""The cards that a player is said to lack who will not play again."""
MOST_DRAWS = 8
"""A hand cannot wait for more cards than these."""
LONG_WAY = 8
MEETINGS = ("meeting", "meeting_cheap", "meeting_next_turn", "meeting_this_round", "meeting_ever")
"""The measures of a meeting, as `timetable` gives them."""

_EACH_COLOUR = np.ones((len(COLOURS), 1), np.intp)
_OTHER_COLOURS = [np.roll(range(len(COLOURS)), shift) for shift in range(1, len(COLOURS))]


class Cures:
    def __init__(
        self, board: Board, atlas: NumberedMap, outlook: Outlook, traits: Sequence[Traits]
    ) -> None:
        self.outlook, self.seats = outlook, len(traits)
        self._colour = np.array(atlas.colour)
        self._timetable = timetable(tuple(traits), min(outlook.turns_left, 5 * len(traits)))
        self._waits = waits = np.arange(len(traits))[:, None]
        self._turns = turns = (outlook.turns_left - waits - 1) // len(traits) + 1
        active = waits == len(traits) - 1
        # A player's last draw comes after their last actions.
        draws = CARDS_DRAWN * (turns - 1) + active * outlook.draws
        self._draws = np.minimum(draws, MOST_DRAWS) * (turns > 0)
        self._room = board.hand_limit - np.where(active, outlook.draws, CARDS_DRAWN)
        self._sizes = np.array([role.set_size for role in traits])[:, None, None]
        self._anywhere = np.array([role.shares_anywhere for role in traits])
        self._couriers = np.array([role.shares_anywhere or role.gives_from_afar for role in traits])
        unseen = [(suit & outlook.unseen).bit_count() for suit in atlas.suits]
        pool = max(sum(outlook.piles), outlook.unseen.bit_count(), 1)
        self._unseen = np.array(unseen)
        self._luck = np.array(
            [[luck(cards, drawn, pool) for cards in unseen] for (drawn,) in self._draws.tolist()]
        )
        self._luck_rows = np.arange(0, self._luck.size, HOPELESS + 1).reshape(len(traits), 1, -1)

    def features(self, batch: Batch) -> Features:
        turns_left, wanted = self.outlook.turns_left, batch.wanted
        counts = batch.counts * wanted
        lacking = np.where(self._turns[..., None], np.maximum(self._sizes - counts, 0), HOPELESS)
        total, useful, least = counts.sum(axis=0), counts @ _EACH_COLOUR, lacking.min(axis=0)
        ready, spare = lacking == 0, counts > self._sizes
        meetings, to_card = self._meetings(batch, counts, lacking)
        # A card beyond the set can pay for a site in its own city.
        way = np.where(spare, np.minimum(batch.to_site, to_card + 1), batch.to_site)
        quickest = np.minimum(way, batch.paid_to_site)
        turn = self._waits[..., None] + self.seats * (quickest // ACTIONS)
        in_time = ready & (turn < turns_left)
        suits = {
            **{f"lacks_{cards}": lacking == cards for cards in range(4)},
            "held": counts / 4,
            "spare": spare,
            "leads": lacking == least,
            "luck": self._luck.take(self._luck_rows + lacking),
            "luck_but_one": self._luck.take(self._luck_rows + np.maximum(lacking - 1, 0)),
            "longest_other": np.maximum.reduce([counts[..., c] for c in _OTHER_COLOURS]) / 4,
            "others": (useful - counts) / 4,
            "teammates_hold": (total - counts) / 3,
            "courier_holds": counts[self._couriers].sum(axis=0)
            / 2
            * ~self._couriers[:, None, None],
            "to_site": _length(batch.to_site),
            "site_near": batch.to_site < ACTIONS,
            "to_card": _length(to_card),
            "ready_way": ready * _length(way),
            "ready_soon": in_time / (1 + turn / 3),
            "paid_way": _length(quickest),
            "ready_paid_way": ready * _length(quickest),
            "cures_next": ready & (quickest < ACTIONS),
            **meetings,
        }

        sizes, useful = np.bitwise_count(batch.hands), useful[..., 0]
        cities = (batch.counts @ _EACH_COLOUR)[..., 0]
        players = {
            "useful_cards": useful / 4,
            "useless_cards": (cities - useful) / 2,
            "crowding": np.maximum(sizes - self._room, 0) / 2,
            "useful_crowding": np.maximum(useful - self._room, 0) / 2,
            "holds_own_city": batch.hands >> batch.pawns.astype(np.uint64) & 1,
            "events": (sizes - cities) / 2,
            "no_turn": self._turns == 0,
            "one_turn": self._turns == 1,
            "draws": self._draws / MOST_DRAWS,
        }

        site_ways = batch.maps[:, :, -len(COLOURS) :].mean(axis=1).take(batch.built, axis=0)
        no_site, timely = site_ways == FAR, in_time.any(axis=0)
        slack = total + self._unseen - no_site - self._sizes.min()
        # With no site yet, someone has to build one, with a card that no near set relies on.
        to_build = np.where(spare | (lacking > 1), to_card, FAR).min(axis=0)
        colours = {
            "wanted": 1,
            "least_lacking": least / 4,
            "full_set": least == 0,
            "team_holds": total / 4,
            "unseen": self._unseen / 6,
            "tight": 1 / (1 + np.maximum(slack, 0)),
            "impossible": slack < 0,
            "no_site": no_site,
            "to_build": no_site * _length(to_build),
            "site_remote": ~no_site * site_ways / 3,
            "timely": timely,
            "team_lacks": np.maximum(FULL_SET + no_site - total, 0) / 3,
        }
        left, work = wanted.sum(axis=1), (wanted * (least + no_site)).sum(axis=1)
        overall = {
            "cures_left": left / 2,
            "last_cure": left == 1,
            "cards_lacking": work / 8,
            "all_sets_in_time": (timely >= wanted).all(axis=1),
            "haste": np.sqrt((work + left) / (1 + turns_left)),
        }
        return Features(suits, players, colours, overall)

    def _meetings(
        self, batch: Batch, counts: Integers, lacking: Integers
    ) -> tuple[dict[str, ArrayLike], Integers]:
        """For each suit, its best chance to be passed a card, and the way to one of its cities."""
        cities, per_player = len(self._colour), batch.wanted.size
        card = np.flatnonzero(batch.holds[..., :cities])
        hand, city = np.divmod(card, cities)
        suit = hand * len(COLOURS) + self._colour.take(city)
        to_card = np.full(counts.size, FAR, np.uint8)
        np.minimum.at(to_card, suit, batch.ways.take(card))

        # From here on, arrays have an item for each card and each player who might be given it.
        giver, colour = np.divmod(suit, per_player)
        wants = np.where(counts, lacking, 0).reshape(self.seats, -1).take(colour, axis=1)
        deserved = (wants <= lacking.take(suit)) | self._anywhere.take(giver)
        receiver, item = np.nonzero(deserved & (wants > 0) & (self._waits != giver))
        giver, hand, colour = giver.take(item), hand.take(item), colour.take(item)
        node = hand % batch.size
        place = np.where(self._anywhere.take(giver), batch.pawns.take(hand), city.take(item))
        going = batch.ways.take(hand * cities + place)
        journey = (receiver * batch.size + node) * cities + place
        coming, hurrying = batch.ways.take(journey), batch.paid_ways.take(journey)
        entry = ((giver * self.seats + receiver) * (FAR + 1) + going) * (FAR + 1)
        *worths, _ = self._timetable.take(entry + coming, axis=1)
        near, _, next_turn, this_round, _, turn = self._timetable.take(entry + hurrying, axis=1)
        to_site = batch.maps[batch.built.take(node), place, cities + colour % len(COLOURS)]
        rounds = np.maximum(
            np.ceil((turn - receiver) / self.seats) + to_site // ACTIONS,
            (hurrying + 1 + to_site) // ACTIONS,
        )
        cure = (receiver + self.seats * rounds).astype(np.float32)
        taker = receiver * per_player + colour

        def best(values: Floats) -> Floats:
            most = np.zeros(counts.size, np.float32)
            np.maximum.at(most, taker, values)
            return most.reshape(counts.shape)

        meetings: dict[str, ArrayLike] = {
            **dict(zip(MEETINGS, map(best, worths), strict=True)),
            "paid_meeting": best(near),
            "paid_meeting_next_turn": best(next_turn),
            "paid_meeting_this_round": best(this_round),
            "meetings": np.bincount(taker, worths[0], counts.size).reshape(counts.shape),
            "meeting_by_a_site": best(worths[0] / (1 + to_site / np.float32(2))),
            "meeting_cures": best((cure < self.outlook.turns_left) / (1 + cure / 4))
            * (lacking == 1),
        }
        return meetings, to_card.reshape(counts.shape)


def _length(ways: Integers) -> Floats:
    return np.asarray(np.minimum(ways, LONG_WAY) / np.float32(4), np.float32)


@lru_cache(maxsize=2048)
def luck(unseen: int, draws: int, pool: int) -> list[float]:
    """About the chance of drawing at least none of a colour's `unseen` cards, one, and so on."""
    share = min(1, draws / pool)
    exactly = [comb(unseen, n) * share**n * (1 - share) ** (unseen - n) for n in range(unseen + 1)]
    return [*(sum(exactly[cards:]) for cards in range(HOPELESS)), 0]


@lru_cache(maxsize=64)
def timetable(traits: tuple[Traits, ...], turns_left: int) -> Floats:
    """`MEETINGS`, then the turn. Each runs by giver and receiver, then by how far each must go."""
    turn, actions = _earliest(traits).reshape(2, -1)
    near = np.exp(-0.3 * actions - 0.2 * turn)
    cheap, ever = np.exp(-0.6 * (actions - 1)), np.exp(-0.12 * actions)
    measures = np.array([near, cheap, turn == 0, turn < len(traits), ever], np.float32)
    return np.vstack([measures * (turn < turns_left), turn], dtype=np.float32)


@lru_cache(maxsize=64)
def _earliest(traits: tuple[Traits, ...]) -> Integers:
    """The turn on which a card can change hands, from 0 for the next, and the actions it takes."""
    seats = len(traits)
    going, coming = np.indices((FAR + 1, FAR + 1))

    def done(player: int, actions: Integers) -> Integers:
        return np.where(actions, player + seats * ((actions - 1) // ACTIONS), -1)

    def turn_from(player: int, earliest: Integers) -> Integers:
        return earliest + (player - earliest) % seats

    table = np.zeros((2, seats, seats, FAR + 1, FAR + 1), np.intp)
    for giver, receiver in np.ndindex(seats, seats):
        actions = going + coming + 1
        turn = np.minimum(
            turn_from(giver, np.maximum(done(giver, going + 1), done(receiver, coming))),
            turn_from(receiver, np.maximum(done(receiver, coming + 1), done(giver, going))),
        )
        if traits[giver].shares_anywhere:
            turn = np.minimum(turn, done(giver, actions))
        if traits[giver].gives_from_afar:
            turn, actions = np.minimum(turn, done(giver, going + 1)), going + 1
        for player in (player for player, role in enumerate(traits) if role.summons):
            summoned = np.minimum(going, coming) + (np.maximum(going, coming) > 0) + 1
            actions = np.minimum(actions, summoned)
            if player in (giver, receiver):
                turn = np.minimum(turn, done(player, summoned))
        table[:, giver, receiver] = turn, actions
    return table

"""How near each disease is to its cure: the cards held, the meetings needed, the way to a site."""

from collections.abc import Sequence
from functools import lru_cache, reduce
from math import comb

import numpy as np

from app.games.contagion.bots.strong.assessment import Outlook, Traits
from app.games.contagion.bots.strong.batch import Batch, Features
from app.games.contagion.bots.strong.numbered_map import FAR, Floats, Integers, NumberedMap
from app.games.contagion.components import COLOURS, Board
from app.games.contagion.rules.turn import ACTIONS, CARDS_DRAWN

HOPELESS = 6
"""The cards that a player is said to lack who will not play again."""
MOST_DRAWS = 10
"""A hand cannot wait for more cards than these."""
PASSED, PASSED_ANYWHERE, UNDRAWN, DELAYED = 0.27, 0.8, 0.1, 0.78
"""What is left of a prospect for each card to be passed, or drawn and passed, and each lacking."""
URGENCY = np.array([0, 1, 0.42, 0.18, 0.08, 0.02, 0], np.float32)
"""What one more card means to a player, by the number that they lack."""
MEETINGS = ("meeting", "meeting_cheap", "meeting_next_turn", "meeting_this_round", "meeting_ever")
"""The measures of a meeting, as `timetable` gives them."""

_EASE = (PASSED_ANYWHERE * DELAYED) ** np.arange(HOPELESS + 1, dtype=np.float32)
_EACH_COLOUR = np.ones((len(COLOURS), 1), np.intp)
_LAST = 4 * (HOPELESS + 1)


class Cures:
    def __init__(
        self, board: Board, atlas: NumberedMap, outlook: Outlook, traits: Sequence[Traits]
    ) -> None:
        self.board, self.outlook, self.seats = board, outlook, len(traits)
        self._colour = np.array(atlas.colour)
        self._timetable = timetable(tuple(traits), min(outlook.turns_left, FAR))
        waits = np.arange(len(traits))
        turns = (outlook.turns_left - waits - 1) // len(traits) + 1
        # A player's last draw comes after their last actions.
        draws = CARDS_DRAWN * np.maximum(0, turns - 1)
        draws[-1] += outlook.draws * (turns[-1] > 0)
        self._draws = np.minimum(draws, MOST_DRAWS)
        sizes = [role.set_size for role in traits]
        self._needed = np.where(turns > 0, sizes, FAR + HOPELESS)[:, None, None]
        self._smallest_set = min(sizes)
        self._sharer = next(
            (wait for wait, role in enumerate(traits) if role.shares_anywhere), None
        )
        self._players = waits[:, None, None]
        self._ties = self._players + self.seats * (self._players == self._sharer)
        self._tables = (self._players * len(COLOURS) + np.arange(len(COLOURS))) * (
            HOPELESS + 1
        ) ** 2
        self._unseen = np.array([(suit & outlook.unseen).bit_count() for suit in atlas.suits])
        pool = max(sum(outlook.piles), outlook.unseen.bit_count(), 1)
        self._prospects = np.array(
            [
                [
                    prospects(unseen, round(min(1, cards / pool), 2))
                    for unseen in self._unseen.tolist()
                ]
                for cards in self._draws.tolist()
            ]
        )

    def features(self, batch: Batch) -> tuple[Features, Features]:
        """Those of each colour that is still wanted, and those of the whole position."""
        turns_left = self.outlook.turns_left
        counts = batch.counts * batch.wanted
        lacking = _between(self._needed - counts, 0, HOPELESS)
        total, useful, longest = counts.sum(axis=0), counts @ _EACH_COLOUR, _most(counts)

        # A colour's collector lacks fewest cards. Ties go against those with better things to do.
        distracted = counts < longest
        rank = (4 * lacking + 2 * distracted) * self.seats + self._ties
        best = rank.min(axis=0)
        collecting = rank == best
        second = (rank + collecting * _LAST * self.seats).min(axis=0)
        collector, runner_up = best % self.seats, second % self.seats
        theirs = collector * total.size + np.arange(total.size).reshape(total.shape)
        lack, held, to_site = lacking.take(theirs), counts.take(theirs), batch.to_site.take(theirs)
        needed, no_site = self._needed.take(collector), to_site == FAR
        slack = total + self._unseen - no_site - np.minimum(needed, self._smallest_set + 1)
        prospect = self._prospect(lacking, total - no_site - counts, counts)

        # The collector passes cards only to an equal.
        receivers = np.where(collecting, runner_up, collector)
        wants = np.where(collecting, (second // (4 * self.seats) == lack) * lack, lack)
        meetings, to_card, appointments = self._meetings(batch, wants * batch.wanted, receivers)
        # A card beyond the set can pay for a site in its own city.
        way = np.where(held > needed, np.minimum(to_site, to_card.take(theirs) + 1), to_site)
        ready, urgency = lack == 0, URGENCY.take(lack)
        # With no site yet, someone has to build one, with a card that no near set relies on.
        to_build = np.where((lacking <= 1) & (counts <= self._needed), FAR, to_card).min(axis=0)
        way = np.where(no_site, np.minimum(way, to_build + ACTIONS), way)
        far = np.minimum(way, 7) / 4
        turn = collector + self.seats * (way // ACTIONS)
        too_late = turn >= turns_left
        site_ways = batch.maps[:, :, -len(COLOURS) :].sum(axis=1) / len(batch.maps[0])
        by_colour: Features = {
            "wanted": 1,
            "lacks_0": ready,
            **{f"lacks_{cards}": lack == cards for cards in range(1, 5)},
            "prospect": np.sqrt(prospect),
            "log_prospect": np.log(prospect) / 4,
            "tight": np.exp(np.maximum(slack, 0) / -1.5),
            "impossible": slack < 0,
            "team_lacks": _between(needed - total, 0, HOPELESS) / 2,
            "team_holds": total / 4,
            "unseen": self._unseen / 6,
            "runner_up_lacks": second // (4 * self.seats) / 4,
            "collector_distracted": ((useful - counts).take(theirs)) / 3,
            "collector_prefers_another": distracted.take(theirs),
            "collector_draws": self._draws.take(collector) / MOST_DRAWS,
            **meetings,
            "no_site": no_site,
            "no_site_urgent": no_site * (urgency + ready),
            "site_within_reach": no_site * (0.2 + urgency + ready) * (1 - to_build / FAR) ** 2,
            "site_remote": ~no_site * site_ways.take(batch.built, axis=0) / 3,
            "nearing_way": urgency * far,
            "ready_way": ready * far,
            "ready_far": ready & (way >= ACTIONS),
            "ready_wait": ready * np.minimum(turn, 8) / 4,
            "ready_too_late": ready & too_late,
        }
        sizes, useful = np.bitwise_count(batch.hands).astype(np.intp), useful[..., 0]
        limit = self.board.hand_limit
        work = ((batch.wanted * (lack + no_site + 1)) @ _EACH_COLOUR)[:, 0]
        overall: Features = {
            "appointments": appointments,
            "city_cards": (batch.counts @ _EACH_COLOUR).sum(axis=0)[:, 0] / 8,
            "next_player_fares": np.minimum(sizes[0] - longest[0, :, 0], 3) / 3,
            "crowding": np.maximum(sizes - (limit - CARDS_DRAWN), 0).sum(axis=0) / 2,
            "useful_crowding": np.maximum(useful - (limit - CARDS_DRAWN), 0).sum(axis=0) / 2,
            "overflow": np.maximum(useful[-1] + (self.outlook.draws - limit), 0),
            "collections": URGENCY.take(_between(self._needed - longest, 1, HOPELESS)).sum(axis=0)[
                :, 0
            ],
            "last_cure": (batch.wanted @ _EACH_COLOUR)[:, 0] == 1,
            "all_sets_in_time": ((ready & ~too_late) >= batch.wanted).all(axis=1),
            "haste": np.sqrt(work / (1 + turns_left)),
        }
        return by_colour, overall

    def _prospect(self, lacking: Integers, elsewhere: Integers, counts: Integers) -> Floats:
        """A rough chance of a set, which favours the best placed player."""
        ease: Floats | float = 1.0
        if (sharer := self._sharer) is not None:
            easy = np.minimum(counts[sharer], lacking) * (self._players != sharer)
            lacking, elsewhere, ease = lacking - easy, elsewhere - easy, _EASE.take(easy)
        # A site that nobody else can pay for takes one more card of the collector's.
        lacking = np.minimum(lacking + (elsewhere < 0), HOPELESS)
        place = self._tables + lacking * (HOPELESS + 1) + _between(elsewhere, 0, HOPELESS)
        each = self._prospects.take(place) * ease
        together: Floats = np.minimum(np.sqrt((each * each).sum(axis=0)) + np.float32(0.001), 1)
        return together

    def _meetings(
        self, batch: Batch, wants: Integers, receivers: Integers
    ) -> tuple[Features, Integers, Floats]:
        """For each colour, its best chance to pass a card, and each player's way to one's city.

        Last comes the worth of all the meetings, if each player keeps only their best. `wants` is
        what the receiver of each player's cards lacks. Arrays here have an item for each card.
        """
        cities, suits = len(self._colour), batch.wanted.size
        card = np.flatnonzero(batch.holds[..., :cities])
        hand, city = np.divmod(card, cities)
        suit = hand * len(COLOURS) + self._colour.take(city)
        to_card = np.full(wants.size, FAR, np.uint8)
        np.minimum.at(to_card, suit, batch.ways.take(card))

        useful = np.flatnonzero(wants.take(suit))
        hand, place, suit = hand.take(useful), city.take(useful), suit.take(useful)
        giver, node = np.divmod(hand, batch.size)
        receiver = receivers.take(suit)
        partner = receiver * batch.size + node
        if self._sharer is not None:
            place = np.where(giver == self._sharer, batch.pawns.take(hand), place)
        going, coming = (
            batch.ways.take(hand * cities + place),
            batch.ways.take(partner * cities + place),
        )
        entry = ((giver * self.seats + receiver) * (FAR + 1) + going) * (FAR + 1) + coming
        worths = self._timetable.take(entry, axis=1) * URGENCY.take(wants.take(suit))
        suit %= suits
        best = np.zeros((len(worths), suits), np.float32)
        for row, worth in zip(best, worths, strict=True):
            np.maximum.at(row, suit, worth)
        kept = np.zeros(batch.pawns.size, np.float32)
        np.maximum.at(kept, hand, worths[0])
        np.maximum.at(kept, partner, worths[0])
        meetings: Features = {
            **dict(zip(MEETINGS, best.reshape(-1, *batch.wanted.shape), strict=True)),
            "meetings": np.bincount(suit, worths[0], suits).reshape(batch.wanted.shape),
        }
        return meetings, to_card.reshape(wants.shape), kept.reshape(self.seats, -1).sum(axis=0) / 2


def _between(values: Integers, least: int, most: int) -> Integers:
    """Several times quicker than `clip`, for arrays as small as these."""
    return np.minimum(np.maximum(values, least), most)


def _most(counts: Integers) -> Integers:
    """Over the colours."""
    most: Integers = reduce(np.maximum, counts.T).T[..., None]
    return most


@lru_cache(maxsize=2048)
def prospects(unseen: int, luck: float) -> Floats:
    """By the cards that a player lacks, and those that teammates hold.

    `luck` is the chance that they draw a given one of the colour's `unseen` cards.
    """
    drawn, lacking, held = np.ogrid[: unseen + 1, : HOPELESS + 1, : HOPELESS + 1]
    ways = np.array([comb(unseen, cards) for cards in range(unseen + 1)])[:, None, None]
    chances = ways * luck**drawn * (1 - luck) ** (unseen - drawn)
    passed = np.maximum(0, lacking - drawn)
    undrawn = np.maximum(0, passed - held)
    ease = PASSED ** (passed - undrawn) * UNDRAWN**undrawn * (undrawn <= unseen - drawn)
    table: Floats = (chances * ease * DELAYED**lacking).sum(axis=0).astype(np.float32)
    table[HOPELESS] = 0
    return table


@lru_cache(maxsize=64)
def timetable(traits: tuple[Traits, ...], turns_left: int) -> Floats:
    """A row for each of `MEETINGS`: by giver and receiver, then by how far each has to go."""
    turn, actions = _earliest(traits).reshape(2, -1)
    near = np.exp(-0.3 * actions - 0.2 * turn)
    cheap, ever = np.exp(-0.6 * (actions - 1)), np.exp(-0.12 * actions)
    measures = np.array([near, cheap, turn == 0, turn < len(traits), ever], np.float32)
    in_time: Floats = measures * (turn < turns_left)
    return in_time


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

"""Games of self-play in the bot's model, all played at once, and what they teach."""

from typing import NamedTuple

import numpy as np

from app.games.chance import Chance
from app.games.puerto_rico import GAME
from app.games.puerto_rico import components as ids
from app.games.puerto_rico.bots.basic.assessment import Assessment
from app.games.puerto_rico.bots.strong.model import pieces as p
from app.games.puerto_rico.bots.strong.model.boards import Boards
from app.games.puerto_rico.bots.strong.model.branches import Branches
from app.games.puerto_rico.bots.strong.model.evaluate import Evaluator, merit
from app.games.puerto_rico.bots.strong.model.features import Features, describe
from app.games.puerto_rico.bots.strong.model.network import Network, chances_of
from app.games.puerto_rico.bots.strong.model.phases import build, pick
from app.games.puerto_rico.bots.strong.model.pieces import Array
from app.games.puerto_rico.bots.strong.model.policy import Instinctive, Policy, Question
from app.games.puerto_rico.bots.strong.model.staffing import rotas
from app.games.puerto_rico.bots.strong.sketch import sketch
from app.games.puerto_rico.options import Options

LAMBDA = 0.8
"""How much of a later surprise is passed back to the pick before."""
MOST_ROUNDS = 30
MADE_UP_ROTAS = 3
DEALS = 48
"""The openings in a batch. Games that share one soon part ways."""

STRATEGIES = (
    {"corn": 1.5, ids.WHARF: 6, ids.HARBOR: 2, ids.SMALL_WAREHOUSE: 2, ids.CUSTOMS_HOUSE: 2},
    {"corn": 1, "indigo": 0.7, "sugar": 0.7, ids.LARGE_WAREHOUSE: 5, ids.HARBOR: 3},
    {"coffee": 1, "tobacco": 1, ids.LARGE_MARKET: 5, ids.OFFICE: 3, ids.SMALL_MARKET: 2},
    {ids.QUARRY: 1.5, ids.UNIVERSITY: 6, ids.CONSTRUCTION_HUT: 2, ids.CITY_HALL: 2},
    {ids.HACIENDA: 3, ids.HOSPICE: 4, ids.RESIDENCE: 2, ids.FORTRESS: 2},
    {"sugar": 0.5, "tobacco": 0.5, ids.FACTORY: 5, ids.GUILD_HALL: 2},
)
"""What a player who follows a strategy adds to the merit of each tile and building."""
STRATEGISTS = 0.5
"""The share of players who follow one."""
TASTE = 0.5
"""The spread of each player's own liking for each tile, building and role."""
SLIP = 0.25
"""The scale of the noise on every choice."""
GIFT_ROUNDS = 9
"""A gift comes within so many rounds."""
CHOOSINESS = 2.5
"""The logarithm of the odds that the instincts should give to one VP more of merit."""


class Lessons(NamedTuple):
    features: Features
    forecasts: Array
    """The forecast that each position should have had."""
    choices: Array
    """By seat and instinct, the chance that each option of the phase that followed deserved.

    It is 0 only for what was not on offer.
    """

    def take(self, positions: Array) -> "Lessons":
        features = Features(*(each.take(positions, axis=-1) for each in self.features))
        return Lessons(features, self.forecasts[..., positions], self.choices.take(positions, -1))


class Turn(NamedTuple):
    games: Array
    lessons: Lessons
    """Its forecasts are those after the best role, played without tastes or slips."""
    expected: Array
    """The forecast before the pick."""


class Players(Policy):
    """Each seat of each game has its own tastes, so that every way to play gets tried."""

    def __init__(self, evaluator: Evaluator, boards: Boards, random: np.random.Generator) -> None:
        super().__init__(evaluator, rotas(random), random)
        everyone = boards.pieces.seats, boards.count
        things = [*ids.TILES, *boards.pieces.buildings]
        strategies = np.array([[each.get(thing, 0) for thing in things] for each in STRATEGIES])
        zeal = random.uniform(0.3, 1.5, everyone) * (random.random(everyone) < STRATEGISTS)
        tastes = strategies[random.integers(len(STRATEGIES), size=everyone)] * zeal[:, :, None]
        self.tastes = (tastes + random.normal(0, TASTE, tastes.shape)).astype(np.float32)
        self.role_tastes = random.normal(0, TASTE / 2, (*everyone, boards.pieces.cards))

    def begin_turn(self, boards: Boards) -> None:
        self.rotas = rotas(self.random, MADE_UP_ROTAS)
        self.choices = np.zeros((boards.pieces.seats, p.INSTINCTS, boards.count), np.float32)

    def merits(self, branches: Branches, question: Question) -> Array:
        """Notes what sober play would choose, and then has its own way."""
        boards, seat, instincts = branches.boards, question.seat, question.instincts
        merits = super().merits(branches, question)
        table = branches.by_option(merits)[: len(instincts)]
        deserved = np.maximum(chances_of(table, np.float32(CHOOSINESS)), 1e-9) * np.isfinite(table)
        origins = boards.origin[branches.best(merits)]
        self.choices[seat, instincts[:, None], origins] = deserved

        owned = np.vstack([boards.tiles[seat], boards.city[seat]])
        liking = (self.tastes[seat, boards.game].T * owned).sum(axis=0)
        return merits + liking + self._slips(boards.count)

    def role_whims(self, boards: Boards, seat: int, cards: Array) -> Array:
        return self.role_tastes[seat, boards.game, cards] + self._slips(boards.count)

    def _slips(self, count: int) -> Array:
        return self.random.gumbel(0, SLIP, count)


class Gifts:
    """Hands some players their favourite building, for whatever they can pay.

    Nobody saves up for a dear building until its worth is known, and that takes owning it.
    """

    def __init__(self, players: Players, boards: Boards, share: float) -> None:
        random, everyone = players.random.spawn(1)[0], (boards.pieces.seats, boards.count)
        self.buildings = players.tastes[:, :, p.TILES :][:, :, : p.LARGE.start].argmax(axis=2)
        turns = random.integers(GIFT_ROUNDS * boards.pieces.picks_a_round, size=everyone)
        self.turns = np.where(random.random(everyone) < share, turns, -1)

    def give(self, boards: Boards, turn: int) -> None:
        pieces = boards.pieces
        for seat in range(pieces.seats):
            gift = p.one_hot(self.buildings[seat, boards.game], len(pieces.buildings))
            gift &= (self.turns[seat, boards.game] == turn) & (pieces.sizes < boards.room()[seat])
            gift &= (boards.stock > 0) & (boards.city[seat] == 0)
            price = np.minimum(p.total(gift * pieces.costs), boards.doubloons[seat])
            build(boards, seat, gift, price)


def openings(seats: int, options: Options, games: int, random: np.random.Generator) -> Boards:
    rules, deals = GAME.rules(GAME.components), []
    for _ in range(min(games, DEALS)):
        chance = Chance.seeded(int(random.integers(2**62)))
        chance.script = {"governor": [0]}
        state, _ = rules.start(seats, options, chance)
        deals.append(sketch(Assessment(GAME.components, rules.view(state, 0), 0)))
    boards = Boards.joined(deals).take(np.arange(games) % len(deals))
    boards.game[:] = np.arange(games)
    return boards


def play(
    network: Network, boards: Boards, gifted: float, random: np.random.Generator
) -> tuple[Lessons, Boards]:
    """Play these openings out. Returns the lessons and the final positions."""
    evaluator = Evaluator(network)
    players = Players(evaluator, boards, random)
    sober = Policy(evaluator, rotas(random), random)
    gifts = Gifts(players, boards, gifted)
    turns, endings = [], []
    while boards.count:
        gifts.give(boards, len(turns))
        picker, features = boards.picker, describe(boards)
        layers = network.run(features)
        expected = np.stack([chances_of(layers.scores, layers.sharpness), layers.scores])
        roles = pick(boards, boards.card_free > 0, Instinctive(sober, network.instincts(layers)))
        outcomes = evaluator.forecast(roles.boards)
        merits = merit(outcomes, picker)

        players.begin_turn(boards)
        chosen = roles.best(merits + players.role_whims(roles.boards, picker, roles.option))
        after = pick(boards, p.one_hot(roles.option[chosen], boards.pieces.cards), players).boards
        lessons = Lessons(features, outcomes[..., roles.best(merits)], players.choices)
        turns.append(Turn(boards.game.copy(), lessons, expected))

        after.last_round |= len(turns) >= MOST_ROUNDS * boards.pieces.picks_a_round
        endings.append(after.take(np.flatnonzero(after.over)))
        boards = after.take(np.flatnonzero(~after.over))
    return _with_hindsight(turns), Boards.joined(endings)


def _with_hindsight(turns: list[Turn]) -> Lessons:
    """TD(λ), where a surprise is how far the forecast after the best role is from that before it.

    What a taste, a gift or a lucky draw did to the next position is thus left out, and the
    network learns the worth of sober play from games that were anything but.
    """
    surprises = np.zeros_like(turns[0].expected)
    for games, lessons, expected in reversed(turns):
        lessons.forecasts[:] += LAMBDA * surprises[..., games]
        surprises[..., games] = lessons.forecasts - expected
    features, forecasts, choices = zip(*(turn.lessons for turn in turns), strict=True)
    return Lessons(
        Features(*(np.concatenate(part, axis=-1) for part in zip(*features, strict=True))),
        np.concatenate(forecasts, axis=-1),
        np.concatenate(choices, axis=-1),
    )

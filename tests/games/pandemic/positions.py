"""A game set up with only what a test is about."""

import msgspec
import pytest

from app.games.chance import Chance
from app.games.contagion.board import EPIDEMIC, Colour
from app.games.contagion.moves import Continue, EndActions
from app.games.contagion.state import Player
from app.games.contagion.turn import BeginTurn
from app.games.pandemic import GAME
from app.games.pandemic.board import WORLD, Disease
from app.games.pandemic.rules import PandemicRules, State
from app.games.words import IllegalMove

RULES = PandemicRules(WORLD)
BLUE, YELLOW, BLACK, RED = Colour

BLUES = ("chicago", "essen", "london", "madrid", "milan")
REDS = ("bangkok", "beijing", "jakarta", "manila", "osaka", "seoul", "sydney")
SIX_STATIONS = ("atlanta", "cairo", "delhi", "lima", "sydney", "tokyo")

# What is drawn unless a test says otherwise, far from where the tests take place.
QUIET_DRAWS = ("kinshasa", "lagos", "johannesburg", "khartoum", "santiago", "buenos-aires")


def player(role=None, at="atlanta", hand=()):
    return Player(at, role, list(hand))


class Sitting:
    """A game that is saved and loaded after every move, as in a room."""

    def __init__(self, state, played=None):
        self.state = state
        self.last = played
        self.log = played.seen_by(None) if played else []

    def play(self, *moves, seat=None):
        """Each move is made by `seat`, or else by whoever is awaited."""
        for move in moves:
            self.last = RULES.play(self.state, self._mover(seat), move)
            self.log += self.last.seen_by(None)
            self.state = msgspec.json.decode(msgspec.json.encode(self.state), type=State)
        return self

    def refusal(self, move, seat=None):
        seat, before = self._mover(seat), msgspec.json.encode(self.state)
        assert move not in self.legal(seat)
        with pytest.raises(IllegalMove) as refused:
            RULES.play(self.state, seat, move)
        assert msgspec.json.encode(self.state) == before
        assert "{" not in str(refused.value)
        return refused.value.code

    def finish_turn(self):
        """End the actions and let every pause go by, up to the next real choice."""
        if self.step.type == "actions":
            self.play(EndActions())
        while self.step and self.step.type == "pause":
            self.play(Continue())
        return self

    def legal(self, seat=None, kind=object):
        moves = RULES.legal_moves(self.state, self._mover(seat))
        return [move for move in moves if isinstance(move, kind)]

    def view(self, seat=None):
        return RULES.view(self.state, seat)

    def board(self):
        """The view, but for the memory of who said no."""
        return msgspec.structs.replace(self.view(), declined=[])

    def told(self, kind):
        return [event for event in self.log if isinstance(event, kind)]

    def cubes(self, colour):
        return {city: here[colour] for city, here in self.state.cubes.items() if colour in here}

    def hand(self, seat=0):
        return self.state.players[seat].hand

    def city(self, seat=0):
        return self.state.players[seat].city

    @property
    def step(self):
        return self.view().step

    @property
    def waiting_for(self):
        return list(RULES.waiting_for(self.state))

    @property
    def timed(self):
        return RULES.timed(self.state)

    @property
    def outcome(self):
        return RULES.outcome(self.state)

    def _mover(self, seat):
        return self.waiting_for[0] if seat is None else seat


def start(seats=2, seed=0, script=None, **options):
    chance = Chance.seeded(seed)
    chance.script = script or {}
    return Sitting(*RULES.start(seats, GAME.options.read(options), chance))


def position(
    *players,
    cubes=None,
    cured=(),
    eradicated=(),
    stations=("atlanta",),
    draws=(),
    infections=(),
    bottom=(),
    discards=(),
    infection_discards=(),
    cards_left=None,
    **fields,
):
    """Seat 0 begins its turn on a healthy map. Pawns have no role unless they are given one.

    `draws` and `infections` top their decks and `bottom` lies under the Infection deck, each in
    the order in which they are drawn. `fields` set the state directly.
    """
    players = [*players, *(player() for _ in range(2 - len(players)))]
    cities = list(WORLD.colour_of)
    out = [*discards, *(card for seat in players for card in seat.hand)]
    player_deck = _deck([*draws], cities, out + list(draws))
    infection_deck = _deck([*infections], cities, [*infections, *bottom, *infection_discards])
    state = State(
        Chance.seeded(0),
        open_hands=True,
        pause_seconds=4,
        epidemic_cards=6,
        players=players,
        supply=dict.fromkeys(Colour, WORLD.cubes_per_colour),
        diseases=dict.fromkeys(Colour, Disease.ACTIVE)
        | dict.fromkeys(cured, Disease.CURED)
        | dict.fromkeys(eradicated, Disease.ERADICATED),
        stations=list(stations),
        player_deck=player_deck[:cards_left][::-1],
        player_discard=list(discards),
        infection_deck=[*bottom, *reversed(infection_deck)],
        infection_discard=list(infection_discards),
    )
    game = RULES.table(state)
    for city, counts in (cubes or {}).items():
        own_colour = isinstance(counts, int)
        for colour, count in ({WORLD.colour_of[city]: counts} if own_colour else counts).items():
            game.place_cubes(city, colour, count)
    game.push(BeginTurn(0))
    game.advance()
    return Sitting(msgspec.structs.replace(state, **fields))


def epidemic_in(city, *players, **others):
    """The next draw holds one Epidemic, which strikes `city`. No Infection phase follows."""
    return position(*players, draws=[EPIDEMIC], bottom=[city], quiet_night=True, **others)


def _deck(top, cities, elsewhere):
    rest = dict.fromkeys([*QUIET_DRAWS, *cities])
    return [*top, *(city for city in rest if city not in elsewhere)]

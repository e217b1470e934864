"""A table at which a test sets up only what matters. Seat 0 is the first governor."""

import msgspec
import pytest

from app.games.chance import Chance
from app.games.puerto_rico import GAME
from app.games.puerto_rico.components import TILES
from app.games.puerto_rico.moves import Pass, PickRole
from app.games.words import IllegalMove

RULES = GAME.rules(GAME.components)
ELEVEN_SPACES = [
    "residence",
    "city_hall",
    "guild_hall",
    "customs_house",
    "office",
    "wharf",
    "harbor",
]


class Position:
    def __init__(self, seats=3, governor=0, **options):
        chance = Chance.seeded(0)
        chance.script = {"governor": [governor]}
        self.state, played = RULES.start(seats, GAME.options.read(options), chance)
        self.players = self.state.players
        self.events = played.events

    def give(self, seat, *working, empty=(), doubloons=None, **goods):
        """Add tiles and buildings, a colonist for each mention in `working`, and barrels."""
        player = self.players[seat]
        for post in (*working, *empty):
            if post in TILES:
                player.island.append(post)
            elif post not in player.city:
                player.city.append(post)
        for post in working:
            player.staff[post] = player.staff.get(post, 0) + 1
        for good, count in goods.items():
            player.goods[good] += count
            self.state.supply[good] -= count
        if doubloons is not None:
            player.doubloons = doubloons
        return self

    def cargo(self, **ships):
        """`corn=(5, 3)` puts three corn on the ship of five."""
        for good, (capacity, barrels) in ships.items():
            ship = next(ship for ship in self.state.ships if ship.capacity == capacity)
            ship.good, ship.barrels = good, barrels
        return self

    def card(self, name):
        return next(card for card in self.state.roles if card.card == name)

    @property
    def asked(self):
        return list(RULES.waiting_for(self.state))

    @property
    def outcome(self):
        return RULES.outcome(self.state)

    def view(self, seat=None):
        return RULES.view(self.state, seat)

    def legal(self, seat=None):
        return RULES.legal_moves(self.state, self.asked[0] if seat is None else seat)

    def play(self, *moves, seat=None):
        """Each move is made by the seat that is asked."""
        for move in moves:
            self.events += RULES.play(self.state, self._seat(seat), move).events
        return self

    def pick(self, card, **flags):
        return self.play(PickRole(card, **flags))

    def finish_phase(self):
        """Pass where that is allowed, and otherwise take the first answer."""
        while self.state.phase:
            legal = self.legal()
            self.play(Pass() if Pass() in legal else legal[0])
        return self

    def finish_round(self):
        number = self.finish_phase().state.round
        while self.state.round == number and not self.outcome:
            self.play(self.legal()[0]).finish_phase()
        return self

    def refusal(self, move, seat=None):
        """The refusal of a move, which must have changed nothing."""
        before = msgspec.json.encode(self.state)
        with pytest.raises(IllegalMove) as caught:
            RULES.play(self.state, self._seat(seat), move)
        assert msgspec.json.encode(self.state) == before
        assert "{" not in str(caught.value)
        return caught.value

    def refused(self, move, seat=None):
        return self.refusal(move, seat).code

    def told(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def goods(self, seat):
        return {good: count for good, count in self.players[seat].goods.items() if count}

    def _seat(self, seat):
        return self.asked[0] if seat is None else seat

"""Moves that nobody offered: replayed at the wrong moment, sent by the wrong seat, or damaged."""

from tests.games.contract.players import by_type
from tests.games.contract.table import wire

JUNK = ["nowhere", "", -1, 0, 1, 7, 10**18, 0.5, True, None, [], ["nowhere"], {}, {"nowhere": 1}]


class Strays:
    """Draws on all the moves that were offered during one game."""

    def __init__(self, seen, random):
        self.groups = {type(group[0]): group for group in by_type(seen)}
        self.random = random

    def around(self, offered):
        """One move of every type from another moment, and near misses of those now on offer.

        `offered` is grouped by type.
        """
        current = [self.random.choice(group) for group in offered]
        past = [self.random.choice(group) for group in self.groups.values()]
        damaged = [self._damage(move) for move in current * 3 + past]
        return [*map(wire, current + past), *damaged]

    def _damage(self, move):
        given = wire(move)
        fields = move.__struct_encode_fields__
        if not fields:
            return given | {self.random.choice(["type", "extra"]): self.random.choice(JUNK)}
        name = self.random.choice(fields)
        relative = wire(self.random.choice(self.groups[type(move)]))
        match self.random.randrange(6):
            case 0:
                given.pop(name, None)
            case 1 | 2 if name in relative:
                given[name] = relative[name]
            case _:
                given[name] = self._spoil(given.get(name))
        return given

    def _spoil(self, value):
        """Mostly keep the value's type, so that the move gets past decoding and meets the rules."""
        choice = self.random.choice
        if self.random.random() < 0.2:
            return choice(JUNK)
        match value:
            case bool():
                return not value
            case int():
                return choice([-1, -value, value - 1, value + 1, 7, 10**18])
            case str():
                return choice(["nowhere", "", value.upper()])
            case [first, *rest]:
                return choice(
                    [rest, [*value, first], [first] * len(value), [self._spoil(first), *rest]]
                )
            case dict() if value:
                key = choice(sorted(value))
                return value | choice([{key: self._spoil(value[key])}, {"nowhere": value[key]}])
        return choice(JUNK)

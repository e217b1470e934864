"""The clauses behind replays, playing on and imports."""

from functools import reduce
from operator import getitem

import msgspec

from app.games.chance import Chance
from app.games.simulation import MOST_MOVES
from app.games.words import Malformed
from tests.games.contract.players import wanderer
from tests.games.contract.table import Breach, require, require_same, wire

NOWHERE = "nowhere"


def reshuffled(table, state, random):
    twin = table.copy(state)
    twin.chance = Chance.seeded(random.random())
    table.rules.reshuffle(twin)
    return twin


def check_reshuffle(table, state, sent, random):
    """`sent` is what each viewer gets of `state`."""
    twin = reshuffled(table, state, random)
    table.count_pieces(twin, "a reshuffle keeps every piece")
    for viewer in table.viewers:
        require_same("a reshuffle shows nothing", sent[viewer], table.sent(twin, viewer), viewer)
    viewer = random.choice(table.viewers)
    shown = [wire(table.rules.open_view(each, viewer)) for each in (state, twin)]
    require_same("an open view has no seed and no deck order", *shown, viewer)


def check_draws_differ(table, opening, random):
    decks = table.probe.decks
    for old, new in zip(decks(opening), decks(reshuffled(table, opening, random)), strict=True):
        require(old != new, "a reshuffle changes the cards to come", old)


def check_playing_on(table, state, random):
    state, player = reshuffled(table, state, random), wanderer(table, random)
    for _ in range(MOST_MOVES):
        if table.rules.outcome(state):
            return table.count_pieces(state, "a reshuffle keeps every piece")
        table.rules.play(state, *player(state))
    raise Breach("a reshuffled game ends")


def check_tampering(table, state, random):
    """Remove, add and rename a piece in each place where the game keeps some."""
    saved = table.save(state)
    for number, place in enumerate(_places(table, state)):
        for tamper in (_remove, _add, _rename) if place else ():
            forged = table.load(saved)
            tamper(_places(table, forged)[number], random)
            refused = _imported(table, msgspec.json.encode(forged)) is None
            require(refused, "a forged position is refused", tamper.__name__, place)


def _places(table, state):
    return [*table.probe.decks(state), *table.probe.places(state)]


def _remove(place, random):
    if isinstance(place, dict):
        place[random.choice(list(place))] -= 1
    else:
        place.pop(random.randrange(len(place)))


def _add(place, random):
    if isinstance(place, dict):
        place[random.choice(list(place))] += 1
    else:
        place.append(random.choice(place))


def _rename(place, random):
    if isinstance(place, dict):
        place[NOWHERE] = place.pop(random.choice(list(place)))
    else:
        place[random.randrange(len(place))] = NOWHERE if isinstance(place[0], str) else 99


def check_damage(table, state, tried):
    """Spoil each field that is not among those `tried`: what is not refused can still be shown."""
    given = wire(state)
    for field, (*path, key) in _leaves(given):
        if field in tried:
            continue
        tried.add(field)
        holder = reduce(getitem, path, given)
        sound = holder[key]
        holder[key] = NOWHERE if isinstance(sound, str) else 99
        damaged = _imported(table, msgspec.json.encode(given))
        holder[key] = sound
        if damaged is not None:
            try:
                table.sent(damaged, 0)
            except Exception as error:
                raise Breach(f"a position that passes can be shown\n  {field}") from error


def _leaves(value, field=(), path=()):
    """The path to each number and string, under a name that a field's like values share."""
    if isinstance(value, dict):
        step = value.get("step") if path else None
        for key, item in value.items():
            yield from _leaves(item, (*field, step, key), (*path, key))
    elif isinstance(value, list):
        # The last item of an agenda is the one that views read.
        for index in range(len(value))[-1:]:
            yield from _leaves(value[index], field, (*path, index))
    elif type(value) in (int, str):
        yield field, path


def _imported(table, saved):
    try:
        state = table.load(saved)
        table.rules.check_pieces(state)
    except (msgspec.ValidationError, Malformed):
        return None
    return state

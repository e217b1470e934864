"""The contract's clauses, checked along one whole game.

The cheap ones run at every move. Those that try many moves on many copies run at a sample of
moments, spread over the kinds of situation that the game went through.
"""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import chain, islice, zip_longest
from random import Random

import msgspec

from app.games.chance import Chance
from app.games.interface import GameState, Move, Seat
from app.games.simulation import MOST_MOVES
from tests.games.contract import afterwards, history, keeping
from tests.games.contract.players import by_type
from tests.games.contract.strays import Strays
from tests.games.contract.table import Refused, require, require_same, wire

MOMENTS = 20
MOVES_OF_A_TYPE = 6
CONSERVED = "pieces are conserved"
UNDOABLE = "a move that can be undone teaches its player nothing"


@dataclass(frozen=True)
class Moment:
    number: int
    state: GameState
    seat: Seat
    move: Move
    legal: list[Sequence[Move]]
    """By seat."""


def audit(table, player, seed, random):
    """Play a game and return its outcome, or raise `Breach` at the first clause that it breaks."""
    state, _ = table.start(seed)
    require_same("a seed gives one game", state, table.start(seed)[0])
    table.count_pieces(state, CONSERVED)
    opening = table.copy(state)
    for kind in (table.game.state, type(table.rules.view(state, None))):
        if issubclass(kind, msgspec.Struct):
            keeping.check_types(msgspec.inspect.type_info(kind))
    situations, seen = defaultdict(list), {}
    number = 0
    while table.rules.outcome(state) is None:
        number += 1
        require(number <= MOST_MOVES, "the game ends")
        with _at(f"move {number}"):
            before = table.copy(state)
            legal = [table.rules.legal_moves(state, seat) for seat in table.seats]
            _check_someone_can_move(table, state, legal)
            moment = Moment(number, before, *player(state), legal)
            require_same("saving and looking change nothing", before, state)
            _check_move(table, state, moment)
            keeping.check_patches(table, before, state, table.viewers[number % len(table.viewers)])
            table.count_pieces(state, CONSERVED, moment.move)
        seen.update((msgspec.json.encode(move), move) for move in chain(*legal))
        situations[type(moment.move), frozenset(map(type, chain(*legal)))].append(moment)

    strays = Strays(seen.values(), random)
    moments, damaged = list(_spread(situations.values(), random)), set()
    for moment in moments:
        with _at(f"move {moment.number}"):
            sent = {viewer: table.sent(moment.state, viewer) for viewer in table.viewers}
            if table.rules.shows_all_the_same(moment.state):
                first, *others = (table.rules.view(moment.state, v) for v in table.viewers)
                require(all(view == first for view in others), "one view does for all")
            offered = by_type(chain(*moment.legal))
            _check_offers(table, moment, sent, random)
            _check_strays(table, moment.state, moment.legal, offered, strays)
            for viewer in table.viewers:
                givens = _tries(moment, viewer, offered, strays, random)
                _check_secrecy(table, moment, viewer, sent[viewer], givens, random)
            viewer = table.viewers[moment.number % len(table.viewers)]
            twin = _twin(table, moment.state, viewer, Random(moment.number))
            history.check_history(table, moment, viewer, twin)
            afterwards.check_reshuffle(table, moment.state, sent, random)
            afterwards.check_damage(table, moment.state, damaged)
    with _at("the end"):
        _check_ending(table, state)
        _check_strays(table, state, [[] for _ in table.seats], [], strays)
    with _at("the opening"):
        afterwards.check_draws_differ(table, opening, random)
    with _at(f"move {moments[0].number}"):
        afterwards.check_tampering(table, moments[0].state, random)
        afterwards.check_playing_on(table, moments[0].state, random)
    return table.rules.outcome(state)


@contextmanager
def _at(place):
    try:
        yield
    except Exception as error:
        error.add_note(f"At {place}.")
        raise


def _spread(groups, random):
    """Take one moment from each group in turn, so that rare situations are not crowded out."""
    shuffled = [random.sample(group, len(group)) for group in groups]
    random.shuffle(shuffled)
    return islice(filter(None, chain(*zip_longest(*shuffled))), MOMENTS)


def _check_someone_can_move(table, state, legal):
    rules = table.rules
    waiting, owing, timed = rules.waiting_for(state), rules.owing(state), rules.timed(state)
    running = timed and timed.seconds
    require(running or any(legal[seat] for seat in waiting), "someone can move", waiting)
    require(owing or (running and timed.defaults), "someone can move", "no bot or clock would")
    for seat in owing:
        require(seat in waiting, "an owing seat is awaited", seat, waiting)
        require(legal[seat], "someone can move", f"seat {seat} owes a move and has none")
        require(rules.question(state, seat), "an owing seat has a question", seat)
    if timed:
        for seat, move in timed.defaults.items():
            answer = table.attempt(table.copy(state), seat, wire(move))
            require(not isinstance(answer, Refused), "a default is legal", seat, move, answer)


def _check_move(table, state, moment):
    """Play the move on the live state, which has never been saved, and on a loaded one."""
    seat, move, loaded = moment.seat, moment.move, table.copy(moment.state)
    clause = "a loaded game plays the same"
    require_same(clause, table.sent(state, seat), table.sent(loaded, seat))
    played = table.attempt(state, seat, wire(move))
    require(not isinstance(played, Refused), "a chosen move is accepted", seat, move, played)
    require_same(clause, wire(played), wire(table.attempt(loaded, seat, wire(move))), move)
    require_same(clause, state, loaded, move)
    table.check_events(played)
    for event in chain(*map(played.seen_by, table.viewers)):
        require("seq" not in event.__struct_fields__, "events leave `seq` to the room", event)
    _check_seal(table, partial(table.sent, moment.state), state, seat, played)


def _check_seal(table, sent_before, after, seat, played):
    if not played.sealed:
        return
    clause = "a sealed move shows nothing"
    for viewer in table.viewers:
        if viewer != seat:
            require_same(clause, played.seen_by(viewer), [], viewer)
            require_same(clause, sent_before(viewer), table.sent(after, viewer), viewer)


def _check_offers(table, moment, sent, random):
    saved = table.save(moment.state)
    for seat, legal in enumerate(moment.legal):
        require(len(set(map(repr, legal))) == len(legal), "no move is offered twice", legal)
        for group in by_type(legal):
            for move in random.sample(group, min(len(group), MOVES_OF_A_TYPE)):
                require_same("a move survives JSON", move, table.game.read_move(wire(move)))
                after = table.load(saved)
                played = table.attempt(after, seat, wire(move))
                accepted = not isinstance(played, Refused)
                require(accepted, "an offered move is accepted", seat, move, played)
                table.check_events(played)
                table.count_pieces(after, CONSERVED, move)
                _check_seal(table, sent.get, after, seat, played)


def _check_strays(table, state, legal, offered, strays):
    saved = table.save(state)
    after = table.load(saved)
    for seat in table.seats:
        for given in strays.around(offered):
            if isinstance(table.attempt(after, seat, given), Refused):
                require_same("a refusal changes nothing", state, after, seat, given)
                continue
            move = table.game.read_move(given)
            allowed = (
                type(move) in map(type, legal[seat])
                if isinstance(move, table.probe.arrangements)
                else move in legal[seat]
            )
            require(allowed, "only offered moves are accepted", seat, given)
            table.count_pieces(after, CONSERVED, given)
            after = table.load(saved)


def _tries(moment, viewer, offered, strays, random):
    """The move that was played, then the viewer's own: one of each type on offer, and strays."""
    yield moment.seat, wire(moment.move)
    if viewer is not None:
        givens = strays.around(offered)
        own = [wire(random.choice(group)) for group in by_type(moment.legal[viewer])]
        for given in own + random.sample(givens, len(givens) // 3):
            yield viewer, given


def _twin(table, state, viewer, random):
    """A game that differs in all that the viewer may not know."""
    twin = table.copy(state)
    table.probe.disguise(twin, viewer, random)
    twin.chance.seed = Chance.seeded(random.random()).seed
    twin.chance.counter += 1
    table.count_pieces(twin, "a disguise keeps every piece")
    return twin


def _check_secrecy(table, moment, viewer, sent, tries, random):
    twin = _twin(table, moment.state, viewer, random)
    require_same("hidden things stay hidden", sent, table.sent(twin, viewer), viewer)
    saved = [table.save(moment.state), table.save(twin)]
    afters, compared = list(map(table.load, saved)), []
    for seat, given in tries:
        if (seat, given) in compared:
            continue
        compared.append((seat, given))
        answers = [table.attempt(after, seat, given) for after in afters]
        refusals = [isinstance(answer, Refused) for answer in answers]
        if not any(refusals):
            revealed = [after.chance.reveals != twin.chance.reveals for after in afters]
            _compare_lessons(table, afters, answers, revealed, viewer, seat, given)
        elif seat == viewer:
            # Another seat's move may well depend on a hand that the twin no longer holds.
            require_same("a refusal tells no secret", *answers, viewer, given)
        if not all(refusals):
            afters = list(map(table.load, saved))


def _compare_lessons(table, afters, answers, revealed, viewer, seat, given):
    """What a viewer learns from one move, played in both twins."""
    final = [
        reveals or bool(table.rules.outcome(after))
        for reveals, after in zip(revealed, afters, strict=True)
    ]
    if answers[0].sealed != answers[1].sealed:
        # The last answer opens a sealed window, and which answer is the last is among the secrets.
        opened = final[answers[0].sealed]
        require(opened, UNDOABLE, "a window was opened without a reveal", seat, given)
        return
    if seat == viewer:
        require_same(UNDOABLE, *final, "a secret decides whether it reveals", seat, given)
    if any(final):
        return
    clause = UNDOABLE if seat == viewer else "a move that reveals nothing tells nothing"
    require_same(clause, *(wire(answer.seen_by(viewer)) for answer in answers), viewer, given)
    require_same(clause, *(table.sent(after, viewer) for after in afters), viewer, given)


def _check_ending(table, state):
    rules, outcome = table.rules, table.rules.outcome(state)
    moves = [move for seat in table.seats for move in rules.legal_moves(state, seat)]
    pending = [*moves, *rules.waiting_for(state), *rules.owing(state), rules.timed(state)]
    require(pending == [None], "nothing is left to do after the end", pending)
    require(
        outcome.reason
        and set(outcome.winners) <= set(table.seats)
        and (outcome.scores is None or len(outcome.scores) == len(table.seats))
        and (not table.game.cooperative or len(outcome.winners) in (0, len(table.seats))),
        "the outcome fits the table",
        outcome,
    )
    loaded = table.copy(state)
    for viewer in table.viewers:
        require_same(
            "a loaded game plays the same", table.sent(state, viewer), table.sent(loaded, viewer)
        )

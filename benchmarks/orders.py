"""What standing orders and queued answers save: whole games in a room, on a simulated clock.

Every seat is a guest's, and decides as the `basic` bot would. The room's own handlers and deadlines
run the game, so a tap is counted only when a player's document asks for one.
"""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import Any

from app.games.chance import Chance
from app.games.interface import AnyGame, Move, Situation, consult
from app.games.registry import GAMES
from app.rooms.handlers.decide import decide
from app.rooms.handlers.draft import CLOCK, CommandContext, Sender
from app.rooms.handlers.lobby import new_room
from app.rooms.handlers.play import clock_id
from app.rooms.model import commands
from app.rooms.model.deadlines import Pace, newly_awaited, next_due
from app.rooms.model.delta import plain
from app.rooms.model.edition import standard_edition
from app.rooms.model.options import DAY, game_options
from app.rooms.model.position import Position
from benchmarks.bench import Figures

SEATS = 4
PACE = Pace(0.8, 60)


class Table:
    def __init__(self, game: AnyGame, seed: int, orders: Sequence[str], **options: Any) -> None:
        self.game, self.now = game, 0.0
        self.random = Random(seed)
        self.counts: Counter[str] = Counter()
        self.guests = [f"guest{seat}" for seat in range(SEATS)]
        edition = standard_edition(game)
        lobby = new_room(game, self.guests[0], SEATS, options, sit=True)
        self.head = Position(edition, 0, 0, lobby)
        for seat in range(1, SEATS):
            self.send(seat, commands.Sit("a"))
        self.send(0, commands.Start("a"))
        # The same deal with orders as without. No game opens on a timed decision.
        state = self.head.copy_of_state()
        state.game, _ = edition.rules.start(SEATS, game_options(game, options), Chance.seeded(seed))
        self.head = Position(edition, self.head.number, self.head.seq, state)
        self.counts.clear()
        for seat in range(SEATS if orders else 0):
            self.send(seat, commands.SetOrders("a", list(orders)))

    def send(self, seat: int | None, command: commands.Command) -> None:
        sender = CLOCK if seat is None else Sender(self.guests[seat])
        context = CommandContext(self.now, PACE, self.guests, ())
        before, self.head = self.head, decide("", self.head, sender, command, context)[0]
        self.counts["hand_offs"] += len(newly_awaited(before, self.head) - {sender.id})

    def choice(self, seat: int, game: Any = None) -> Move:
        rules, game = self.head.edition.rules, game or self.head.state.game
        view, legal = rules.view(game, seat), rules.legal_moves(game, seat)
        situation = Situation(self.game.components, seat, view, legal, self.random)
        move: Move = consult(self.game.bot("basic"), situation).move
        return move

    def play(self, seat: int, move: Move) -> None:
        self.send(seat, commands.Move("a", plain(move), seat))

    def wait(self) -> None:
        """Until the room does something by itself."""
        due, clock = next_due(self.head, PACE), self.head.state.clock
        assert due is not None
        self.now = max(self.now, due)
        if clock and clock.ends <= self.now:
            self.send(None, commands.TimeUp(clock_id(clock)))
        else:
            self.send(None, commands.OrdersDue("a"))


def puerto_rico(seed: int, orders: Sequence[str], queuing: str = "") -> Counter[str]:
    """`queuing` is "picker" if players queue only when they are at the table, or "all"."""
    table = Table(GAMES["puerto_rico"], seed, orders, turn_seconds=DAY)
    hooks, last = table.head.edition.rules.orders, None
    while table.head.playing:
        for seat in {"": [], "picker": [last], "all": range(SEATS)}[queuing]:
            game, own = table.head.state.game, seat is not None and table.head.state.seats[seat]
            if not own or seat in table.head.owing or (own.orders and own.orders.queued):
                continue
            if hooks.ahead(game, seat) and len(hooks.preview(game, seat).legal) > 1:
                move = table.choice(seat, hooks.skipping_to(game, seat))
                if plain(move)["type"] != "produce" or not orders:
                    table.send(seat, commands.Queue("a", plain(move)))
                    table.counts["queued"] += 1
        last = table.head.owing[0]
        legal, move = plain(table.head.seat_view(last).legal), table.choice(last)
        kind, own = plain(move)["type"], table.head.state.seats[last]
        table.counts["decisions"] += 1
        table.counts["asked_to_produce"] += {"type": "produce"} in legal
        table.counts["queued_in_vain"] += bool(own.orders and own.orders.missed)
        if not orders and kind in ("pick_role", "settle"):
            declines = plain(move) | {"decline_colonist": True} in legal
            table.counts["asked_about_a_colonist"] += declines or "hospice" in plain(move)
        table.play(last, move)
    return table.counts


def lab(seed: int, orders: Sequence[str], answer_seconds: float, missing: float) -> Counter[str]:
    """People answer a window after `answer_seconds` on average, and miss some share of them."""
    table = Table(GAMES["lab"], seed, orders)
    timing, waited = Random(seed), 0.0
    while table.head.playing:
        if not (table.head.timed and table.head.timed.kind == "reaction"):
            seat = table.head.owing[0]
            table.play(seat, table.choice(seat))
            continue
        opened, key = table.now, table.head.timed.key
        delays = {
            seat: DAY if timing.random() < missing else answer_seconds * timing.uniform(0.5, 1.5)
            for seat in table.head.owing
        }
        table.counts["windows"] += 1
        holders = {seat for seat in delays if _has_scheme(table, seat)}
        while table.head.timed and table.head.timed.key == key:
            seat = min(table.head.asked, key=delays.__getitem__, default=None)
            if seat is None or opened + delays[seat] >= (next_due(table.head, PACE) or 0):
                table.wait()
                continue
            table.now = opened + delays[seat]
            table.counts["answers"] += 1
            table.counts["answers_with_no_scheme"] += seat not in holders
            holders.discard(seat)
            table.play(seat, table.choice(seat))
        table.counts["holders_too_late"] += len(holders)
        waited += table.now - opened
    del table.counts["hand_offs"]
    return table.counts + Counter(seconds=round(waited))


def _has_scheme(table: Table, seat: int) -> bool:
    return any(move["type"] == "scheme" for move in plain(table.head.seat_view(seat).legal))


def pandemic(seed: int, orders: Sequence[str], giving: int = SEATS, **options: Any) -> Counter[str]:
    """Nobody plays in a pause or cuts it short. `giving` is how many players give the orders."""
    table = Table(GAMES["pandemic"], seed, (), epidemics=5, **options)
    for seat in range(giving if orders else 0):
        table.send(seat, commands.SetOrders("a", list(orders)))
    while table.head.playing:
        if table.head.state.clock:
            table.counts["pauses"] += 1
            table.wait()
        else:
            seat = table.head.owing[0]
            table.play(seat, table.choice(seat))
    return Counter(pauses=table.counts["pauses"], seconds=round(table.now))


def savings(games: int) -> dict[str, Figures]:
    """The mean of each count, by case."""
    produce, passing, waiver = (
        ["always_produce", "take_colonists"],
        ["pass_without_scheme"],
        ["no_pauses"],
    )
    cases: dict[str, Any] = {
        "Puerto Rico": lambda seed: puerto_rico(seed, ()),
        "Puerto Rico, orders": lambda seed: puerto_rico(seed, produce),
        "Puerto Rico, orders, the last to move queues": lambda seed: puerto_rico(
            seed, produce, "picker"
        ),
        "Puerto Rico, orders, all queue": lambda seed: puerto_rico(seed, produce, "all"),
        "Le Lab, attentive": lambda seed: lab(seed, (), 2, 0),
        "Le Lab, attentive, orders": lambda seed: lab(seed, passing, 2, 0),
        "Le Lab, chatting": lambda seed: lab(seed, (), 4, 0.1),
        "Le Lab, chatting, orders": lambda seed: lab(seed, passing, 4, 0.1),
        "Pandemic": lambda seed: pandemic(seed, ()),
        "Pandemic, two give the order": lambda seed: pandemic(seed, waiver, 2),
        "Pandemic, orders": lambda seed: pandemic(seed, waiver),
    }
    means = {}
    for name, case in cases.items():
        totals: Counter[str] = sum(map(case, range(games)), Counter())
        means[name] = {count: total / games for count, total in totals.items()}
    return means

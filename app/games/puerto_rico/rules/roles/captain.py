"""The captain: loads go round the table until nobody loads, then what is left must be stored."""

from collections.abc import Iterator
from functools import partial
from itertools import combinations

from app.games.decisions import Effect
from app.games.interface import Move, Seat
from app.games.puerto_rico.components import (
    GOODS,
    LARGE_WAREHOUSE,
    SMALL_WAREHOUSE,
    WHARF,
    Good,
    Role,
)
from app.games.puerto_rico.events import Loaded, ShipSailed, Stored
from app.games.puerto_rico.moves import Load, Pass, Store, UseWharf
from app.games.puerto_rico.rules.game import PuertoRicoGame, QueuedDecision
from app.games.puerto_rico.rules.rounds import end_phase
from app.games.puerto_rico.state import Bonus, Ending, Player, Ship, Step
from app.games.words import N_, IllegalMove

STORAGE_SUGGESTIONS = 5
"""Enough to list every choice of a player with no warehouse."""


def _bonuses(game: PuertoRicoGame, seat: Seat) -> dict[Bonus, bool]:
    return {
        "captain": game.privileged(seat, Role.CAPTAIN) and not game.phase.picker_loaded,
        "harbor": game.players[seat].enjoys("harbor"),
    }


def load_result(game: PuertoRicoGame, seat: Seat, move: Load | UseWharf) -> Loaded:
    """What a legal load would ship and earn."""
    barrels = game.players[seat].goods[move.good]
    ship = _ship(game, move.ship) if isinstance(move, Load) else None
    if ship:
        barrels = min(barrels, ship.capacity - ship.barrels)
    bonuses = _bonuses(game, seat)
    privilege, harbor = bonuses["captain"], bonuses["harbor"]
    vp = barrels + privilege + harbor
    capacity = ship.capacity if ship else None
    return Loaded(seat, move.good, barrels, capacity, vp, privilege, harbor, game.automatic)


class Loading(QueuedDecision):
    reminder = N_("The captain is in play: load your barrels.")

    def offers(self, game: PuertoRicoGame, seat: Seat) -> Iterator[Move]:
        player = game.players[seat]
        yield from _cargo_loads(game, player)
        # Only a wharf can be declined. Whoever else cannot load is skipped.
        if WHARF in player.staff and seat not in game.phase.wharves_used and held(player):
            yield from map(UseWharf, held(player))
            yield Pass()

    def bonuses(self, game: PuertoRicoGame, seat: Seat) -> dict[Bonus, bool]:
        return _bonuses(game, seat)

    def judge(self, game: PuertoRicoGame, seat: Seat, move: Move) -> Effect:
        player = game.players[seat]
        if isinstance(move, Pass):
            if any(_fits(game, player, load) for load in _cargo_loads(game, player)):
                raise IllegalMove("must_load", "A ship can take your barrels, so you must load.")
            return partial(game.tell_pass, seat, Step.LOAD)
        if not isinstance(move, Load | UseWharf):
            raise self.off_topic()
        game.check_barrel(player, move.good)
        if isinstance(move, Load):
            _check_cargo(game, player, move)
        else:
            game.check_occupied(player, WHARF)
            if seat in game.phase.wharves_used:
                raise IllegalMove("wharf_used", "You have already used your wharf in this phase.")
        return partial(self._load, game, seat, move)

    def _load(self, game: PuertoRicoGame, seat: Seat, move: Load | UseWharf) -> None:
        state, player, load = game.state, game.players[seat], load_result(game, seat, move)
        if ship := _ship(game, load.ship):
            ship.good = load.good
            ship.barrels += load.barrels
            player.goods[load.good] -= load.barrels
        else:
            game.return_barrels(player, load.good, load.barrels)
            game.phase.wharves_used.append(seat)
        game.phase.picker_loaded |= seat == game.phase.picker
        player.vp_chips += load.vp
        state.vp_left -= load.vp
        game.tell(load)
        if state.vp_left <= 0:
            game.trigger_end(Ending.VP_CHIPS, seat)
        # Loading stops only after a whole circuit without a load.
        state.queue = game.clockwise(seat + 1)

    def finish(self, game: PuertoRicoGame) -> None:
        game.ask_everyone(Step.STORE)


def held(player: Player) -> dict[Good, int]:
    """The player's barrels, without zeros."""
    return {good: count for good in GOODS if (count := player.goods[good])}


def _ship(game: PuertoRicoGame, capacity: int | None) -> Ship | None:
    for ship in game.state.ships:
        if ship.capacity == capacity:
            return ship
    return None


def _cargo_loads(game: PuertoRicoGame, player: Player) -> list[Load]:
    ships = game.state.ships
    return [
        Load(good, s.capacity) for good in held(player) for s in ships if s.good in (None, good)
    ]


def _fits(game: PuertoRicoGame, player: Player, move: Load) -> bool:
    try:
        _check_cargo(game, player, move)
    except IllegalMove:
        return False
    return True


def _check_cargo(game: PuertoRicoGame, player: Player, move: Load) -> None:
    ship, ships = _ship(game, move.ship), game.state.ships
    if ship is None:
        raise IllegalMove("unknown_ship", "There is no ship of that size.")
    for carrier in ships:
        if carrier.good != move.good:
            continue
        if carrier.barrels == carrier.capacity:
            raise IllegalMove(
                "ship_full", "The ship that carries that kind is full, and no other may take it."
            )
        if carrier is ship:
            return
        raise IllegalMove(
            "wrong_ship",
            "That kind must go on the ship that already carries it, the one with {holds} holds.",
            holds=carrier.capacity,
        )
    if ship.good is not None:
        raise IllegalMove("other_cargo", "That ship already carries another kind.")
    largest = max(other.capacity for other in ships if other.good is None)
    if ship.capacity < min(largest, player.goods[move.good]):
        raise IllegalMove(
            "ship_too_small", "You must choose the empty ship that takes the most of your barrels."
        )


def warehouse_kinds(player: Player) -> int:
    """How many whole kinds the player may keep, besides one single barrel."""
    return (SMALL_WAREHOUSE in player.staff) + 2 * (LARGE_WAREHOUSE in player.staff)


def _ways_to_store(player: Player) -> list[dict[Good, int]]:
    """Every way to fill the warehouses and keep one barrel more; empty if everything fits."""
    goods, kinds = held(player), warehouse_kinds(player)
    ways = []
    for whole in combinations(goods, kinds):
        for single in goods:
            if single not in whole:
                way = {good: goods[good] for good in whole} | {single: 1}
                if way == goods:
                    return []
                if way not in ways:
                    ways.append(way)
    return ways


class Storing(QueuedDecision):
    reminder = N_("Choose the barrels that you keep.")

    def offers(self, game: PuertoRicoGame, seat: Seat) -> Iterator[Move]:
        def worth(way: dict[Good, int]) -> tuple[int, int]:
            return sum(way.values()), sum(game.box.good[good].price * way[good] for good in way)

        ways = sorted(_ways_to_store(game.players[seat]), key=worth, reverse=True)
        if game.state.optional_bonuses and (goods := held(game.players[seat])):
            return map(Store, [*(ways[:STORAGE_SUGGESTIONS] or [goods]), {}])
        return map(Store, ways[:STORAGE_SUGGESTIONS])

    def judge(self, game: PuertoRicoGame, seat: Seat, move: Move) -> Effect:
        if not isinstance(move, Store):
            raise self.off_topic()
        player = game.players[seat]
        keep = {good: count for good, count in move.keep.items() if count}
        if any(not 0 < count <= player.goods[good] for good, count in keep.items()):
            raise IllegalMove("not_held", "You can keep only barrels that you have.")
        ways = _ways_to_store(player)
        fits = any(all(count <= way.get(good, 0) for good, count in keep.items()) for way in ways)
        if keep in ways or (game.state.optional_bonuses and (fits or not ways)):
            return partial(self._store, game, seat, move)
        if fits:
            raise IllegalMove("room_left", "You have room to keep more than that.")
        raise IllegalMove(
            "too_much_kept",
            "You may keep one barrel, and as many whole kinds as your warehouses hold ({kinds}).",
            kinds=warehouse_kinds(player),
        )

    def _store(self, game: PuertoRicoGame, seat: Seat, move: Store) -> None:
        player = game.players[seat]
        lost = {good: n for good in GOODS if (n := player.goods[good] - move.keep.get(good, 0))}
        for good, count in lost.items():
            game.return_barrels(player, good, count)
        game.tell(Stored(seat, held(player), lost, game.automatic))

    def finish(self, game: PuertoRicoGame) -> None:
        for ship in game.state.ships:
            if ship.good and ship.barrels == ship.capacity:
                game.tell(ShipSailed(ship.capacity, ship.good))
                game.state.supply[ship.good] += ship.barrels
                ship.good, ship.barrels = None, 0
        end_phase(game)

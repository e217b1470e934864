"""The craftsman: everyone produces in turn, then the picker takes one barrel more."""

from collections.abc import Iterable
from functools import partial

from app.games.decisions import Effect
from app.games.interface import Move, Seat
from app.games.puerto_rico.components import CORN, GOODS, Box, Good
from app.games.puerto_rico.events import ExtraTaken, Produced
from app.games.puerto_rico.moves import Pass, Produce, TakeExtra
from app.games.puerto_rico.rules.game import PuertoRicoGame, QueuedDecision
from app.games.puerto_rico.rules.rounds import end_phase
from app.games.puerto_rico.state import Bonus, Player, Step
from app.games.words import N_, IllegalMove


def capacity(box: Box, player: Player) -> dict[Good, int]:
    """What the player's colonists can make if the supply holds out, without zeros."""
    staff, made = player.staff, {}
    for good in GOODS:
        count = staff.get(good, 0)
        if count and good != CORN:
            count = min(count, sum([staff.get(plant, 0) for plant in box.plants[good]]))
        if count:
            made[good] = count
    return made


def from_supply(game: PuertoRicoGame, wanted: dict[Good, int]) -> dict[Good, int]:
    """As much of `wanted` as the supply can give, without zeros."""
    supply = game.state.supply
    return {good: min(count, supply[good]) for good, count in wanted.items() if supply[good]}


def factory_pay(box: Box, player: Player, goods: dict[Good, int]) -> int:
    return box.factory_doubloons[len(goods)] if player.enjoys("factory") else 0


class Producing(QueuedDecision):
    reminder = N_("The craftsman is in play: produce, or pass.")

    def offers(self, game: PuertoRicoGame, seat: Seat) -> Iterable[Move]:
        return Produce(), Pass()

    def bonuses(self, game: PuertoRicoGame, seat: Seat) -> dict[Bonus, bool]:
        player = game.players[seat]
        goods = from_supply(game, capacity(game.box, player))
        return {"factory": factory_pay(game.box, player, goods) > 0}

    def judge(self, game: PuertoRicoGame, seat: Seat, move: Move) -> Effect:
        if isinstance(move, Pass):
            return partial(game.tell_pass, seat, Step.PRODUCE)
        if not isinstance(move, Produce):
            raise self.off_topic()
        if not from_supply(game, capacity(game.box, game.players[seat])):
            raise IllegalMove("nothing_to_produce", "You can produce nothing.")
        return partial(self._produce, game, seat)

    def _produce(self, game: PuertoRicoGame, seat: Seat) -> None:
        player = game.players[seat]
        wanted = capacity(game.box, player)
        goods = from_supply(game, wanted)
        for good, count in goods.items():
            game.take_barrels(player, good, count)
        doubloons = factory_pay(game.box, player, goods)
        player.doubloons += doubloons
        if seat == game.phase.picker:
            game.phase.picker_produced = list(goods)
        short = {good: lack for good in wanted if (lack := wanted[good] - goods.get(good, 0))}
        game.tell(Produced(seat, goods, short, doubloons))

    def finish(self, game: PuertoRicoGame) -> None:
        if game.phase.picker_produced:
            game.ask(Step.TAKE_EXTRA, [game.phase.picker])
        else:
            end_phase(game)


class TakingExtra(QueuedDecision):
    reminder = N_("Choose your extra barrel, or pass.")

    def offers(self, game: PuertoRicoGame, seat: Seat) -> Iterable[Move]:
        return *map(TakeExtra, reversed(GOODS)), Pass()

    def judge(self, game: PuertoRicoGame, seat: Seat, move: Move) -> Effect:
        if isinstance(move, Pass):
            return partial(game.tell_pass, seat, Step.TAKE_EXTRA)
        if not isinstance(move, TakeExtra):
            raise self.off_topic()
        if move.good not in game.phase.picker_produced:
            raise IllegalMove(
                "not_produced", "The extra barrel must be of a kind that you have just produced."
            )
        if not game.state.supply[move.good]:
            raise IllegalMove("supply_empty", "The supply has no barrel of that kind left.")
        return partial(self._take, game, seat, move.good)

    def _take(self, game: PuertoRicoGame, seat: Seat, good: Good) -> None:
        game.take_barrels(game.players[seat], good, 1)
        game.tell(ExtraTaken(seat, good))

    def finish(self, game: PuertoRicoGame) -> None:
        end_phase(game)

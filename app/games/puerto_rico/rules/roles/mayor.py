"""The mayor: the ship's colonists are shared out, then everyone places theirs at once."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from app.games.decisions import Effect
from app.games.interface import Move, Seat
from app.games.puerto_rico.events import (
    ColonistsArrived,
    ColonistsDeclined,
    ColonistShipFilled,
    ColonistsPlaced,
)
from app.games.puerto_rico.moves import Place, Welcome
from app.games.puerto_rico.rules.game import PuertoRicoGame, QueuedDecision
from app.games.puerto_rico.rules.rounds import end_phase
from app.games.puerto_rico.rules.staffing import circles, suggestions
from app.games.puerto_rico.state import Ending, Step
from app.games.words import N_, IllegalMove


def welcome_colonists(game: PuertoRicoGame, *, privilege: bool) -> None:
    """Give the mayor's colonist, and deal the ship's unless the players are to be asked."""
    state = game.state
    dealt = [] if state.optional_bonuses else _deal(game)
    state.colonist_ship -= len(dealt)
    for seat in game.clockwise(game.phase.picker):
        extra = privilege and seat == game.phase.picker and state.colonist_supply > 0
        count = dealt.count(seat) + extra
        state.colonist_supply -= extra
        game.players[seat].san_juan += count
        if count:
            game.tell(ColonistsArrived(seat, count, extra))


def _deal(game: PuertoRicoGame) -> list[Seat]:
    """Who would get each colonist now on the ship, one at a time, if nobody else declined."""
    phase, dealt = game.phase, []
    seats = [seat for seat in game.clockwise(phase.picker) if seat not in phase.done_welcoming]
    taken = Counter(phase.welcomed)
    for _ in range(game.state.colonist_ship if seats else 0):
        seat = min(seats, key=taken.__getitem__)
        taken[seat] += 1
        dealt.append(seat)
    return dealt


def ask_next_to_welcome(game: PuertoRicoGame) -> None:
    if dealt := _deal(game):
        game.ask(Step.WELCOME, dealt[:1])
    else:
        game.ask_everyone(Step.PLACE)


class Welcoming(QueuedDecision):
    """A seat answers for its whole share at once, and again if others' refusals add to it."""

    reminder = N_("The mayor is in play: say how many colonists you take.")

    def offers(self, game: PuertoRicoGame, seat: Seat) -> Iterator[Move]:
        return map(Welcome, range(_deal(game).count(seat), -1, -1))

    def judge(self, game: PuertoRicoGame, seat: Seat, move: Move) -> Effect:
        if not isinstance(move, Welcome):
            raise self.off_topic()
        share = _deal(game).count(seat)
        if not 0 <= move.count <= share:
            raise IllegalMove(
                "not_your_share", "You may take from 0 to {most} of the colonists.", most=share
            )
        return partial(self._welcome, game, seat, move.count, share)

    def _welcome(self, game: PuertoRicoGame, seat: Seat, count: int, share: int) -> None:
        game.state.colonist_ship -= count
        game.players[seat].san_juan += count
        game.phase.welcomed += [seat] * count
        if count:
            game.tell(ColonistsArrived(seat, count, privilege=False))
        if count < share:
            game.phase.done_welcoming.append(seat)
            game.tell(ColonistsDeclined(seat, share - count))

    def finish(self, game: PuertoRicoGame) -> None:
        ask_next_to_welcome(game)


def colonists_needed(game: PuertoRicoGame) -> int:
    """What the ship would ask of the supply if it were refilled now."""
    buildings = game.box.building
    empty = sum(
        buildings[building].circles - player.staff.get(building, 0)
        for player in game.players
        for building in player.city
    )
    return max(len(game.players), empty)


class Placing(QueuedDecision):
    reminder = N_("The mayor is in play: place your colonists.")

    def offers(self, game: PuertoRicoGame, seat: Seat) -> Iterator[Move]:
        return suggestions(game.box, game.players[seat], last_round=bool(game.state.endings))

    def forced(self, game: PuertoRicoGame, seat: Seat) -> list[Move] | None:
        # The legal list holds only suggestions, so its length says nothing.
        player = game.players[seat]
        room = circles(game.box, player)
        if len(room) > 1 and 0 < player.colonists < sum(room.values()):
            return None
        return [next(game.legal_moves(seat))]

    def judge(self, game: PuertoRicoGame, seat: Seat, move: Move) -> Effect:
        if not isinstance(move, Place):
            raise self.off_topic()
        player = game.players[seat]
        room = circles(game.box, player)
        if not (set(move.island) <= set(player.island) and set(move.city) <= set(player.city)):
            raise IllegalMove("not_owned", "Colonists go only on your own tiles and buildings.")
        posts = [*move.island.items(), *move.city.items()]
        for post, count in posts:
            if not 0 <= count <= room[post]:
                raise IllegalMove(
                    "no_circle",
                    "{place}: the number of colonists must be from 0 to {most}.",
                    place=game.box.term[post],
                    most=room[post],
                )
        placed = sum(count for _, count in posts)
        if placed > player.colonists:
            raise IllegalMove("too_many_colonists", "You do not have that many colonists.")
        if placed < min(player.colonists, sum(room.values())):
            raise IllegalMove(
                "colonists_idle", "Colonists may wait in San Juan only when every circle is filled."
            )
        return partial(self._place, game, seat, move)

    def _place(self, game: PuertoRicoGame, seat: Seat, move: Place) -> None:
        player = game.players[seat]
        colonists = player.colonists
        island = {tile: count for tile, count in move.island.items() if count}
        city = {building: count for building, count in move.city.items() if count}
        player.staff = dict([*island.items(), *city.items()])
        player.san_juan = colonists - sum(player.staff.values())
        game.tell(ColonistsPlaced(seat, island, city, player.san_juan, game.automatic))

    def finish(self, game: PuertoRicoGame) -> None:
        state = game.state
        # Those whom everyone declined are still aboard.
        needed = max(0, colonists_needed(game) - state.colonist_ship)
        boarding = min(needed, state.colonist_supply)
        state.colonist_ship += boarding
        state.colonist_supply -= boarding
        game.tell(ColonistShipFilled(boarding, needed))
        if boarding < needed:
            game.trigger_end(Ending.COLONISTS)
        end_phase(game)

"""The mayor: the ship's colonists are shared out, then everyone places theirs at once."""

from collections.abc import Iterator

from app.games.interface import Seat
from app.games.puerto_rico.events import ColonistsArrived, ColonistShipFilled, ColonistsPlaced
from app.games.puerto_rico.moves import Place
from app.games.puerto_rico.rounds import end_phase
from app.games.puerto_rico.staffing import circles, suggestions
from app.games.puerto_rico.state import Ending
from app.games.puerto_rico.table import Decision, Table
from app.games.words import N_, IllegalMove


def welcome_colonists(game: Table, *, privilege: bool) -> None:
    state = game.state
    each, spare = divmod(state.colonist_ship, len(game.players))
    state.colonist_ship = 0
    for place, seat in enumerate(game.clockwise(game.phase.picker)):
        extra = privilege and place == 0 and state.colonist_supply > 0
        count = each + (place < spare) + extra
        state.colonist_supply -= extra
        game.players[seat].san_juan += count
        if count:
            game.tell(ColonistsArrived(seat, count, extra))


def colonists_needed(game: Table) -> int:
    """What the ship would ask of the supply if it were refilled now."""
    buildings = game.box.building
    empty = sum(
        buildings[building].circles - player.staff.get(building, 0)
        for player in game.players
        for building in player.city
    )
    return max(len(game.players), empty)


class Placing(Decision[Place]):
    answers = (Place,)
    reminder = N_("The mayor is in play: place your colonists.")

    def candidates(self, game: Table, seat: Seat) -> Iterator[Place]:
        return suggestions(game.box, game.players[seat], last_round=bool(game.state.endings))

    def forced(self, game: Table, seat: Seat) -> list[Place] | None:
        # The legal list holds only suggestions, so its length says nothing.
        player = game.players[seat]
        room = circles(game.box, player)
        if len(room) > 1 and 0 < player.colonists < sum(room.values()):
            return None
        return [next(self.legal(game, seat))]

    def refusal(self, game: Table, seat: Seat, move: Place) -> IllegalMove | None:
        player = game.players[seat]
        room = circles(game.box, player)
        if not (set(move.island) <= set(player.island) and set(move.city) <= set(player.city)):
            return IllegalMove("not_owned", "Colonists go only on your own tiles and buildings.")
        posts = [*move.island.items(), *move.city.items()]
        for post, count in posts:
            if not 0 <= count <= room[post]:
                return IllegalMove(
                    "no_circle",
                    "{place}: the number of colonists must be from 0 to {most}.",
                    place=game.box.term[post],
                    most=room[post],
                )
        placed = sum(count for _, count in posts)
        if placed > player.colonists:
            return IllegalMove("too_many_colonists", "You do not have that many colonists.")
        if placed < min(player.colonists, sum(room.values())):
            return IllegalMove(
                "colonists_idle", "Colonists may wait in San Juan only when every circle is filled."
            )
        return None

    def apply(self, game: Table, seat: Seat, move: Place) -> None:
        player = game.players[seat]
        colonists = player.colonists
        island = {tile: count for tile, count in move.island.items() if count}
        city = {building: count for building, count in move.city.items() if count}
        player.staff = dict([*island.items(), *city.items()])
        player.san_juan = colonists - sum(player.staff.values())
        game.tell(ColonistsPlaced(seat, island, city, player.san_juan, game.automatic))

    def finish(self, game: Table) -> None:
        state, needed = game.state, colonists_needed(game)
        state.colonist_ship = min(needed, state.colonist_supply)
        state.colonist_supply -= state.colonist_ship
        game.tell(ColonistShipFilled(state.colonist_ship, needed))
        if state.colonist_ship < needed:
            game.trigger_end(Ending.COLONISTS)
        end_phase(game)

"""The settler: a plantation for everyone, or a quarry for the picker."""

from collections.abc import Iterator

from app.games.interface import Seat
from app.games.puerto_rico.components import (
    CONSTRUCTION_HUT,
    HACIENDA,
    HOSPICE,
    QUARRY,
    TILES,
    Good,
    Tile,
)
from app.games.puerto_rico.events import PlantationsRevealed, PlantationsShuffled, Settled
from app.games.puerto_rico.moves import Pass, Settle, UseHacienda
from app.games.puerto_rico.rounds import end_phase
from app.games.puerto_rico.state import Step
from app.games.puerto_rico.table import Decision, Table
from app.games.words import N_, IllegalMove

Answer = UseHacienda | Settle | Pass


class Settling(Decision[Answer]):
    answers = (UseHacienda, Settle, Pass)
    reminder = N_("The settler is in play: take a tile, or pass.")

    def candidates(self, game: Table, seat: Seat) -> Iterator[Answer]:
        yield UseHacienda()
        for tile in TILES:
            if HOSPICE in game.players[seat].staff:
                yield Settle(tile, hospice=True)
            yield Settle(tile)
        yield Pass()

    def refusal(self, game: Table, seat: Seat, move: Answer) -> IllegalMove | None:
        if isinstance(move, Pass):
            return None
        player = game.players[seat]
        if len(player.island) >= game.box.island_spaces:
            return IllegalMove("island_full", "Your island is full.")
        if isinstance(move, UseHacienda):
            return _hacienda_refusal(game, seat)
        return _tile_refusal(game, seat, move.tile) or (
            game.newcomer_refusal(player, HOSPICE) if move.hospice else None
        )

    def apply(self, game: Table, seat: Seat, move: Answer) -> None:
        state, player = game.state, game.players[seat]
        match move:
            case UseHacienda():
                drawn = _draw(game)
                player.island.append(drawn)
                game.phase.haciendas_used.append(seat)
                game.tell(Settled(seat, drawn, hacienda=True, colonist=None))
                state.queue.insert(0, seat)
            case Settle(tile, hospice):
                if tile == "quarry":
                    state.quarries -= 1
                else:
                    state.plantations.remove(tile)
                player.island.append(tile)
                colonist = game.bring_newcomer(player, tile) if hospice else None
                game.tell(Settled(seat, tile, hacienda=False, colonist=colonist))
            case Pass():
                game.tell_pass(seat, Step.SETTLE)

    def finish(self, game: Table) -> None:
        reveal_plantations(game)
        end_phase(game)


def reveal_plantations(game: Table) -> None:
    """Discard the row and lay out a new one, which stays short if the tiles run out."""
    state = game.state
    discarded = tuple(state.plantations)
    state.plantation_discard += discarded
    left = len(state.plantation_deck) + len(state.plantation_discard)
    state.plantations = [_draw(game) for _ in range(min(left, game.setup.face_up_plantations))]
    game.tell(PlantationsRevealed(tuple(state.plantations), discarded))


def _draw(game: Table) -> Good:
    state = game.state
    if not state.plantation_deck:
        state.plantation_deck, state.plantation_discard = state.plantation_discard, []
        state.chance.shuffle(state.plantation_deck)
        game.tell(PlantationsShuffled(len(state.plantation_deck)))
    return state.chance.draw("plantation", state.plantation_deck)


def _hacienda_refusal(game: Table, seat: Seat) -> IllegalMove | None:
    if HACIENDA not in game.players[seat].staff:
        return game.not_working(HACIENDA)
    if seat in game.phase.haciendas_used:
        return IllegalMove("hacienda_used", "You have already used your hacienda in this phase.")
    if not (game.state.plantation_deck or game.state.plantation_discard):
        return IllegalMove("no_plantations", "There are no plantations left to draw.")
    return None


def _tile_refusal(game: Table, seat: Seat, tile: Tile) -> IllegalMove | None:
    if tile != QUARRY:
        if tile in game.state.plantations:
            return None
        return IllegalMove("not_face_up", "No plantation of that kind is face up.")
    if not game.state.quarries:
        return IllegalMove("no_quarries", "There are no quarries left.")
    if seat != game.phase.picker and CONSTRUCTION_HUT not in game.players[seat].staff:
        return IllegalMove(
            "quarry_not_allowed",
            "Only the settler, or a player with an occupied construction hut, may take a quarry.",
        )
    return None

"""How a team is doing, in a few figures."""

from app.games.contagion.components import Board
from app.games.contagion.view import ContagionView
from app.games.scoring import Gauge, Glance
from app.games.words import N_


def glance_at(board: Board, view: ContagionView, hands: list[int], progress: Gauge) -> Glance:
    """`hands` holds each seat's number of cards, and `progress` is the track that wins."""
    cards = view.player_deck + len(view.player_discard) + len(view.player_removed) + sum(hands)
    return Glance(
        round=max(view.turn - 1, 0) // len(hands) + 1,
        gauges=(
            progress,
            Gauge(N_("Outbreaks"), view.outbreaks, board.outbreak_limit),
            Gauge(N_("Cards left"), view.player_deck, cards),
        ),
    )

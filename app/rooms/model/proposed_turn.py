"""What a room keeps of a turn that a player has proposed."""

from typing import Any

import msgspec


class ProposedTurn(msgspec.Struct):
    seat: int
    guest: str
    """Its author, who held that seat."""
    turn: int
    player: int
    moves: list[Any]
    summary: dict[str, Any]
    """Of the moves that are left, when they were last tried."""
    followed: list[int] = []
    """For each of its first moves that has been played, the number of that entry."""
    ready: bool = True
    """False while the turn is interrupted, and the moves can be neither tried nor played."""
    made_at: float = 0
    """In service time."""

    @property
    def rest(self) -> list[Any]:
        return self.moves[len(self.followed) :]

    def shown(self) -> dict[str, Any]:
        who = {"seat": self.seat, "player": self.player}
        return who | {"moves": self.rest, "ready": self.ready} | self.summary

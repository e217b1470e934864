"""The `strong` bot: it searches the rest of the turn on a small model of the table."""

from app.games.iberia.bots.strong.answers import strong_bot

__all__ = ["strong_bot"]

"""Iberia's bots. They keep no memory: each move is worked out afresh from the seat's view."""

from app.games.iberia.bots.basic.bot import basic_bot
from app.games.iberia.bots.strong.bot import strong_bot, strong_interjection

__all__ = ["basic_bot", "strong_bot", "strong_interjection"]

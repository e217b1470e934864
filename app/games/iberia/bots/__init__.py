"""Iberia's bots. They keep no memory: each move is worked out afresh from the seat's view."""

from app.games.iberia.bots.basic.bot import basic_bot
from app.games.iberia.bots.strong.bot import load_judge, strong_bot, strong_interjection

__all__ = ["basic_bot", "load_judge", "strong_bot", "strong_interjection"]

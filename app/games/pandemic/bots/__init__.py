"""Pandemic's bots. They keep no memory: each move is worked out afresh from the seat's view."""

from app.games.pandemic.bots.basic.bot import basic_bot
from app.games.pandemic.bots.strong.bot import load_judge, strong_bot, strong_interjection

__all__ = ["basic_bot", "load_judge", "strong_bot", "strong_interjection"]

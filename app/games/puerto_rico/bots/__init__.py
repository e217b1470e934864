"""Puerto Rico's bots. They keep no memory: each move is worked out afresh from the seat's view."""

from app.games.puerto_rico.bots.basic.bot import basic_bot
from app.games.puerto_rico.bots.strong.bot import load_judge, strong_bot

__all__ = ["basic_bot", "load_judge", "strong_bot"]

"""Le Lab's bots. They keep no memory and name no card, so they play any deck."""

from app.games.lab.bots.basic import basic_bot
from app.games.lab.bots.strong import strong_bot

__all__ = ["basic_bot", "strong_bot"]

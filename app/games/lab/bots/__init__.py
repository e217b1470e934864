"""Le Lab's bots. They keep no memory and name no card, so they play any deck."""

from app.games.lab.bots.basic.bot import basic_bot
from app.games.lab.bots.random import random_bot
from app.games.lab.bots.strong.bot import strong_bot

__all__ = ["basic_bot", "random_bot", "strong_bot"]

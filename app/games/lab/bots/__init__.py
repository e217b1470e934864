"""Le Lab's bots. They keep no memory and name no card, so they play any deck."""

from app.games.lab.bots.basic.bot import basic_bot
from app.games.lab.bots.random import random_bot
from app.games.lab.bots.strong.bot import load_judge, strong_bot

__all__ = ["basic_bot", "load_judge", "random_bot", "strong_bot"]

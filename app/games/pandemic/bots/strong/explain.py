"""Pandemic's words for its cures and its stations."""

from app.games.advice import say
from app.games.contagion.bots.strong.nodes import Kind
from app.games.contagion.bots.strong.playbook import Wording


def wording(kind: Kind, city: str) -> Wording:
    if kind is Kind.CURE:
        return Wording(
            say("Discover a cure in {city}.", city=city),
            say("Discover the cure: your set is complete, and {city} has a station.", city=city),
            say("Go to {city}, on the way to a cure.", city=city),
        )
    return Wording(
        say("Build a research station in {city}.", city=city),
        say("Build a research station in {city}, for cures and shuttle flights.", city=city),
        say("Go to {city}, on the way to build a research station.", city=city),
    )

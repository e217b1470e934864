"""Iberia's words for its research and its hospitals."""

from app.games.advice import say
from app.games.contagion.bots.strong.nodes import Kind
from app.games.contagion.bots.strong.playbook import Wording


def wording(kind: Kind, city: str) -> Wording:
    if kind is Kind.CURE:
        return Wording(
            say("Research a disease in {city}.", city=city),
            say(
                "Research this disease: your set is complete, and {city} has its hospital.",
                city=city,
            ),
            say("Go to {city}, on the way to research a disease.", city=city),
        )
    return Wording(
        say("Build a hospital in {city}.", city=city),
        say("Build a hospital in {city}, to research its disease there.", city=city),
        say("Go to {city}, on the way to build a hospital.", city=city),
    )

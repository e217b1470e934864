"""Making the quiz's questions from a deck's own data."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence

from app.games.chance import Chance
from app.games.lab.components import Card, Category, Deck, MicrobeType
from app.games.lab.notes import Topic
from app.games.lab.state import QuizQuestion

PLAN = (Topic.TYPE, Topic.FACT, Topic.VACCINE, Topic.MEDICINE, Topic.FACT)
"""The topic wanted for each question. Any microbe can be asked three, even with no fact."""
MOST_CHOICES = 4
YES, NO = "yes", "no"
STEM = 5
"""Words that begin with as many like letters are taken for one: amoeba, amoebiasis."""
SHORTEST_WORD = 3


def right_answer(topic: Topic, microbe: Card) -> str:
    match topic:
        case Topic.TYPE:
            return str(microbe.type)
        case Topic.VACCINE:
            return NO if microbe.vaccine is None else YES
        case Topic.MEDICINE:
            return NO if microbe.medicine is None else YES
        case Topic.FACT:
            return microbe.id


def draw_questions(deck: Deck, met: Sequence[Card], chance: Chance) -> list[QuizQuestion]:
    """On as many of the microbes met, and as many topics, as there are."""
    microbes = list(met)
    chance.shuffle(microbes)
    strangers = [c for c in deck.infections if c.category is Category.MICROBE and c not in met]
    chance.shuffle(strangers)
    unasked = [(topic, each) for each in microbes for topic in Topic if _is_fair(topic, each, met)]
    questions: list[QuizQuestion] = []
    while unasked and len(questions) < len(PLAN):
        wanted, used = PLAN[len(questions)], Counter(each.microbe for each in questions)
        topic, microbe = min(unasked, key=lambda each: (each[0] is not wanted, used[each[1].id]))
        unasked.remove((topic, microbe))
        chance.shuffle(microbes)
        choices = _choices(topic, microbe, [*microbes, *strangers], chance)
        if len(choices) > 1:
            questions.append(QuizQuestion(topic, microbe.id, tuple(choices)))
    return questions


def _is_fair(topic: Topic, microbe: Card, met: Sequence[Card]) -> bool:
    if topic is Topic.FACT:
        return bool(_facts(microbe)) and not _gives_itself_away(microbe)
    # The question names the microbe, and a deck may give two cards one name.
    namesakes = (other for other in met if _names(other) & _names(microbe))
    return all(right_answer(topic, other) == right_answer(topic, microbe) for other in namesakes)


def _choices(topic: Topic, microbe: Card, others: Sequence[Card], chance: Chance) -> list[str]:
    if topic is Topic.TYPE:
        wrong = [kind.value for kind in MicrobeType if kind is not microbe.type]
        chance.shuffle(wrong)
    elif topic is Topic.FACT:
        wrong = _decoys(microbe, others)
    else:
        return [YES, NO]
    choices = [right_answer(topic, microbe), *wrong[: MOST_CHOICES - 1]]
    chance.shuffle(choices)
    return choices


def _decoys(microbe: Card, others: Sequence[Card]) -> list[str]:
    """Microbes that share neither its fact nor a name with it, or with one another."""
    decoys, taken = [], _names(microbe)
    for other in others:
        if not (_names(other) & taken or _facts(other) & _facts(microbe)):
            decoys.append(other.id)
            taken |= _names(other)
        if len(decoys) == MOST_CHOICES - 1:
            break
    return decoys


def _gives_itself_away(microbe: Card) -> bool:
    told = {word[:STEM] for fact in _facts(microbe) for word in _words(fact)}
    for name in (*_names(microbe), microbe.scientific_name):
        words = _words(name)
        telling = [word for word in words if len(word) >= SHORTEST_WORD] or words
        # A short name also hides in its plural.
        if any(each.startswith(word[:STEM]) for word in telling for each in told):
            return True
    return False


def _names(card: Card) -> set[str]:
    return {name.casefold() for name in (card.name_en, card.name_fr) if name}


def _facts(card: Card) -> set[str]:
    return {fact.casefold() for fact in (card.fact_en, card.fact_fr) if fact}


def _words(text: str) -> list[str]:
    letters = unicodedata.normalize("NFKD", text.casefold())
    return re.findall(r"\w+", "".join(each for each in letters if not unicodedata.combining(each)))

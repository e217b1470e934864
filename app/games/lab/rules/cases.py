"""Keeping count of each seat's dealings with each microbe, and writing them up as notes."""

from collections.abc import Iterator

from app.games.interface import Seat
from app.games.lab.components import Card, CardId, Deck
from app.games.lab.events import Verdict
from app.games.lab.notes import AnswerNote, MicrobeNote, Named, Notes, Topic, TryNote
from app.games.lab.rules.questions import right_answer
from app.games.lab.state import MOST_CARDS_IN_A_CASE, MOST_CASES, Case, State


def case_of(state: State, seat: Seat, microbe: CardId) -> Case:
    """Past the ceiling it is a loose one, so what is written there is forgotten."""
    cases = state.players[seat].cases
    if microbe not in cases and len(cases) >= MOST_CASES:
        return Case()
    return cases.setdefault(microbe, Case())


def note_try(case: Case, card: CardId, verdict: Verdict | None) -> None:
    """With no verdict, the card has worked."""
    if len(case.worked + case.missed + case.blocked) >= MOST_CARDS_IN_A_CASE:
        return
    if verdict is None:
        case.worked += (card,)
    elif verdict is Verdict.BLOCKED:
        case.blocked += (card,)
    else:
        case.missed += (card,)


def notes_of(deck: Deck, state: State, seat: Seat) -> Notes:
    cases = state.players[seat].cases
    answers = list(_answers(deck, state, seat))
    microbes = []
    for id_ in sorted({*cases, *(microbe for microbe, _ in answers)}):
        microbe, case = deck.card[id_], cases.get(id_, Case())
        assert microbe.type is not None
        tried = tuple(
            TryNote(
                _named(deck.card[card]),
                worked=case.worked.count(card),
                missed=case.missed.count(card),
                blocked=case.blocked.count(card),
            )
            for card in sorted({*case.worked, *case.missed, *case.blocked})
        )
        asked = tuple(answer for about, answer in answers if about == id_)
        microbes.append(
            MicrobeNote(
                _named(microbe), microbe.type, case.met, case.cured, case.failed, tried, asked
            )
        )
    return Notes(state.learning, tuple(microbes))


def _answers(deck: Deck, state: State, seat: Seat) -> Iterator[tuple[CardId, AnswerNote]]:
    if state.quiz is None:
        return
    answers = state.quiz.papers[seat].answers
    for number, question in enumerate(state.quiz.questions):
        topic = question.topic
        expected = _choice(deck, topic, right_answer(topic, deck.card[question.microbe]))
        given = _choice(deck, topic, answers[number]) if number < len(answers) else None
        right = None if given is None else given == expected
        yield question.microbe, AnswerNote(topic, expected, given, right)


def _choice(deck: Deck, topic: Topic, choice: str) -> Named:
    return _named(deck.card[choice]) if topic is Topic.FACT else Named(choice, "", "")


def _named(card: Card) -> Named:
    return Named(card.id, card.name_en or card.name_fr, card.name_fr or card.name_en)

"""Counting Le Lab's cards, against the deck that the table plays with."""

from collections import Counter
from itertools import chain

from app.games.census import (
    check_count,
    check_counts,
    check_distinct,
    check_fields,
    check_known,
    check_next_step,
    check_range,
)
from app.games.lab.components import Category, Deck, MicrobeType
from app.games.lab.notes import Topic
from app.games.lab.rules.questions import MOST_CHOICES, NO, PLAN, YES, right_answer
from app.games.lab.state import (
    COMPLICATIONS_PER_INFECTION,
    CURE_TO_WIN,
    LOWEST_TARGET,
    MOST_CARDS_IN_A_CASE,
    MOST_CASES,
    MOST_MINUTES,
    Chore,
    Quiz,
    State,
    Step,
)

STEPS = frozenset(Step)
TASKS = STEPS | frozenset(Chore)
FIGHTING = (Step.FIGHT, Step.HELP, Step.REACT)
HIGHEST_THRESHOLD = 10


def check_pieces(deck: Deck, state: State) -> None:
    players = state.players
    seats = range(len(players))
    check_fields(state, seat=seats, card=deck.card, character=deck.character, task=TASKS)

    infections = chain(
        state.infections.pile,
        state.infections.discards,
        state.round_hand,
        state.faced,
        *(player.factors for player in players),
    )
    check_counts("infections", Counter(infections), {c.id: c.count for c in deck.infections})
    treatments = chain(
        state.treatments.pile,
        state.treatments.discards,
        state.spent,
        *(player.hand for player in players),
    )
    check_counts("treatments", Counter(treatments), {c.id: c.count for c in deck.treatments})
    check_distinct("characters", [player.character for player in players if player.character])
    check_distinct("eliminated", state.eliminated)

    check_range("threshold", state.threshold, HIGHEST_THRESHOLD, 1)
    check_range("target", state.target, CURE_TO_WIN, LOWEST_TARGET)
    check_range("minutes", state.minutes, MOST_MINUTES)
    _check_lesson(deck, state)
    for player in players:
        check_range("players/cure", player.cure, state.target)
        check_range("players/infection", player.infection, state.threshold)
        check_range("players/complication", player.complication, COMPLICATIONS_PER_INFECTION - 1)
    if fight := state.fight:
        microbes = [card for card in state.faced if deck.card[card].category is Category.MICROBE]
        check_known("fight/microbe", fight.microbe, microbes)
        for laid in (*fight.cards, *fight.schemes):
            check_known("fight/cards", laid.card, state.spent)
    check_next_step(_next_step_fits(state))


def _check_lesson(deck: Deck, state: State) -> None:
    microbes = {card.id for card in deck.infections if card.category is Category.MICROBE}
    for met in state.met:
        check_known("met/card", met.card, microbes)
    for player in state.players:
        check_range("players/cases", len(player.cases), MOST_CASES)
        for microbe, case in player.cases.items():
            check_known("players/cases", microbe, microbes)
            tried = case.worked + case.missed + case.blocked
            check_range("players/cases", len(tried), MOST_CARDS_IN_A_CASE)
    if state.quiz:
        check_count("quiz/papers", len(state.quiz.papers), len(state.players))
        _check_quiz(deck, state.quiz, microbes)


def _check_quiz(deck: Deck, quiz: Quiz, microbes: set[str]) -> None:
    check_range("quiz/questions", len(quiz.questions), len(PLAN), 1)
    known = {Topic.TYPE: {kind.value for kind in MicrobeType}, Topic.FACT: microbes}
    for question in quiz.questions:
        topic, choices = question.topic, question.choices
        check_known("quiz/microbe", question.microbe, microbes)
        check_range("quiz/choices", len(choices), MOST_CHOICES)
        check_distinct("quiz/choices", choices)
        check_known("quiz/choices", right_answer(topic, deck.card[question.microbe]), choices)
        for choice in choices:
            check_known("quiz/choices", choice, known.get(topic, (YES, NO)))
    for paper in quiz.papers:
        check_range("quiz/at", paper.at, len(quiz.questions) - 1)
        check_range("quiz/answers", len(paper.answers), paper.at + 1, paper.at)
        for answer, question in zip(paper.answers, quiz.questions, strict=False):
            check_known("quiz/answers", answer, question.choices)


def _next_step_fits(state: State) -> bool:
    tasks = [task.do for task in state.agenda]
    if state.quiz or Step.QUIZ in tasks:
        sitting = state.quiz and not all(paper.done for paper in state.quiz.papers)
        return bool(state.ending) and tasks == ([Step.QUIZ] if sitting else [])
    if state.ending or not state.agenda:
        return bool(state.ending) and not state.agenda
    step = state.agenda[-1].do
    if step in FIGHTING:
        return state.fight is not None
    if step in (Step.CHOOSE_DONOR, Step.DONATE):
        return bool(state.dying)
    if step == Step.TARGET:
        return bool(state.faced)
    if step == Step.TRIM:
        return bool(state.eliminated)
    return step in STEPS

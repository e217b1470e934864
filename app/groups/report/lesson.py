"""A class's report: the seats' notes, summed up by pupil and by subject."""

import logging
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar

import msgspec
from msgspec.structs import astuple, replace

from app.games.reporting import Finding, Headings, Reporting, Try
from app.groups.report.tables import bot_percent, is_a_person, name_of
from app.i18n.catalogues import Language
from app.storage.records import SeatResult

log = logging.getLogger(__name__)

T = TypeVar("T", str, tuple[str, str, str])


class Totals(msgspec.Struct, frozen=True):
    met: int
    solved: int
    failed: int
    tried: int
    missed: int
    answered: int
    right: int


class Pupil(msgspec.Struct, frozen=True):
    member: str | None
    name: str
    tables: list[int]
    bot_percent: int | None
    totals: Totals
    subjects: list[Finding]


class WrongCard(msgspec.Struct, frozen=True):
    card: str
    pupils: list[str]


class WrongAnswer(msgspec.Struct, frozen=True):
    question: str
    expected: str
    given: str
    pupils: list[str]


class Subject(msgspec.Struct, frozen=True):
    id: str
    name: str
    kind: str
    totals: Totals
    met_by: list[str]
    concerned: int
    """How many pupils met it, tried a card on it or answered a question on it."""
    mistaken: int
    """How many of those tried a wrong card or gave a wrong answer."""
    wrong_cards: list[WrongCard]
    wrong_answers: list[WrongAnswer]


class Lesson(msgspec.Struct, frozen=True):
    learning: bool
    headings: Headings
    pupils: list[Pupil]
    subjects: list[Subject]
    """What most needs going over again comes first."""


def totals_of(findings: Sequence[Finding]) -> Totals:
    tries = [each for finding in findings for each in finding.tried]
    marks = [each.right for finding in findings for each in finding.answers]
    return Totals(
        met=sum(finding.met for finding in findings),
        solved=sum(finding.solved for finding in findings),
        failed=sum(finding.failed for finding in findings),
        tried=sum(each.worked + each.missed + each.blocked for each in tries),
        missed=sum(each.missed for each in tries),
        answered=len(marks) - marks.count(None),
        right=marks.count(True),
    )


def sum_up(
    reporting: Reporting,
    seats: Iterable[tuple[int, SeatResult]],
    names: Mapping[str, str],
    language: Language,
) -> Lesson | None:
    """`seats` come with their tables' numbers. None if no person's seat has notes."""
    held: dict[str | None, list[tuple[int, SeatResult, Sequence[Finding]]]] = defaultdict(list)
    learning = False
    for table, seat in seats:
        if not (is_a_person(seat) and seat.notes):
            continue
        try:
            findings = reporting.read(seat.notes, language)
        except msgspec.DecodeError:
            log.warning("A report leaves out a seat whose notes cannot be read")
            continue
        learning |= findings.learning
        held[seat.member or seat.guest].append((table, seat, findings.subjects))
    if not held:
        return None
    pupils = [_pupil(own, names, language) for own in held.values()]
    pupils.sort(key=lambda pupil: _alphabetical(pupil.name))
    headings = Headings(*map(language.gettext, astuple(reporting.headings)))
    return Lesson(learning, headings, pupils, _subjects(pupils))


def _pupil(
    own: Sequence[tuple[int, SeatResult, Sequence[Finding]]],
    names: Mapping[str, str],
    language: Language,
) -> Pupil:
    """Someone may have held several seats."""
    merged: dict[str, Finding] = {}
    for _, _, findings in own:
        for new in findings:
            merged[new.id] = _merge(merged[new.id], new) if new.id in merged else new
    subjects = sorted(merged.values(), key=lambda f: (-_mistakes(f), _alphabetical(f.name)))
    seats = [seat for _, seat, _ in own]
    return Pupil(
        member=seats[0].member,
        name=name_of(seats[0], names, language),
        tables=sorted({table for table, _, _ in own}),
        bot_percent=bot_percent(seats),
        totals=totals_of(subjects),
        subjects=subjects,
    )


def _merge(one: Finding, other: Finding) -> Finding:
    tried: dict[str, Try] = {}
    for new in (*one.tried, *other.tried):
        old = tried.get(new.card, Try(new.card, 0, 0, 0))
        tried[new.card] = Try(
            new.card, old.worked + new.worked, old.missed + new.missed, old.blocked + new.blocked
        )
    return replace(
        one,
        met=one.met + other.met,
        solved=one.solved + other.solved,
        failed=one.failed + other.failed,
        tried=tuple(tried.values()),
        answers=one.answers + other.answers,
    )


def _subjects(pupils: Iterable[Pupil]) -> list[Subject]:
    dealings: dict[str, list[tuple[str, Finding]]] = defaultdict(list)
    for pupil in pupils:
        for finding in pupil.subjects:
            if finding.met or finding.tried or any(a.right is not None for a in finding.answers):
                dealings[finding.id].append((pupil.name, finding))

    # A failure may be the fault of the cards in hand, so it only parts subjects that are level.
    def urgency(subject: Subject) -> tuple[float, float, int, str]:
        share = subject.mistaken / subject.concerned
        return -subject.mistaken, -share, -subject.totals.failed, _alphabetical(subject.name)

    return sorted(map(_subject, dealings.values()), key=urgency)


def _subject(dealings: Sequence[tuple[str, Finding]]) -> Subject:
    cards: dict[str, list[str]] = defaultdict(list)
    answers: dict[tuple[str, str, str], list[str]] = defaultdict(list)
    for name, finding in dealings:
        for card in {each.card for each in finding.tried if each.missed}:
            cards[card].append(name)
        for answer in {each for each in finding.answers if each.right is False}:
            answers[answer.question, answer.expected, answer.given or ""].append(name)
    first = dealings[0][1]
    return Subject(
        id=first.id,
        name=first.name,
        kind=first.kind,
        totals=totals_of([finding for _, finding in dealings]),
        met_by=[name for name, finding in dealings if finding.met],
        concerned=len(dealings),
        mistaken=sum(_mistakes(finding) > 0 for _, finding in dealings),
        wrong_cards=[WrongCard(card, cards[card]) for card in _commonest_first(cards)],
        wrong_answers=[WrongAnswer(*key, answers[key]) for key in _commonest_first(answers)],
    )


def _commonest_first(made_by: Mapping[T, Sequence[str]]) -> list[T]:
    return sorted(made_by, key=lambda mistake: (-len(made_by[mistake]), mistake))


def _mistakes(finding: Finding) -> int:
    wrong_answers = sum(answer.right is False for answer in finding.answers)
    return wrong_answers + sum(each.missed for each in finding.tried)


def _alphabetical(name: str) -> str:
    """Élise goes before Eva, and not after Zoé."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))

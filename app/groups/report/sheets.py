"""A class's report as the sheets of a spreadsheet."""

from collections.abc import Callable

from msgspec.structs import astuple

from app.decks.exports import Rows, Value
from app.games.reporting import Finding, Try
from app.games.words import N_
from app.groups.report.lesson import Lesson, Pupil, totals_of
from app.i18n.catalogues import Language

_PUPIL = (N_("Pupil"), N_("Table"), N_("Moves by a bot (%)"))
_TRIES = (N_("Cards tried"), N_("Wrong cards"), N_("Questions answered"), N_("Right answers"))
_MISTAKES = (N_("Cards that missed"), N_("Wrong answers"))
_CLASS = (N_("Pupils concerned"), N_("Pupils who made a mistake"))
_MET_BY, _WORKED = N_("Met by"), N_("Cards that worked")
_BY_PUPIL, _DETAILS = N_("By pupil"), N_("Details")


def all_sheets(lesson: Lesson, language: Language) -> dict[str, Rows]:
    return {
        language.gettext(_BY_PUPIL): _by_pupil(lesson, language),
        lesson.headings.by_subject: _by_subject(lesson, language),
        **details_sheet(lesson, language),
    }


def details_sheet(lesson: Lesson, language: Language) -> dict[str, Rows]:
    """A row for each pupil and subject, from which the other sheets can be worked out."""
    header = [
        *map(language.gettext, _PUPIL),
        lesson.headings.subject,
        lesson.headings.kind,
        *_totals_header(lesson, language),
        *map(language.gettext, (_WORKED, *_MISTAKES)),
    ]
    rows = [
        [
            *_pupil_cells(pupil),
            finding.name,
            finding.kind,
            *astuple(totals_of([finding])),
            _cards(finding, lambda each: each.worked),
            _cards(finding, lambda each: each.missed),
            " | ".join(f"{a.question} {a.given}" for a in finding.answers if a.right is False),
        ]
        for pupil in lesson.pupils
        for finding in pupil.subjects
    ]
    return {language.gettext(_DETAILS): [header, *rows]}


def _by_pupil(lesson: Lesson, language: Language) -> Rows:
    header = [*map(language.gettext, _PUPIL), *_totals_header(lesson, language)]
    return [header, *([*_pupil_cells(pupil), *astuple(pupil.totals)] for pupil in lesson.pupils)]


def _by_subject(lesson: Lesson, language: Language) -> Rows:
    header = [
        lesson.headings.subject,
        lesson.headings.kind,
        *map(language.gettext, _CLASS),
        *_totals_header(lesson, language),
        *map(language.gettext, (*_MISTAKES, _MET_BY)),
    ]
    rows: Rows = [
        [
            subject.name,
            subject.kind,
            subject.concerned,
            subject.mistaken,
            *astuple(subject.totals),
            " | ".join(_times(each.card, len(each.pupils)) for each in subject.wrong_cards),
            " | ".join(
                _times(f"{each.question} {each.given}", len(each.pupils))
                for each in subject.wrong_answers
            ),
            " | ".join(subject.met_by),
        ]
        for subject in lesson.subjects
    ]
    return [header, *rows]


def _totals_header(lesson: Lesson, language: Language) -> list[str]:
    """In the order of the fields of `Totals`."""
    headings = lesson.headings
    return [headings.met, headings.solved, headings.failed, *map(language.gettext, _TRIES)]


def _pupil_cells(pupil: Pupil) -> list[Value]:
    tables = pupil.tables[0] if len(pupil.tables) == 1 else " | ".join(map(str, pupil.tables))
    return [pupil.name, tables, pupil.bot_percent]


def _cards(finding: Finding, count: Callable[[Try], int]) -> str:
    return " | ".join(_times(each.card, count(each)) for each in finding.tried if count(each))


def _times(text: str, count: int) -> str:
    return text if count == 1 else f"{text} ({count})"

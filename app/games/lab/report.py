"""A seat's stored notes, put into a reader's words for a class's report."""

import msgspec

from app.games.lab.notes import AnswerNote, MicrobeNote, Named, Notes, Topic
from app.games.lab.rules.questions import NO, YES
from app.games.lab.spreadsheet.fields import TYPE_NAMES
from app.games.reporting import Answer, Finding, Findings, Headings, Reader, Reporting, Try
from app.games.words import N_

_QUESTIONS = {
    Topic.TYPE: N_("What type of microbe is it?"),
    Topic.VACCINE: N_("Does a vaccine work against it?"),
    Topic.MEDICINE: N_("Does a medicine work against it?"),
    Topic.FACT: N_("Which card does its fact come from?"),
}
_CHOICES = {YES: N_("Yes"), NO: N_("No")} | {kind.value: name for kind, name in TYPE_NAMES.items()}


def read_notes(stored: str, reader: Reader) -> Findings:
    notes = msgspec.json.decode(stored, type=Notes)
    return Findings(notes.learning, tuple(_finding(note, reader) for note in notes.microbes))


def _finding(note: MicrobeNote, reader: Reader) -> Finding:
    return Finding(
        id=note.microbe.id,
        name=_name(note.microbe, reader),
        kind=reader.gettext(TYPE_NAMES[note.type]),
        met=note.met,
        solved=note.cured,
        failed=note.failed,
        tried=tuple(Try(_name(t.card, reader), t.worked, t.missed, t.blocked) for t in note.tried),
        answers=tuple(_answer(answer, reader) for answer in note.answers),
    )


def _answer(note: AnswerNote, reader: Reader) -> Answer:
    def choice(named: Named) -> str:
        if note.topic is Topic.FACT:
            return _name(named, reader)
        return reader.gettext(_CHOICES.get(named.id, named.id))

    given = None if note.given is None else choice(note.given)
    return Answer(reader.gettext(_QUESTIONS[note.topic]), choice(note.expected), given, note.right)


def _name(card: Named, reader: Reader) -> str:
    return card.name_fr if reader.code.partition("-")[0] == "fr" else card.name_en


REPORTING = Reporting(
    read_notes,
    Headings(
        subject=N_("Microbe"),
        by_subject=N_("By microbe"),
        kind=N_("Microbe type"),
        met=N_("Fights"),
        solved=N_("Cures"),
        failed=N_("Failures"),
    ),
)

"""A meeting's report."""

import csv
import io
from types import SimpleNamespace

import pytest
from msgspec.json import encode
from msgspec.structs import astuple
from python_calamine import CalamineWorkbook

from app.games.lab import GAME
from app.games.lab.moves import Answer
from app.groups.report.lesson import sum_up
from app.groups.report.tables import compare_seats, describe_table
from app.i18n.catalogues import languages
from app.storage.groups.played import PlayedTable
from tests.games.lab.positions import A, at_the_quiz
from tests.groups.kit import Club, refusal
from tests.groups.played import microbe, result, seat, store_meeting
from tests.support.clients import Visitor
from tests.support.meetings import Lesson

ENGLISH, FRENCH = languages()["en"], languages()["fr"]
NAMES = {name: name for name in ("Ann", "Bob", "Éva", "Zoé")}
ANTIBIOTIC = "medicine_bacterium"


def lesson_of(*seats, language=ENGLISH):
    return sum_up(GAME.reporting, [(1, each) for each in result(*seats).seats], NAMES, language)


def compared(*results):
    played = [PlayedTable(number, None, each) for number, each in enumerate(results, 1)]
    return compare_seats(describe_table(table, GAME, NAMES, ENGLISH) for table in played)


def test_what_most_pupils_got_wrong_comes_first_with_its_commonest_mistake():
    lesson = lesson_of(
        seat("Zoé", 0, microbe("measles", missed=("biocide", ANTIBIOTIC), called=["bacterium"])),
        seat("Éva", 0, microbe("measles", met=0, missed=(ANTIBIOTIC,)), microbe("plague", 3, 0, 3)),
        seat("Ann", 0, microbe("cholera", missed=("biocide",) * 9), microbe("measles", cured=1)),
    )

    assert [pupil.name for pupil in lesson.pupils] == ["Ann", "Éva", "Zoé"]
    assert [(s.id, s.mistaken, s.concerned) for s in lesson.subjects] == [
        ("measles", 2, 3),
        ("cholera", 1, 1),
        ("plague", 0, 1),
    ]
    measles = lesson.subjects[0]
    assert measles.met_by == ["Ann", "Zoé"]
    assert [each.pupils for each in measles.wrong_cards] == [["Éva", "Zoé"], ["Zoé"]]
    assert [astuple(each) for each in measles.wrong_answers] == [
        ("What type of microbe is it?", "Virus", "Bacterium", ["Zoé"])
    ]


def test_neither_a_blocked_card_nor_an_unanswered_question_nor_a_bots_seat_is_a_mistake():
    lesson = lesson_of(
        seat("Ann", 0, microbe("measles", blocked=("vaccine",), called=[None, "virus"])),
        seat("Bob", 0, microbe("measles", met=0, called=[None])),
        seat(None, 0, microbe("measles", missed=("biocide",))),
    )

    (measles,) = lesson.subjects
    assert (measles.mistaken, measles.concerned, measles.met_by) == (0, 1, ["Ann"])
    assert (measles.totals.answered, measles.totals.right, len(lesson.pupils)) == (1, 1, 2)


def test_a_pupils_seats_are_added_up_and_a_bots_help_is_told_if_it_was_much():
    missed = microbe("measles", missed=("biocide",))
    ann, bob = lesson_of(
        seat("Ann", 0, missed, bot_moves=20), seat("Ann", 0, missed), seat("Bob", bot_moves=1)
    ).pupils

    assert (ann.bot_percent, bob.bot_percent) == (50, None)
    assert [(s.met, [each.missed for each in s.tried]) for s in ann.subjects] == [(2, [2])]


def test_notes_as_they_were_first_stored_are_read_and_damaged_ones_are_left_out():
    stored = """{"learning": true, "microbes": [{"type": "virus", "met": 2, "cured": 1, "failed": 1,
        "microbe": {"id": "m", "name_en": "Flu", "name_fr": "Grippe"},
        "tried": [{"card": {"id": "c", "name_en": "Soap", "name_fr": "Savon"},
            "worked": 1, "missed": 2, "blocked": 3}],
        "answers": [{"topic": "vaccine", "expected": {"id": "yes", "name_en": "", "name_fr": ""},
            "given": {"id": "no", "name_en": "", "name_fr": ""}, "right": false}]}]}"""

    seats = seat("Ann") | {"notes": stored}, seat("Bob") | {"notes": "{"}
    (ann,) = lesson_of(*seats, language=FRENCH).pupils

    (flu,) = ann.subjects
    assert astuple(ann.totals) == (2, 1, 1, 6, 2, 1, 0)
    assert (flu.name, flu.tried[0].card, flu.answers[0].given) == ("Grippe", "Savon", "Non")


def test_the_notes_that_the_rules_keep_reach_the_report():
    game = at_the_quiz()
    game.play(A, Answer(game.view(A).quiz.questions[0].choices[0]))

    notes = encode(game.rules.notes(game.state, A)).decode()
    (ann,) = lesson_of(seat("Ann") | {"notes": notes}).pupils

    answers = [answer for subject in ann.subjects for answer in subject.answers]
    assert (len(answers), ann.totals.answered) == (5, 1)
    assert all(answer.expected for answer in answers)


def test_people_are_compared_with_those_in_the_same_seat_at_a_table_of_the_same_size():
    seats = compared(
        result(seat("Ann", 3), seat(None, 9)),
        result(seat("Bob", 8), seat("Éva", 2)),
        result(seat("Zoé", 5), seat(None), seat(None)),
    )

    assert [
        (s.of, s.seat, s.mean, [(c.player.name, c.player.place, c.difference) for c in s.players])
        for s in seats
    ] == [
        (2, 0, 5.5, [("Bob", 1, 2.5), ("Ann", 2, -2.5)]),
        (2, 1, 2, [("Éva", 2, None)]),
        (3, 0, 5, [("Zoé", 1, None)]),
    ]
    assert compared(result(seat("Ann", 3), seat("Bob", 8))) == []


@pytest.fixture(scope="module")
def past(server):
    club = Club(Visitor(server, "Teacher"))
    ann, _ = club.gather("Ann", "=1+1")
    first, second = (club.member(name)["id"] for name in ("Ann", "=1+1"))
    played = result(
        seat(first, 4, microbe("measles", cured=1, worked=("vaccine",))),
        seat(second, 2, microbe("plague", failed=1, missed=("biocide", "biocide"))),
        seat(None, 1),
    )
    path = f"/meetings/{store_meeting(server, club.id, [played, None])}/report"
    return SimpleNamespace(club=club, ann=ann, path=path)


def test_every_member_reads_the_results_and_a_pupil_only_her_own_notes(past):
    whole = past.club.ask("GET", past.path).json()
    own = past.club.ask("GET", past.path, past.ann)

    assert [(t["room"], t["status"]) for t in whole["tables"]] == [
        (None, "played_out"),
        (None, "no_result"),
    ]
    assert [player["name"] for player in whole["tables"][0]["players"]] == ["Ann", "=1+1", "Bot"]
    assert [pupil["name"] for pupil in whole["lesson"]["pupils"]] == ["=1+1", "Ann"]
    assert own.json()["tables"] == whole["tables"]
    assert [pupil["name"] for pupil in own.json()["lesson"]["pupils"]] == ["Ann"]
    assert "plague" not in own.text


def test_a_report_is_refused_outside_its_group_and_its_files_to_pupils(past, server):
    other = Club(Visitor(server, "Stranger"))

    assert refusal(past.club.ask("GET", past.path, other.founder)) == "not_member"
    assert refusal(other.ask("GET", past.path)) == "no_meeting"
    assert refusal(past.club.ask("GET", "/meetings/%00/report")) == "no_meeting"
    assert refusal(past.club.ask("GET", f"{past.path}.csv", past.ann)) == "not_organiser"


def test_the_files_are_in_the_readers_language_and_names_stay_text(past):
    def download(extension):
        path = f"{past.club.path}{past.path}.{extension}"
        return past.club.founder.request("GET", path, {"Accept-Language": "fr"}).content

    header, first, _ = csv.reader(io.StringIO(download("csv").decode("utf-8-sig")), delimiter=";")
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(download("xlsx")))

    row = dict(zip(header, first, strict=True))
    assert (row["Élève"], row["Microbe"], row["Échecs"]) == ("'=1+1", "Peste", "1")
    assert row["Cartes sans effet"] == "Biocide (2)"
    assert workbook.sheet_names == ["Par élève", "Par microbe", "Détails"]
    by_pupil = workbook.get_sheet_by_index(0, load_merged_cells=False)
    assert by_pupil.to_python()[1] == ["=1+1", 1, "", 1, 0, 1, 2, 2, 0, 0]


def test_with_the_same_deal_a_player_learns_nothing_of_another_table_until_all_finish(server):
    lesson = Lesson(server, deal="secret")
    club = Club(lesson.teacher, group_id=lesson.id)
    finished, co_organiser, playing, _, idle = lesson.pupils
    club.revise("Our Pupil 1", role="organiser").raise_for_status()

    def report(reader):
        return club.ask("GET", f"/meetings/{lesson.id}/report", reader).json()

    for room in lesson.rooms:
        lesson.teacher.do(room, "start")
    lesson.teacher.do(lesson.rooms[0], "end_now")

    readers = (lesson.teacher, finished, co_organiser, playing, idle)
    assert [[t["number"] for t in report(r)["tables"]] for r in readers] == [
        [1, 2],
        [1],
        [1],
        [],
        [],
    ]
    assert report(finished)["withheld"]
    assert refusal(club.ask("GET", f"/meetings/{lesson.id}/report.csv")) == "no_class_report"

    lesson.teacher.do(lesson.rooms[1], "end_now")

    opened = report(idle)
    assert [(t["room"], t["status"]) for t in opened["tables"]] == [
        (room, "cut_short") for room in lesson.rooms
    ]
    assert [[c["table"] for c in s["players"]] for s in opened["seats"]] == [[1, 2], [1, 2]]

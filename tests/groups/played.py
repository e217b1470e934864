"""Results and meetings made up for a report, and put straight into a server's database."""

import secrets
import time

from msgspec.json import encode

from app.games.lab.components import DECK
from app.games.lab.notes import AnswerNote, MicrobeNote, Named, Notes, Topic, TryNote
from app.storage import tables
from app.storage.engine import connect
from app.storage.records import Result, SeatResult
from app.storage.results import insert_result


def named(card):
    return Named(card, DECK.card[card].name_en, DECK.card[card].name_fr)


def microbe(card, met=1, cured=0, failed=0, worked=(), missed=(), blocked=(), called=()):
    """`called` lists the answers given on its type, with None for one left unanswered."""
    kind = DECK.card[card].type
    tried = [
        TryNote(named(each), worked.count(each), missed.count(each), blocked.count(each))
        for each in sorted({*worked, *missed, *blocked})
    ]
    answers = [
        AnswerNote(
            Topic.TYPE, Named(kind, "", ""), given and Named(given, "", ""), given and given == kind
        )
        for given in called
    ]
    return MicrobeNote(named(card), kind, met, cured, failed, tuple(tried), tuple(answers))


def seat(member, score=0, *microbes, bot_moves=0):
    """A bot's, if `member` is None."""
    notes = encode(Notes(True, microbes)).decode()
    bot = None if member else "basic"
    return {"member": member, "bot": bot, "score": score, "bot_moves": bot_moves, "notes": notes}


def result(*seats, game="lab", reason="last_round", room=None, **all_seats):
    scores = [each["score"] for each in seats]
    rows = []
    for number, each in enumerate(seats):
        place = 1 + sum(score > each["score"] for score in scores)
        fields = each | {"place": place, "won": place == 1, "moves": 20} | all_seats
        rows.append(SeatResult(number, None, **fields))
    return Result(room or secrets.token_hex(8), game, "{}", reason, time.time(), rows)


def store_meeting(server, group_id, results, same_deal=False):
    """Its rooms are gone. A None among `results` is a table that left none."""
    meeting = {"id": secrets.token_hex(8), "group": group_id, "game": results[0].game, "seats": 5}
    meeting |= {"options": "{}", "same_deal": same_deal, "chat": True, "created_at": time.time()}
    engine = connect(server.database)
    with engine.begin() as db:
        db.execute(tables.meetings.insert(), meeting)
        for number, each in enumerate(results, 1):
            room = each.room if each else secrets.token_hex(8)
            row = {"room": room, "meeting": meeting["id"], "number": number}
            db.execute(tables.meeting_tables.insert(), row)
            if each:
                insert_result(db, each)
    engine.dispose()
    return meeting["id"]

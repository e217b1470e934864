import pytest

from app.games.registry import GAMES
from app.rooms.handlers.decide import NothingChanged
from app.rooms.handlers.draft import CLOCK
from app.rooms.model.commands import PassHost, SeatMember, SetMeeting, Unseat
from tests.rooms.meetings.table import STRANGER, TEACHER, MeetingTable

PUERTO_RICO = GAMES["puerto_rico"]


def holders(table):
    return [seat.guest or seat.bot for seat in table.state.seats]


def test_pupils_and_strangers_cannot_take_the_table_over():
    table = MeetingTable(PUERTO_RICO, bots=1, start=False)
    for kind in ("start", "configure", "lock"):
        assert table.refusal(0, kind) == "not_host"
    assert table.refusal(0, "leave", seat=0) == "not_organiser"
    table.send(TEACHER, "configure", seats=5)
    assert table.refusal(STRANGER, "sit") == table.refusal(0, "sit", seat=4) == "at_meeting"
    with pytest.raises(NothingChanged):
        table.submit(PassHost("a", "guest0"), CLOCK)

    table.send(TEACHER, "lock")
    table.send(TEACHER, "start")
    assert table.refusal(0, "vote_end") == "at_meeting"
    assert table.refusal(0, "pause") == table.refusal(0, "end_now") == "not_organiser"
    assert table.refusal(0, "hand_over", seat=3, to="bot", level="basic") == "not_organiser"
    table.send(TEACHER, "pause")
    assert table.refusal(0, "resume") == "not_organiser"


def test_with_the_chat_off_only_organisers_speak():
    table = MeetingTable(PUERTO_RICO)
    table.submit(SetMeeting("a", chat=False))

    assert table.refusal(0, "chat", text="Hi") == "chat_off"
    assert table.refusal(0, "announce", text="Hi") == "not_organiser"
    assert table.refusal(TEACHER, "announce", text=" ") == "empty_chat"
    table.send(TEACHER, "chat", text="Hi")
    table.send(TEACHER, "announce", text="Five minutes")
    assert (table.state.chat_lines, table.state.speakers) == (2, [])


def test_a_former_organiser_keeps_nothing():
    table = MeetingTable(PUERTO_RICO)
    table.send(TEACHER, "mute", guest="guest1")

    table.submit(SetMeeting("a", organisers=["guest1"]))

    assert table.refusal(TEACHER, "pause") == "not_organiser"
    assert (table.state.host, table.state.muted) == ("guest1", [])
    table.send(1, "pause")


@pytest.mark.parametrize("start", [False, True])
def test_a_latecomer_takes_a_bots_seat_and_an_unseated_member_leaves_one(start):
    table = MeetingTable(PUERTO_RICO, people=2, bots=1, start=start)

    table.submit(SeatMember("a", "late", "member9"))
    with pytest.raises(NothingChanged):
        table.submit(SeatMember("b", "late", "member9"))
    assert table.refused(SeatMember("c", "later", "member8")) == "table_full"
    table.submit(Unseat("d", "guest0"))

    assert holders(table) == ["basic", "guest1", "late"]
    assert table.head.members == {"guest1", "late"}
    assert table.state.meeting.members["late"] == "member9"
    assert ("guest0" in table.state.meeting.members) == start


def test_a_seat_that_a_bot_keeps_for_its_player_goes_only_to_their_new_guest():
    table = MeetingTable(PUERTO_RICO)
    table.send(0, "hand_over", seat=0, to="bot")
    table.send(TEACHER, "mute", guest="guest1")
    assert table.refused(SeatMember("a", "late", "member9")) == "table_full"

    table.submit(SeatMember("b", "new0", "member0"))
    table.submit(SeatMember("c", "new1", "member1"))

    assert holders(table) == ["new0", "new1", "guest2"]
    assert table.refusal(0, "reclaim", seat=0) == "no_claim"
    assert "new1" in table.state.muted


@pytest.mark.parametrize("game", GAMES)
def test_tables_of_one_deal_get_the_same_cards(game):
    one, same, other = (MeetingTable(GAMES[game], deal=deal).state.game for deal in "aab")
    assert one == same != other

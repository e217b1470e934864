"""Pupils who play a lesson of Le Lab by trial and error, through the API or on a phone."""

from app.web.http.caller import GUEST_COOKIE
from tests.browser import site
from tests.browser.tables import Seat
from tests.support.clients import Visitor, command, eventually

MISSES = ("wrong_microbe", "no_vaccine", "no_medicine")
TRIES_A_FIGHT = 2
# Nobody schemes, asks for help or leaves the quiz.
HABITS = ("answer", "next_question", "pass", "pick", "play", "give_up", "choose_target", "discard")


def choice(document):
    me = document["state"]["me"]
    tried = [each["card"] for each in me["tries"]]
    microbes = [each["card"] for each in me["prospects"]]

    def tempting(move):
        if move["type"] == "play":
            return len(tried) < TRIES_A_FIGHT and move["card"] not in tried
        if move["type"] == "pick" and microbes:
            return move["card"] in microbes
        return move["type"] in HABITS and not move.get("cards")

    moves = sorted(filter(tempting, document["legal"]), key=lambda m: HABITS.index(m["type"]))
    return (moves or document["legal"])[0]


class Pupil:
    def __init__(self, name, guest):
        self.name, self.guest = name, guest
        self.room = None

    def read(self):
        return self.guest.document(self.room)

    def act(self):
        """Make a move, if one is owed."""
        document = self.read()
        if document["owing"]:
            self.play(choice(document), document["decision"])
        return bool(document["owing"])

    def play(self, move, decision):
        message = command("move", move=move, decision=decision)

        def answered():
            response = self.guest.send(self.room, message)
            return response.status_code != 429 and response

        response = eventually(answered)
        # On a busy machine, a reaction window's clock may pass for them first.
        too_late = move["type"] == "pass" and response.status_code == 409
        assert response.is_success or too_late, response.text

    def tries(self):
        """The cards that they tried, each with the verdict that they were told."""
        seat = self.read()["you"]["seat"]
        events = self.guest.log(self.room)
        return [e for e in events if e["type"] == "card_tried" and e["seat"] == seat]

    def paper(self):
        return self.read()["state"]["quiz"]["questions"]


class PupilOnAPhone(Pupil):
    """Plays by taps, but for reaction windows, whose clock could take a button away."""

    def __init__(self, name, server, page):
        token = next(c["value"] for c in page.context.cookies() if c["name"] == GUEST_COOKIE)
        super().__init__(name, Visitor(server, Authorization=f"Bearer {token}"))
        self.page, self.seat = page, Seat(page)

    def play(self, move, decision):
        page, tap = self.page, self.seat.tap
        primary = page.locator(".prompt .primary")
        # Not the room's latest entry: a page is sent nothing of a neighbour's answer in the quiz.
        site.reach(page, self.guest.log(self.room)[-1]["seq"])
        match move:
            case {"type": "pick", "card": card}:
                tap(page.locator(f'button[data-thing="infection:{card}"]'))
                tap(primary)
            case {"type": "play", "card": card}:
                tap(page.locator(f'.lab-hand [data-thing$="/{card}"]'))
                tap(primary)
            case {"type": "give_up"}:
                tap(page.locator(".prompt-actions button").first)
                if self.seat.dialog.count():
                    tap(self.seat.dialog.locator(".primary"))
            case {"type": "choose_target", "seat": seat}:
                tap(page.locator(f'[data-thing="player:{seat}"]'))
            case {"type": "answer", "choice": answer}:
                tap(page.locator(f'[data-thing="choice:{answer}"]'))
            case {"type": "next_question" | "discard"}:
                tap(primary)
            case _:
                super().play(move, decision)


def play_on(table, until):
    """Let a table's pupils, listed by seat, play until its document meets a condition."""

    def reached():
        while not until(document := table[0].read()):
            moved = False
            for seat in document["waiting_for"]:
                moved |= table[seat].act()
            if not moved:
                return False
        return True

    eventually(reached)


def seating(club, pupils):
    """The tables at which they were dealt, each a list by seat."""
    tables = {}
    for pupil in pupils:
        pupil.room = club.document(pupil.guest)["table"]["room"]
        seat = pupil.read()["you"]["seat"]
        tables.setdefault(pupil.room, {})[seat] = pupil
    return [[table[seat] for seat in sorted(table)] for table in tables.values()]

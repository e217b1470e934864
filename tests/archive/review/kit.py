"""Games to review."""

from tests.browser.tables import Stage
from tests.games.pandemic import positions as pandemic
from tests.support.clients import Visitor, eventually

LAST_CURE_NEXT_DOOR = {"cured": (pandemic.BLUE, pandemic.YELLOW, pandemic.BLACK), "cards_left": 0}


def thrown_away(server):
    """A room, and the guest who ended their actions one city short of the last cure."""
    holder = pandemic.player(at="chicago", hand=pandemic.REDS[:5])
    state = pandemic.position(holder, pause_seconds=0, **LAST_CURE_NEXT_DOOR).state
    link, tokens = Stage(server, "pandemic").room(state, ("Ada", "Ben"))
    room, ada = link.rpartition("/")[2], Visitor(server, Authorization=f"Bearer {tokens['Ada']}")
    ada.token = tokens["Ada"]
    assert ada.document(room)["owing"] == [0]
    ada.do(room, "move", move={"type": "end_actions"})
    assert ada.document(room)["outcome"]["winners"] == []
    return room, ada


def review_of(visitor, room, **query):
    def answer():
        response = visitor.get(f"/api/rooms/{room}/review", **query).raise_for_status()
        return response.status_code == 200 and response.json()

    return eventually(answer)

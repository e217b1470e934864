"""The reference page names everything that a program can meet."""

from app.games.puerto_rico import GAME, view
from app.games.puerto_rico.state import Ending, Step
from tests.games.reference import documented_names, public_names

PARTS = (
    "View",
    "Prompt",
    "LoadOffer",
    "PlayerView",
    "Plot",
    "Lot",
    "RoleCard",
    "Ship",
    "ScoreLine",
)


def test_every_option_move_event_field_and_refusal_is_documented():
    names = public_names(GAME, *(getattr(view, part) for part in PARTS)) | {*Step, *Ending}

    assert {"too_dear", "ship_sailed", "use_wharf"} < names
    assert names - documented_names(GAME) == set()

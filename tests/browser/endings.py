"""Bringing a staged table to a real ending."""

import msgspec
from playwright.sync_api import expect

from tests.browser import prompts
from tests.support.clients import Visitor


def play_last_move(server, stage, page, tokens):
    """End the game that the page shows, whose players are `prompts.NAMES`."""
    state, seat, move = prompts.last_move(stage.game)
    stage.change(page, state)
    mover = Visitor(server, Authorization=f"Bearer {tokens[prompts.NAMES[seat]]}")
    room = page.url.rpartition("/")[2]
    decision = mover.document(room)["decision"]
    mover.do(room, "move", move=msgspec.to_builtins(move), decision=decision)
    expect(page.locator(".dialog.ending")).to_be_visible()

"""The daily deal, as a guest's program sees it."""

import time

from tests.support.services import PATIENCE

DAY_SECONDS = 24 * 3600


def wait_out_midnight():
    """A real server goes by the real date, which must not change in the middle of a test."""
    if (left := DAY_SECONDS - time.time() % DAY_SECONDS) < PATIENCE:
        time.sleep(left + 1)


def daily(guest, game="lab"):
    return guest.post(f"/api/games/{game}/daily", {}).raise_for_status().json()["id"]


def give_up(guest, game="lab"):
    room = daily(guest, game)
    guest.do(room, "vote_end", agree=True)
    return room


def results(guest, game="lab", **query):
    return guest.get(f"/api/games/{game}/daily", **query).raise_for_status().json()

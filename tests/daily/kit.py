"""The daily deal, as a guest's program sees it."""


def daily(guest, game="lab"):
    return guest.post(f"/api/games/{game}/daily", {}).raise_for_status().json()["id"]


def give_up(guest, game="lab"):
    room = daily(guest, game)
    guest.do(room, "vote_end", agree=True)
    return room


def results(guest, game="lab", **query):
    return guest.get(f"/api/games/{game}/daily", **query).raise_for_status().json()

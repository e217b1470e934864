"""The controls around any game's table: its menu, its banners and its lists of people."""

import uuid


def banner(seat):
    return seat.page.locator(".banners")


def answer_banner(seat, label):
    seat.tap(banner(seat).get_by_role("button", name=label))


def open_menu(seat):
    seat.tap(seat.page.get_by_role("button", name="Table", exact=True))


def from_menu(seat, *labels):
    """Open the Table menu and follow these buttons, each in the dialog that is then on top."""
    open_menu(seat)
    follow(seat, *labels)


def follow(seat, *labels):
    for label in labels:
        seat.dialog.last.get_by_role("button", name=label).click()


def badge(seat, number):
    return seat.page.locator(f'[data-badge="{number}"]').first


def log_lines(seat):
    return seat.page.locator(".log-line")


def send(page, kind, **fields):
    """A command from this page's guest that no button sends."""
    url = page.url.replace("/r/", "/api/rooms/") + "/commands"
    command = {"id": uuid.uuid4().hex, "type": kind, **fields}
    origin = page.url.split("/r/")[0]
    answer = page.request.post(url, data=command, headers={"Origin": origin})
    assert answer.ok, answer.text()

"""Playing at a table of cities and cubes by clicks, in any language."""

import re

from playwright.sync_api import expect

from tests.browser import tables

UNCOVERED = """(cities) => cities
    .filter((city) => {
        const { x, y, width, height } = city.querySelector(".disc").getBoundingClientRect();
        return city.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    })
    .map((city) => city.dataset.thing.split(":")[1])"""


class Seat(tables.Seat):
    def __init__(self, page):
        super().__init__(page)
        self.cards = page.locator(".tray .card")
        self.plans = page.locator(".plan-controls")

    def city(self, city):
        return self.page.locator(f'[data-thing="city:{city}"]')

    def tap_city(self, city):
        self.tap(self.city(city).locator(".disc"))

    def tap_card(self, card):
        self.tap(self.page.locator(f'.tray [data-thing$=":{card}"]'))

    def tap_pawn(self, seat):
        self.tap(self.page.locator(f'[data-thing="pawn:{seat}"]'))

    def use(self, label):
        """One of the buttons for sketches and proposed turns."""
        self.tap(self.plans.get_by_role("button", name=label))

    def hand(self):
        names = self.cards.evaluate_all("(cards) => cards.map((card) => card.dataset.thing)")
        return [re.split("[:/]", name)[1] for name in names]

    def cities_in_sight(self, selector):
        return self.page.locator(f".city{selector}").evaluate_all(UNCOVERED)

    def expect_in(self, city, text):
        """What a screen reader says of a city."""
        expect(self.city(city).locator("title")).to_contain_text(text)


class Stage(tables.Stage):
    seat_class = Seat


def answer(seat, random):
    """Do what the screen invites: go on, discard, treat, or travel."""
    page = seat.page
    onward = page.locator(".prompt").get_by_role("button", name=re.compile("^Continuer?$"))
    if onward.count():
        seat.tap(onward)
    elif not page.locator(".reach-action").count():
        seat.tap(seat.cards.first)
        seat.choose(re.compile("^(Discard|Défausser) "))
    elif page.locator(".treatable").count():
        seat.tap(page.locator(".treatable").first)
    elif cities := seat.cities_in_sight(".reach-action"):
        seat.tap_city(random.choice(cities))
        if seat.dialog.count():
            seat.tap(seat.dialog.locator(".primary"))
    else:
        seat.press(re.compile("End actions|Terminer"))
        seat.tap(seat.dialog.locator(".primary"))

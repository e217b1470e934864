"""Playing at a table of cities and cubes by clicks, in any language."""

from playwright.sync_api import expect

from tests.browser import tables

UNCOVERED = """(cities) => cities
    .filter((city) => {
        const { x, y, width, height } = city.querySelector(".disc").getBoundingClientRect();
        return city.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    })
    .map((city) => city.dataset.city)"""


class Seat(tables.Seat):
    def __init__(self, page):
        super().__init__(page)
        self.cards = page.locator(".tray .card")

    def city(self, city):
        return self.page.locator(f'[data-city="{city}"]')

    def tap_city(self, city):
        self.tap(self.city(city).locator(".disc"))

    def tap_card(self, card):
        self.tap(self.page.locator(f'.tray [data-card="{card}"]'))

    def tap_pawn(self, seat):
        self.tap(self.page.locator(f'[data-pawn="{seat}"]'))

    def hand(self):
        return self.cards.evaluate_all("(cards) => cards.map((card) => card.dataset.card)")

    def cities_in_sight(self, selector):
        return self.page.locator(f".city{selector}").evaluate_all(UNCOVERED)

    def expect_in(self, city, text):
        """What a screen reader says of a city."""
        expect(self.city(city).locator("title")).to_contain_text(text)


class Stage(tables.Stage):
    seat_class = Seat

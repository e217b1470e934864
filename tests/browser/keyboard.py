"""Someone with no mouse: they know controls by role and name, and get to them by pressing keys."""

import re

from playwright.sync_api import expect

from tests.browser import site

QUESTION, HAND, BOARD, TEXT_VIEW = (f"Alt+Shift+Digit{digit}" for digit in (1, 2, 3, 4))
MOST_PRESSES = 30
"""To get to any control. More would be a chore, and fails the test."""
AIM = "(controls) => (window.aim = controls).length"
# The prompt once it asks something of this player, or "over". Focus must be somewhere by then.
ASKED = """() => {
    if (document.querySelector(".dialog.ending")) return "over";
    if (document.querySelector("body[data-moving], dialog")) return null;
    const asked = document.querySelector(".prompt.mine .prompt-text")?.textContent;
    if (asked && !document.querySelector(":focus-visible")) throw new Error(`No focus: ${asked}`);
    return asked;
}"""


class Keyboard:
    def __init__(self, page):
        self.page = page
        self.dialog = page.get_by_role("dialog")

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def find(self, name, role="button"):
        """Controls whose name matches a regular expression."""
        return self.page.get_by_role(role, name=re.compile(name))

    def offers(self, name):
        return self.find(name).count() > 0

    def go_to(self, controls, key):
        """Press a key until one of the controls has the focus."""
        # Looking a role up is slow, so it is done once and not at each press.
        if not controls.evaluate_all(AIM):
            expect(controls.first).to_be_attached()
            controls.evaluate_all(AIM)
        for _ in range(MOST_PRESSES):
            if self.page.evaluate("aim.includes(document.activeElement)"):
                return
            self.press(key)
        raise AssertionError(f"{MOST_PRESSES} presses of {key} never got to {controls}")

    def use(self, name, key="ArrowRight", start=QUESTION):
        """Press a button on the table, setting out from one of the shortcuts."""
        self.press(start)
        self.go_to(self.find(name), key)
        self.press("Enter")

    def answer(self, name):
        """Press a button in the dialog."""
        self.go_to(self.dialog.get_by_role("button", name=re.compile(name)), "Tab")
        self.press("Enter")

    def asked(self):
        return self.page.wait_for_function(ASKED, polling=site.LOOK_AGAIN_MS).json_value()

    def open_table(self, url, title, bots, options):
        """From the home page. `options` gives the label to choose in each group of the lobby."""
        page = self.page
        page.goto(url)
        form = page.get_by_role("form", name=title, exact=True)
        expect(form.get_by_role("button", name="Open a table")).to_be_enabled()
        self.go_to(form.get_by_role("textbox", name="Your name"), "Tab")
        page.keyboard.type("Ada\n")
        expect(site.own_seats(page)).to_have_count(1)
        for group, label in options.items():
            self._set(page.get_by_role("group", name=group, exact=True), label)
        for bot in range(bots):
            self.go_to(self.find("Add a bot"), "Tab" if bot else "Shift+Tab")
            self.press("Enter")
            self.answer("^Random bot")
            expect(site.seated(page)).to_have_count(2 + bot)
            expect(page.locator(":focus")).to_be_visible()
        self.go_to(self.find("Start the game"), "Tab")
        self.press("Enter")
        site.at_table(page)

    def _set(self, group, label):
        wanted = group.get_by_role("radio", name=re.compile(label))
        self.go_to(group.get_by_role("radio"), "Tab")
        for _ in range(MOST_PRESSES):
            if wanted.is_checked():
                break
            before = site.seq(self.page)
            self.press("ArrowLeft")
            site.reach(self.page, before + 1)
        expect(wanted).to_be_checked()

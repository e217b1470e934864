"""The shell's side of `contract.js`, on a real room, under the plainest table that keeps to it."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser import site
from tests.support.server import Server

PLAIN_TABLE = """
export function mount(root, shell) {
  Object.assign(shell.talk.style, { height: "160px" });
  root.append(shell.promptLine, shell.badge(0), shell.badge(1), shell.talk);
  window.shell = shell;
  return {
    update(doc) {
      window.doc = doc;
      const actions = doc.legal.map((move) => ({ label: "Play", run: () => shell.play(move) }));
      shell.prompt(`Seat ${doc.you.seat}`, actions.slice(0, 1));
    },
    describe: (event) => ({ text: `${event.seq} ${event.type}` }),
    ending: (doc) => ({ title: "The end", body: new Text(doc.outcome.reason) }),
  };
}
"""
PLAY_UNTIL = """async () => {
  const giveUp = Date.now() + 120_000;
  while (!(CONDITION)) {
    if (doc.outcome || Date.now() > giveUp) throw new Error("The game never got that far");
    const moves = doc.waiting_for.includes(doc.you.seat) ? doc.legal : [];
    if (moves.length) await shell.play(moves[Math.floor(Math.random() * moves.length)]);
    else await new Promise((resolve) => setTimeout(resolve, 5));
  }
}"""


def play_until(page, condition):
    """Play at random until a JavaScript condition on `doc` holds."""
    page.evaluate(PLAY_UNTIL.replace("CONDITION", condition))


class Line:
    """Stands between a page and the server, to fail as a network would."""

    def __init__(self, page):
        self.sent, self.sockets = [], []
        self.losing = None
        page.route_web_socket(re.compile("/socket"), self._connect)

    def _connect(self, near):
        far = near.connect_to_server()
        self.sockets.append(near)

        def upstream(frame):
            self.sent.append(json.loads(frame))
            if self.losing != "commands":
                far.send(frame)

        near.on_message(upstream)
        far.on_message(lambda frame: self.losing == "answers" or near.send(frame))

    def cut(self):
        self.losing = None
        self.sockets[-1].close()


@pytest.fixture(scope="module")
def server():
    """Pages do not care what stores the rooms, so one backend will do."""
    with Server() as running:
        yield running


@pytest.fixture
def visitor(open_page):
    def open_as(**traits):
        page = open_page(**traits)
        page.route(
            "**/games/*/index.js",
            lambda route: route.fulfill(body=PLAIN_TABLE, content_type="text/javascript"),
        )
        page.route("**/games/*/table.css", lambda route: route.fulfill(content_type="text/css"))
        return page

    return open_as


def open_without_timers(page, server):
    site.create_room(page, server.url, "Anne")
    for choice in page.get_by_role("radio", name="No timer").all():
        choice.click()


def start_alone(page, server):
    open_without_timers(page, server)
    site.take_another_seat(page)
    site.start(page)
    page.wait_for_function("() => doc.waiting_for.includes(doc.you.seat)")


def start_together(host, guest, server):
    open_without_timers(host, server)
    site.join(guest, host.url, "Bruno")
    site.start(host, guest)


def expect_whole_log(page):
    """The log shows each of the game's events that the server has, once and in order."""
    expected = page.evaluate("""async () => {
        const lines = [];
        for (let after = 0, more = true; more; ) {
          const log = await (await fetch(`/api/rooms/${doc.room.id}/log?after=${after}`)).json();
          lines.push(...log.events.map((event) => `${event.seq} ${event.type}`));
          [after, more] = [log.events.at(-1).seq, log.more];
        }
        return lines.filter((line) => !/ (chat|sat|bot_added|configured|started)$/.test(line));
    }""")
    assert expected
    expect(page.locator(".log-line")).to_have_text(expected)


@pytest.mark.parametrize("losing", ["commands", "answers"])
def test_pit_01_an_unconfirmed_move_is_resent_and_takes_effect_once(visitor, server, losing):
    page = visitor()
    line = Line(page)
    start_alone(page, server)
    before, line.losing = site.seq(page), losing

    page.get_by_role("button", name="Play", exact=True).dblclick()
    line.cut()

    site.at_table(page)
    expect(page.locator("body")).to_have_attribute("data-seq", str(before + 1))
    moves = [command for command in line.sent if command["type"] == "move"]
    assert len(moves) >= 2
    assert all(move == moves[0] for move in moves)
    assert moves[0]["decision"]
    expect_whole_log(page)


def test_events_that_were_fetched_before_their_patch_came_are_told_once(visitor, server):
    page = visitor()
    start_alone(page, server)

    fetched, told = page.evaluate("""async () => {
        const { History } = await import("/static/latest/shell/net/history.js");
        const loaded = Promise.withResolvers();
        const history = new History(doc.room.id, { more: loaded.resolve, retold() {} });
        history.follow(null, 0);
        const fetched = [...(await loaded.promise)];
        const { seq } = fetched.at(-1);
        history.follow(fetched.filter((event) => event.seq === seq), 0);
        history.follow([{ type: "news", seq: seq + 1 }], 0);
        return [fetched, history.events];
    }""")

    assert told == [*fetched, {"type": "news", "seq": fetched[-1]["seq"] + 1}]


def test_a_lost_connection_shows_heals_and_misses_nothing(visitor, server):
    page = visitor()
    start_alone(page, server)
    play_until(page, "document.body.dataset.seq > 8")

    server.stop()
    expect(page.get_by_role("alert")).to_have_text("Connection lost. Reconnecting…")
    site.say(page, "Still there?")
    server.start()

    expect(page.locator("#connection")).to_be_empty()
    expect(site.chat_lines(page)).to_have_text(["Still there?"])
    expect_whole_log(page)


def test_pit_03_a_silent_socket_is_given_up_and_the_gap_is_filled(visitor, server):
    anne, bruno = visitor(), visitor(phone=True)
    line = Line(bruno)
    bruno.clock.install()
    start_together(anne, bruno, server)
    line.losing = "answers"
    site.say(anne, "Wake up")
    expect(site.chat_lines(anne)).to_have_count(1)
    expect(site.chat_lines(bruno)).to_have_count(0)

    sockets, line.losing = len(line.sockets), None
    bruno.clock.fast_forward(36_000)

    expect(site.chat_lines(bruno)).to_have_text(["Wake up"])
    assert len(line.sockets) > sockets
    assert bruno.evaluate("doc.you.seat") == 1


def test_chat_reaches_a_phone_as_a_preview_and_a_badge(visitor, server):
    anne, bruno = visitor(), visitor(phone=True)
    start_together(anne, bruno, server)
    expect(bruno.locator(".talk")).to_be_hidden()

    site.say(anne, "Hello")

    expect(bruno.locator(".bubbles .chat-line")).to_have_text("Anne Hello")
    bruno.get_by_role("button", name="Log and chat, 1 unread message").click()
    expect(site.chat_lines(bruno)).to_be_visible()
    expect(bruno.locator(".unread")).to_have_count(0)


def test_badges_and_the_tab_title_follow_the_room(visitor, server):
    anne, bruno = visitor(), visitor()
    start_together(anne, bruno, server)
    active, idle = (anne, bruno) if anne.evaluate("doc.waiting_for[0]") == 0 else (bruno, anne)
    expect(active).to_have_title(re.compile("Your turn"))
    expect(idle).not_to_have_title(re.compile("Your turn"))

    bruno.close()

    expect(anne.locator('[data-badge="1"]').get_by_role("img", name="Offline")).to_be_visible()


def test_the_view_follows_the_turn_unless_one_chooses_another_seat(visitor, server):
    page = visitor()
    start_alone(page, server)
    first = page.evaluate("doc.you.seat")
    page.evaluate("shell.choose('Which way?', [{ label: 'This one', run() {} }])")

    page.evaluate("(seat) => shell.viewAs(seat)", 1 - first)
    expect(page.get_by_role("dialog")).to_be_hidden()
    site.say(page, "Just looking")
    expect(site.chat_lines(page)).to_have_count(1)
    expect(page.locator(".prompt-text")).to_have_text(f"Seat {1 - first}")
    page.get_by_role("button", name=f"Play as Anne {first + 1}").click()
    play_until(page, f"doc.you.seat === {first}")
    play_until(page, f"doc.you.seat !== {first}")

    expect(page.locator(".prompt-text")).to_have_text(f"Seat {1 - first}")
    expect_whole_log(page)


def test_the_log_follows_its_end_unless_the_reader_has_scrolled_away(visitor, server):
    page = visitor()
    start_alone(page, server)
    log = page.get_by_role("group", name="Log")
    play_until(page, "document.querySelectorAll('.log-line').length > 12")
    expect(page.locator(".log-line").last).to_be_in_viewport()

    log.evaluate("(log) => { log.scrollTop = 20 }")
    play_until(page, f"document.body.dataset.seq > {site.seq(page) + 1}")

    assert log.evaluate("(log) => log.scrollTop") == 20


def test_the_ending_reopens_and_leads_everyone_to_one_new_table(visitor, server):
    anne, watcher = visitor(), visitor()
    open_without_timers(anne, server)
    site.add_bot(anne, "random")
    site.take_another_seat(anne)
    site.start(anne)
    options = anne.evaluate("doc.room.options")
    play_until(anne, "doc.outcome")
    watcher.goto(anne.url)

    anne.get_by_role("button", name="Look at the table").click()
    expect(anne.get_by_role("dialog")).to_be_hidden()
    anne.get_by_role("button", name="Result").click()
    anne.get_by_role("dialog", name="The end").get_by_role("button", name="Play again").click()

    expect(site.seated(anne)).to_have_text(["Anne 1", "Random bot", "Anne 3"])
    watcher.get_by_role("link", name="Join the rematch").last.click()
    expect(watcher).to_have_url(anne.url)
    site.start(anne)
    assert anne.evaluate("doc.room.options") == options


def test_patches_share_what_did_not_change_and_french_elides(visitor, server):
    page = visitor(language="fr")
    page.goto(server.url)

    patch, sentences = page.evaluate("""async () => {
        const shell = new URL("../shell/", document.querySelector("script").src);
        const { patched } = await import(`${shell}net/patch.js`);
        const { _ } = await import(`${shell}i18n.js`);
        const before = { same: {}, "a/b~": [1, 2, 3], gone: 1 };
        const after = patched(before, [
          { op: "remove", path: "/a~1b~0/0" },
          { op: "add", path: "/a~1b~0/1", value: 4 },
          { op: "add", path: "/a~1b~0/-", value: 5 },
          { op: "replace", path: "/a~1b~0/0", value: null },
          { op: "remove", path: "/gone" },
        ]);
        const cases = [["de", "Istanbul"], ["à", "Le Caire"], ["De", "Le Caire"], ["que", "Élise"],
          ["de", "Hong Kong"], ["à", "Lemberg"], ["garde", "Anne"]];
        return [
          [before, after, before.same === after.same],
          cases.map(([word, value]) => _(`${word} {value}`, { value })),
        ];
    }""")

    assert patch == [
        {"same": {}, "a/b~": [1, 2, 3], "gone": 1},
        {"same": {}, "a/b~": [None, 4, 3, 5]},
        True,
    ]
    assert sentences == [
        "d’Istanbul",
        "au Caire",
        "Du Caire",
        "qu’Élise",
        "de Hong Kong",
        "à Lemberg",
        "garde Anne",
    ]

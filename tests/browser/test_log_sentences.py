"""Every event of the room and of each game reads as a sentence, in every language."""

import json
import re
from itertools import product

import msgspec
import pytest

from app.games.advice import Who, say
from app.games.interface import Event, Secret
from app.games.registry import GAMES
from app.i18n.catalogues import languages
from app.rooms.model import events as room_events
from tests.games.contract.table import wire
from tests.i18n.catalogues import PLACEHOLDER
from tests.i18n.playing import random_games
from tests.support.clients import Visitor
from tests.support.server import Server

ROOM = "room"
PLANNER = "iberia"
"""The game whose bot has the plan among the examples."""

_CONTAGION = {
    "consent_asked": "the prompt asks, and the log tells what came of it",
    "consent_withdrawn": "nothing has changed",
    "released": "the game visibly goes on",
    "infection_drawn": "the next line names the city",
}
SILENT = {
    ROOM: {
        "chat": "its text is the line",
        "announced": "its text is the line",
        "configured": "the lobby shows the options",
    },
    "pandemic": _CONTAGION,
    "iberia": _CONTAGION,
    "lab": {
        "turn_started": "the player's pick follows at once",
        "window_opened": "the prompt asks, and a scheme has its own line",
        "window_closed": "the fight's end follows",
    },
}

_FIVE = ["madrid", "paris", "london", "essen", "milan"]
EXAMPLES = {
    ROOM: {
        "turn_proposed": {"seat": 0, "player": 1},
        "sat left hint_taken timed_out seat_reclaimed chat": {"seat": 0},
        "configured started table_paused table_resumed host_changed": {},
        "game_abandoned game_stopped end_lapsed not_asked guest_readmitted": {},
        "announced last_round_voted last_round_called time_called": {},
        "chat_switched": {"on": False},
        "bot_added": {"seat": 0, "level": "basic"},
        "move_undone": {"seat": 0, "undid": 1},
        "bot_planned": {
            "seat": 0,
            "aim": wire(
                say("Meet {player} in {city} to pass a card.", player=Who(1), city="Cairo")
            ),
        },
        "bot_replied": {"seat": 0, "to": 1, "reply": wire(say("The game has begun."))},
        "seat_handed_over": {"seat": 0, "to": "bot", "level": "basic", "by_others": True},
        "end_voted": {"agree": True},
        "game_rewound": {"to": 1},
        "guest_removed": {"seats": [0]},
        "guest_muted": {"muted": True},
        "room_locked": {"locked": True},
        "webhook_set webhook_lost": {"service": "discord"},
        "rematch_offered": {"room": "elsewhere"},
    },
    "pandemic": {
        "cured": {"seat": 0, "colour": "blue", "cards": _FIVE},
        "eradicated": {"colour": "blue"},
        "consent_withdrawn": {"seat": 0, "asker": 1},
    },
    "iberia": {
        "researched": {"seat": 0, "colour": "blue", "cards": ["porto", "vigo", "braga"]},
        "consent_withdrawn": {"seat": 0, "asker": 1},
        "cards_told": {"seat": 0, "cards": ["porto", "vigo"], "new": ["vigo"]},
    },
    "lab": {
        "reshuffled": {"pile": "infections"},
        "generic_board_kept": {"seat": 0},
        "victory_deferred": {"seats": [0], "victims": [1, 2]},
        "tie_broken": {"seat": 0, "winners": [1], "infections": 2, "winners_infections": 1},
    },
}
"""The fields of the events that random play does not reach."""

DESCRIBE = """async ([game, given]) => {
    const files = new URL("../", document.querySelector("script[type=module]").src);
    const { components, events } = JSON.parse(given);
    const names = ["Ada", "Ben", "Cy", "Dov", "Eve", "Fay"];
    if (!components) {
        const room = await import(`${files}shell/log/room-events.js`);
        return JSON.stringify(events.map((event) => room.isRoomEvent(event)
            && (room.describeTableEvent(event, names)?.text ?? room.describeRoomEvent(event))));
    }
    const { Board } = await import(`${files}shell/table/board.js`);
    const { mount } = await import(`${files}games/${game}/index.js`);
    const [root, talk] = [0, 1].map(() => document.body.appendChild(document.createElement("div")));
    const board = new Board(root, { mount, components, talk });
    const seats = names.map((name) => ({ kind: "human", name }));
    return JSON.stringify(events.map((event) => board.describe(event, seats)?.text ?? null));
}"""
FLAWS = {
    "a value is missing": r"\b(undefined|null|NaN)\b|\[object",
    "a placeholder is unfilled": r"[{}]",
    "an id shows": r"_",
    "a value is empty": r"^\W*$|^[\s’,.:]|\s\s|\s[,.’)]|\s$|“”|\(\)",
}


def kinds_of(subject):
    if subject != ROOM:
        return GAMES[subject].event_types
    declared = (kind for kind in vars(room_events).values() if isinstance(kind, type))
    kinds = (kind for kind in declared if issubclass(kind, Event) and kind is not Event)
    return {kind.__struct_config__.tag: kind for kind in kinds}


def events_of(subject):
    """As they reach a browser, with the covers of secret ones."""
    found = [
        msgspec.convert({"type": tag, **fields}, kinds_of(subject)[tag])
        for tags, fields in EXAMPLES.get(subject, {}).items()
        for tag in tags.split()
    ]
    if subject == ROOM:
        return [wire(event) | {"name": "Ada"} for event in found]
    for _, _, played in random_games(GAMES[subject], each=3):
        for told in played.events:
            found += filter(None, (told.event, told.cover)) if isinstance(told, Secret) else [told]
    return [json.loads(event) for event in dict.fromkeys(map(msgspec.json.encode, found))]


def words_in(text):
    return set(re.findall(r"[^\W\d]+", text))


def flaws(line, event, vocabulary):
    """An id that is a plain word, such as `corn`, gives itself away in another language."""
    found = [flaw for flaw, sign in FLAWS.items() if re.search(sign, line)]
    if vocabulary and (words_in(line) - vocabulary) & words_in(json.dumps(event).lower()):
        found.append("an id is untranslated")
    return found


@pytest.fixture(scope="module")
def links():
    """A table of each game, since a page gets only the messages that its game needs."""
    with Server() as server:
        host = Visitor(server, "Ada")
        rooms = {game.id: host.create(game.id, game.seats[0]) for game in GAMES.values()}
        yield {game: f"{server.url}/r/{room}" for game, room in rooms.items()}


@pytest.fixture(scope="module")
def stories():
    return {subject: events_of(subject) for subject in dict.fromkeys([ROOM, PLANNER, *GAMES])}


def test_every_type_of_event_is_tried(stories):
    for subject, events in stories.items():
        untried = kinds_of(subject).keys() - {event["type"] for event in events}
        assert not untried, f"Add these events of {subject} to EXAMPLES."


@pytest.mark.parametrize("language", languages().values(), ids=languages())
def test_every_event_has_a_whole_sentence_or_a_reason_not_to(language, stories, links, open_page):
    page = open_page(language=language.code)
    translated = words_in(PLACEHOLDER.sub("", " ".join(map(" ".join, language.messages.values()))))

    for subject, events in stories.items():
        if page.url != (link := links[PLANNER if subject == ROOM else subject]):
            page.goto(link)
        components = None if subject == ROOM else wire(GAMES[subject].components)
        given = json.dumps({"components": components, "events": events})
        lines = json.loads(page.evaluate(DESCRIBE, [subject, given]))
        told = [(line, event) for line, event in zip(lines, events, strict=True) if line]
        own_names = re.findall(r'"name_\w+": "(.*?)"', json.dumps(components, ensure_ascii=False))
        vocabulary = translated and translated | words_in(" ".join(own_names))

        silent = kinds_of(subject).keys() - {event["type"] for _, event in told}
        assert silent == SILENT.get(subject, {}).keys(), subject
        flawed = {line: found for line, event in told if (found := flaws(line, event, vocabulary))}
        assert flawed == {}, subject


def test_the_browser_and_the_server_join_french_words_alike(links, open_page):
    french, page = languages()["fr"], open_page(language="fr")
    cities = [french.gettext(city.name) for city in GAMES["pandemic"].components.cities]
    names = [*cities, "Évora", "œdipe", "Les Sables", "Le", "Le ", "Yves", "7", "{name}", ""]
    pairs = list(product(["de", "De", "à", "À", "que", "Lorsque", "garde", "pour"], names))
    page.goto(links[PLANNER].partition("/r/")[0])

    joined = page.evaluate(
        """async (pairs) => {
            const files = new URL("../", document.querySelector("script[type=module]").src);
            const { _ } = await import(`${files}shell/i18n.js`);
            return pairs.map(([word, name]) => _(`${word} {name}`, { name }));
        }""",
        pairs,
    )

    assert joined == [french.join(word, name) for word, name in pairs]


@pytest.mark.parametrize(
    "line",
    ["Ada prend undefined.", "Ada prend {good}.", "Ada prend small_market.", "Ada prend ."],
)
def test_a_broken_line_is_caught(line):
    assert len(flaws(line, {}, set())) == 1


def test_an_id_that_is_an_english_word_is_caught():
    assert flaws("Ada prend corn.", {"good": "corn"}, {"prend"}) == ["an id is untranslated"]

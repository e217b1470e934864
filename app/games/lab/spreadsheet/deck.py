"""A whole deck as a spreadsheet, and what it takes for six players to play with it."""

from collections.abc import Iterator, Sequence

from app.games.cells import Findings
from app.games.interface import Sheet
from app.games.lab.components import BadLuck, Card, Category, Character, Deck, Kind, MicrobeType
from app.games.lab.spreadsheet.form import FORM
from app.games.lab.spreadsheet.keywords import COLUMNS
from app.games.lab.spreadsheet.rows import Entry, entries_of, ids_of, read_row, write_row
from app.games.lab.state import HAND_SIZE
from app.games.sheets import Mistake, Mistakes, Row, read_table
from app.games.words import N_

PLAYERS = 6
FEWEST_INFECTIONS = 2 * PLAYERS
FEWEST_MICROBES = PLAYERS + 1
"""However many of them the round hand holds, one is left to dig for."""
MOST_IN_A_PILE = 600
MOST_CHARACTERS = 24


def write_deck(deck: Deck, language: str) -> list[list[str]]:
    header = [COLUMNS.spell(key, language) for key in COLUMNS.spellings]
    return [header, *(write_row(entry, language) for entry in entries_of(deck))]


def read_deck(file: bytes) -> Deck:
    rows = read_table(file, COLUMNS.spellings)
    _check_columns(rows)
    entries: list[Entry | None] = []
    found = Findings()
    first_use: dict[str, int] = {}
    for row, entry_id in zip(rows, ids_of(rows), strict=True):
        entries.append(read_row(row, entry_id, found))
        cell = row["id"]
        if first_use.setdefault(entry_id, cell.row) != cell.row:
            sentence = N_("“{value}” is already the code of row {other}. Empty this cell.")
            found.add(cell.mistake(sentence, other=first_use[entry_id]))

    cards = [entry for entry in entries if isinstance(entry, Card)]
    deck = Deck(
        infections=tuple(card for card in cards if card.group is None),
        treatments=tuple(card for card in cards if card.group is not None),
        bad_luck=tuple(entry for entry in entries if isinstance(entry, BadLuck)),
        characters=tuple(entry for entry in entries if isinstance(entry, Character)),
    )
    # Counts would mislead while some rows are unread.
    if mistakes := found.mistakes or list(_shortcomings(deck)):
        raise Mistakes(mistakes)
    return deck


def summarise(deck: Deck) -> dict[str, int]:
    return {
        N_("Infection cards"): _copies(deck.infections),
        N_("Treatment cards"): _copies(deck.treatments),
        N_("Bad-luck cards"): _copies(deck.bad_luck),
        N_("Characters"): len(deck.characters),
    }


SHEET = Sheet(write_deck, read_deck, summarise, FORM)


def _check_columns(rows: Sequence[Row]) -> None:
    """Report a missing column once, not on every row."""
    present = {key for row in rows[:1] for key, cell in row.items() if cell.column}
    if "name_fr" in present:
        present.add("name_en")
    missing = {"category", "name_en", "count", "type", "virulence", "effects"} - present
    if rows and missing:
        raise Mistake(
            N_("The header lacks these columns: {choices}. Copy them from the downloaded file."),
            choices=COLUMNS.choices(missing),
        )


def _copies(cards: Sequence[Card | BadLuck]) -> int:
    return sum(card.count for card in cards)


def _shortcomings(deck: Deck) -> Iterator[Mistake]:
    unfought = (None, MicrobeType.ARTHROPOD, MicrobeType.PRION)
    for found, least, sentence in (
        (
            _copies(deck.infections),
            FEWEST_INFECTIONS,
            N_("Too few microbes, factors and scourges: {found}. Add copies to reach {least}."),
        ),
        (
            _copies([card for card in deck.infections if card.type not in unfought]),
            FEWEST_MICROBES,
            N_(
                "Too few microbes besides arthropods and prions: {found}. "
                "Add copies to reach {least}."
            ),
        ),
        (
            _copies(deck.treatments),
            _largest_deal(deck),
            N_("Too few treatments to deal six hands: {found}. Add copies to reach {least}."),
        ),
    ):
        if found < least:
            yield Mistake(sentence, found=found, least=least)
    if deck.treatments and all(card.category is Category.SCHEME for card in deck.treatments):
        yield Mistake(N_("Nothing in this deck cures. Add immune cards or remedies."))
    if not deck.bad_luck and any(card.category is Category.SCOURGE for card in deck.infections):
        yield Mistake(N_("A scourge needs bad-luck cards. Add one, or remove the scourges."))
    if deck.characters and not PLAYERS <= len(deck.characters) <= MOST_CHARACTERS:
        yield Mistake(
            N_("A deck has {least} to {most} characters, or none. This one has {found}."),
            least=PLAYERS,
            most=MOST_CHARACTERS,
            found=len(deck.characters),
        )
    largest = max(_copies(deck.infections), _copies(deck.treatments), _copies(deck.bad_luck))
    if largest > MOST_IN_A_PILE:
        yield Mistake(
            N_("One pile has {found} cards. Remove copies to keep to {most}."),
            found=largest,
            most=MOST_IN_A_PILE,
        )


def _largest_deal(deck: Deck) -> int:
    extras = sorted(
        sum(effect.amount for effect in character.effects if effect.kind is Kind.HAND_SIZE)
        for character in deck.characters
    )
    return PLAYERS * HAND_SIZE + max(0, sum(extras[-PLAYERS:]))

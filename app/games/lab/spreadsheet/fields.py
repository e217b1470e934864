"""What the card editor asks for each category. The bounds and the choices are the reader's own."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

from app.games.forms import Choice, Field
from app.games.lab.components import Category, Group, Kind, MicrobeType, Reach
from app.games.lab.spreadsheet import effects, rows
from app.games.lab.spreadsheet.keywords import BAD_LUCK, CHARACTER
from app.games.words import N_

_CATEGORIES: dict[str, str] = {
    Category.MICROBE: N_("Microbe"),
    Category.FACTOR: N_("Aggravating factor"),
    Category.SCOURGE: N_("Scourge"),
    Category.IMMUNE: N_("Immune system"),
    Category.REMEDY: N_("Remedy"),
    Category.SCHEME: N_("Scheme"),
    BAD_LUCK: N_("Bad luck"),
    CHARACTER: N_("Character"),
}
TYPE_NAMES = {
    MicrobeType.BACTERIUM: N_("Bacterium"),
    MicrobeType.VIRUS: N_("Virus"),
    MicrobeType.PROTOZOAN: N_("Protozoan"),
    MicrobeType.FUNGUS: N_("Fungus"),
    MicrobeType.HELMINTH: N_("Helminth"),
    MicrobeType.ARTHROPOD: N_("Arthropod"),
    MicrobeType.PRION: N_("Prion"),
}
_GROUPS = {
    Group.IMMUNE: N_("Immune system"),
    Group.VACCINE: N_("Vaccine"),
    Group.MEDICINE: N_("Medicine"),
    Group.SPECIAL: N_("Special remedy"),
}
_REACHES = {
    Reach.SELF: N_("The player who picks it"),
    Reach.CHOSEN: N_("A player of their choice"),
    Reach.NEIGHBOURS: N_("Both neighbours"),
    Reach.OTHERS: N_("Everyone else"),
    Reach.LEADERS: N_("Those with the most cure points"),
}
_KINDS = {
    Kind.STRENGTH: N_("Adds strength"),
    Kind.VACCINE: N_("Acts as a vaccine"),
    Kind.MEDICINE: N_("Acts as a medicine"),
    Kind.CURE: N_("Cures outright"),
    Kind.BOOST: N_("Adds strength per other immune card"),
    Kind.CONTAGION: N_("Is contagious"),
    Kind.VIRULENCE: N_("Changes the virulence"),
    Kind.DRAW: N_("Draws treatments"),
    Kind.COMPLICATION: N_("Gives complications"),
    Kind.RELIEVE: N_("Removes complications"),
    Kind.BLOCK: N_("Forbids some treatments"),
    Kind.NO_HELP: N_("Forbids asking for help"),
    Kind.DISCARD: N_("Discards treatments"),
    Kind.STEAL: N_("Steals treatments"),
    Kind.CANCEL: N_("Cancels a treatment"),
    Kind.LOSE_CURE: N_("Takes cure points away"),
    Kind.HAND_SIZE: N_("Changes the hand size"),
    Kind.HELPER_STRENGTH: N_("Adds strength when helping"),
}
_SYMBOLS = (
    Choice("", N_("Does not work")),
    Choice("cure", N_("Cures outright")),
    *(Choice(str(left), N_("Lowers the virulence to {value}")) for left in rows.VIRULENCES),
)
_NAMES = {"en": N_("Name in English"), "fr": N_("Name in French")}
_FACTS = {"en": N_("Fact in English"), "fr": N_("Fact in French")}


def languages_for(reader: str) -> tuple[str, str]:
    """The language that a reader writes cards in, and the other."""
    return ("fr", "en") if reader == "fr" else ("en", "fr")


@cache
def category_field(language: str) -> Field:
    choices = tuple(
        Choice(category, label, _fields(category, language))
        for category, label in _CATEGORIES.items()
    )
    return Field("category", N_("Category"), "choice", Category.MICROBE, choices=choices)


def _fields(category: str, language: str) -> tuple[Field, ...]:
    own, other = languages_for(language)
    groups = (Choice("", N_("What its effects suggest")), *_choices(_GROUPS, rows.REMEDY_GROUPS))
    answers = (Choice("no", N_("No")), Choice("yes", N_("Yes")))
    name, fact = rows.NAME_LENGTH, rows.FACT_LENGTH
    every = (
        Field(f"name_{own}", N_("Name"), "line", "", most=name),
        _number("count", N_("Copies"), rows.COPIES[1:]),
        Field(
            "type",
            N_("Microbe type"),
            "choice",
            "bacterium",
            choices=_choices(TYPE_NAMES, TYPE_NAMES),
        ),
        _number("virulence", N_("Virulence"), rows.VIRULENCES, 3),
        Field("vaccine", N_("Vaccine"), "choice", "", choices=_SYMBOLS),
        Field("medicine", N_("Medicine"), "choice", "", choices=_SYMBOLS),
        _number("value", N_("Cure points lost"), rows.LOSSES),
        _effects("effects", N_("Effects"), category),
        _effects("advantage", N_("Advantage"), category),
        _effects("handicap", N_("Handicap"), category),
        Field("spreads", N_("Spreads with a contagion"), "choice", "no", choices=answers),
        Field(f"fact_{own}", N_("Fact"), "text", "", most=fact),
        Field("scientific_name", N_("Scientific name"), "line", "", most=name, folded=True),
        Field("group", N_("Counts as"), "choice", "", choices=groups, folded=True),
        Field(f"name_{other}", _NAMES[other], "line", "", most=name, folded=True),
        Field(f"fact_{other}", _FACTS[other], "text", "", most=fact, folded=True),
    )
    asked = set(rows.USED[category])
    if category != Category.REMEDY:
        asked.discard("group")
    if category == CHARACTER:
        asked.discard("count")
    return tuple(field for field in every if field.key in asked)


def _effects(key: str, label: str, category: str) -> Field:
    allowed = effects.KINDS_ON.get(category, frozenset())
    kinds = tuple(
        Choice(kind, text, _details(kind, category))
        for kind, text in _KINDS.items()
        if kind in allowed
    )
    first = kinds[0] if kinds else Choice("", "")
    item = Field("kind", N_("Effect"), "choice", first.value, choices=kinds)
    # These cards would do nothing without one.
    needs_one = key == "effects" and category != Category.MICROBE
    usual = {"kind": first.value} | {field.key: field.default for field in first.fields}
    default = [usual] if needs_one else []
    return Field(key, label, "list", default, most=effects.MOST_EFFECTS, item=item)


def _details(kind: Kind, category: str) -> tuple[Field, ...]:
    fields = []
    if kind in effects.AMOUNTS:
        fields.append(_number("amount", N_("How much"), effects.AMOUNTS[kind]))
    if kind in effects.NAMING_GROUPS:
        groups = _choices(_GROUPS, effects.LAID)
        fields.append(Field("groups", N_("Which"), "several", [Group.VACCINE], choices=groups))
    if kind in effects.REACHING:
        reaches = _choices(_REACHES, effects.REACHING[kind])
        fields.append(Field("target", N_("Strikes"), "choice", Reach.CHOSEN, choices=reaches))
    if kind in effects.RESTRICTABLE.get(category, ()):
        types = _choices(TYPE_NAMES, effects.FOUGHT)
        fields.append(Field("types", N_("Only against (optional)"), "several", [], choices=types))
    return tuple(fields)


def _number(key: str, label: str, allowed: range, default: int = 1) -> Field:
    return Field(key, label, "number", str(default), allowed[0], allowed[-1])


def _choices(labels: Mapping[Any, str], among: Iterable[str]) -> tuple[Choice, ...]:
    return tuple(Choice(each, labels[each]) for each in among)

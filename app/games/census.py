"""Checking a position that came from outside: its ids, its numbers and the count of its pieces.

An id's type says what it names, as in `CityId = Annotated[str, names("city")]`. So a new field or
step is checked without anyone having to list it.
"""

from collections import Counter
from collections.abc import Callable, Container, Iterable, Mapping
from functools import cache
from operator import attrgetter, itemgetter
from typing import Any

import msgspec
from msgspec import inspect

from app.games.words import Malformed

MOST = 100_000
"""No count in a real game comes near it."""
LONGEST_QUOTE = 40

Known = Mapping[str, Container[Any]]
Check = Callable[[Any, Known], None]


def names(sort: str) -> msgspec.Meta:
    return msgspec.Meta(extra={"names": sort})


def check_fields(state: msgspec.Struct, **known: Container[Any]) -> None:
    """Each id, however deep, is among those `known` of its sort. Each other number is a count."""
    if check := _check_for(type(state)):
        check(state, known)


def check_known(place: str, value: object, among: Container[Any]) -> None:
    if value not in among:
        raise _unknown(place, value)


def check_range(place: str, value: float, most: float, least: float = 0) -> None:
    if not least <= value <= most:
        raise Malformed(
            "out_of_range",
            "In this position, “{place}” is out of range: {value}.",
            place=place,
            value=_quote(value),
        )


def check_count(piece: str, found: int, expected: int) -> None:
    if found < expected:
        raise Malformed(
            "missing_piece",
            "This position has too few of “{piece}”: {found} instead of {expected}.",
            piece=piece,
            found=found,
            expected=expected,
        )
    if found > expected:
        raise Malformed(
            "surplus_piece",
            "This position has too many of “{piece}”: {found} instead of {expected}.",
            piece=piece,
            found=found,
            expected=expected,
        )


def check_counts(sort: str, found: Mapping[Any, int], expected: Mapping[Any, int]) -> None:
    if found.items() != expected.items():
        for piece in (*expected, *found):
            check_count(f"{sort}/{_quote(piece)}", found.get(piece, 0), expected.get(piece, 0))


def check_one_each(sort: str, found: Iterable[Any], expected: Iterable[Any]) -> None:
    check_counts(sort, Counter(found), dict.fromkeys(expected, 1))


def check_distinct(sort: str, found: Iterable[Any]) -> None:
    counts = Counter(found)
    check_counts(sort, counts, dict.fromkeys(counts, 1))


def check_next_step(makes_sense: bool) -> None:
    if not makes_sense:
        raise Malformed("no_next_step", "This position’s next step does not fit the table.")


def _unknown(place: str, value: object) -> Malformed:
    return Malformed(
        "unknown_piece",
        "In this position, “{place}” names something unknown: “{value}”.",
        place=place,
        value=_quote(value),
    )


def _quote(value: object) -> str:
    return str(value)[:LONGEST_QUOTE]


@cache
def _check_for(struct: type) -> Check | None:
    return _plan(inspect.type_info(struct), "")


def _plan(shape: inspect.Type, place: str) -> Check | None:
    """Work out once what values of a type need, since an import checks hundreds of positions."""
    match shape:
        case inspect.Metadata(extra={"names": sort}):
            return lambda value, known: check_known(place, value, known[sort])
        case inspect.IntType() | inspect.FloatType():
            return lambda value, _: check_range(place, value, MOST)
        case inspect.StructType():
            return _plan_struct(shape, place)
        case inspect.UnionType():
            return _plan_union(shape, place)
        case inspect.CollectionType():
            return _plan_items(shape.item_type, place)
        case inspect.TupleType():
            return _all_of(
                (itemgetter(index), _plan(item, place))
                for index, item in enumerate(shape.item_types)
            )
        case inspect.DictType():
            keys, values = _plan_items(shape.key_type, place), _plan_items(shape.value_type, place)
            return _all_of([(dict.keys, keys), (dict.values, values)])
    return None


def _plan_struct(shape: inspect.StructType, place: str) -> Check | None:
    path = [part for part in (place, shape.tag) if part]
    return _all_of(
        (attrgetter(field.name), _plan(field.type, "/".join(map(str, [*path, field.name]))))
        for field in shape.fields
    )


def _plan_union(shape: inspect.UnionType, place: str) -> Check:
    """Structs are told apart by their class. The other members that need a check share one."""
    structs: dict[type, Check | None] = {type(None): None}
    plain = None
    for member in shape.types:
        if isinstance(member, inspect.StructType):
            structs[member.cls] = _plan(member, place)
        else:
            plain = plain or _plan(member, place)

    def check(value: object, known: Known) -> None:
        if check_member := structs.get(type(value), plain):
            check_member(value, known)

    return check


def _plan_items(item: inspect.Type, place: str) -> Check | None:
    check_item = _plan(item, place)
    if check_item is None:
        return None

    def check(values: Iterable[object], known: Known) -> None:
        for value in values:
            check_item(value, known)

    def check_ids(values: Iterable[object], known: Known) -> None:
        among = known[sort]
        for value in values:
            if value not in among:
                raise _unknown(place, value)

    match item:
        case inspect.Metadata(extra={"names": sort}):
            return check_ids
    return check


def _all_of(parts: Iterable[tuple[Callable[[Any], object], Check | None]]) -> Check | None:
    needed = [(get, check_part) for get, check_part in parts if check_part]

    def check(value: object, known: Known) -> None:
        for get, check_part in needed:
            check_part(get(value), known)

    return check if needed else None

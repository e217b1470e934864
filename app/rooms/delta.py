"""JSON patches (RFC 6902: add, remove, replace), made quickly and kept small.

Values are compared as JSON text and opened one level at a time, so what has not changed is never
parsed, and 1 is never taken for True. A field is set with `add`, which replaces one that is
already there and is the shorter word.
"""

from collections.abc import Iterable
from typing import Any

from msgspec import Raw
from msgspec.json import Decoder, decode, encode

Json = Any
Op = dict[str, Json]

_OP_BYTES = len('{"op":"add","path":"/key","value":"one"},')
_SHORT_BYTES = 24
_open = Decoder(dict[str, Raw] | list[Raw] | str | float | bool | None).decode


def plain(value: object) -> Json:
    """`value` as the dicts, lists and scalars that a reader of its JSON would get."""
    return decode(encode(value))


def diff(old: Json, new: Json) -> list[Op]:
    """The operations that turn one plain value into another."""
    ops: list[Op] = plain(between(encode(old), encode(new)))
    return ops


def between(old: bytes, new: bytes, path: str = "") -> list[Op]:
    """What turns one JSON text, the root or a field, into another. Values are `Raw`."""
    return [] if old == new else _changes(Raw(old), Raw(new), path, "add")


def apply(document: Json, ops: Iterable[Op]) -> Json:
    """Apply a patch that `diff` made. The document is changed in place, and returned."""
    root = {"": document}
    for op in ops:
        parent: Json = root
        *steps, last = (
            step.replace("~1", "/").replace("~0", "~") for step in op["path"].split("/")
        )
        for step in steps:
            parent = parent[int(step) if isinstance(parent, list) else step]
        key = int(last) if isinstance(parent, list) else last
        if op["op"] == "remove":
            del parent[key]
        elif op["op"] == "add" and isinstance(parent, list):
            parent.insert(int(key), op["value"])
        else:
            parent[key] = op["value"]
    return root[""]


def _changes(old: Raw, new: Raw, path: str, whole: str) -> list[Op]:
    """Edits inside the value, or else one operation of the kind `whole` that sets it."""
    # Past this many operations, the whole value is shorter. The root is always edited in place.
    most = 1 + len(new) // (_OP_BYTES + len(path)) if path else len(old) + len(new)
    edits = None
    if len(new) > _SHORT_BYTES or not path:
        was, now = _open(old), _open(new)
        if type(was) is dict and type(now) is dict:
            edits = _object_edits(was, now, path)
        elif type(was) is list and type(now) is list:
            edits = _array_edits(was, now, path, most)
    if edits is None or len(edits) > most:
        return [{"op": whole, "path": path, "value": new}]
    return edits


def _object_edits(old: dict[str, Raw], new: dict[str, Raw], path: str) -> list[Op]:
    edits: list[Op] = []
    for key, value in new.items():
        was = old.pop(key, None)
        if was is None:
            edits.append({"op": "add", "path": _below(path, key), "value": value})
        elif was != value:
            edits += _changes(was, value, _below(path, key), "add")
    for key in old:
        edits.append({"op": "remove", "path": _below(path, key)})
    return edits


def _array_edits(old: list[Raw], new: list[Raw], path: str, most: int) -> list[Op] | None:
    # Cards mostly come and go in one place, so set aside the ends that did not change.
    start, old_end, new_end = 0, len(old), len(new)
    while start < old_end and start < new_end and old[start] == new[start]:
        start += 1
    while start < old_end and start < new_end and old[old_end - 1] == new[new_end - 1]:
        old_end -= 1
        new_end -= 1
    paired_end = min(old_end, new_end)
    changed = [place for place in range(start, paired_end) if old[place] != new[place]]
    if len(changed) + abs(old_end - new_end) > most:
        return None

    edits: list[Op] = []
    for place in changed:
        edits += _changes(old[place], new[place], f"{path}/{place}", "replace")
    edits += [{"op": "remove", "path": f"{path}/{paired_end}"}] * (old_end - paired_end)
    for place in range(paired_end, new_end):
        edits.append({"op": "add", "path": f"{path}/{place}", "value": new[place]})
    return edits


def _below(path: str, key: str) -> str:
    return f"{path}/{key.replace('~', '~0').replace('/', '~1')}"

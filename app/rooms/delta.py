"""JSON patches (RFC 6902: add, remove, replace), made quickly and kept small."""

from collections.abc import Iterable
from typing import Any

from msgspec.json import decode, encode

Json = Any
Op = dict[str, Json]


def plain(value: object) -> Json:
    """`value` as the dicts, lists and scalars that a reader of its JSON would get."""
    return decode(encode(value))


def diff(old: Json, new: Json) -> list[Op]:
    """The operations that turn one plain value into another."""
    ops: list[Op] = []
    if not _same(old, new):
        _diff(old, new, "", ops)
    return ops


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


def _same(old: Json, new: Json) -> bool:
    # Python holds 1 and True to be equal, at any depth; their encodings tell them apart.
    return old is new or (old == new and encode(old) == encode(new))


def _diff(old: Json, new: Json, path: str, ops: list[Op]) -> None:
    if type(old) is type(new) is dict:
        _diff_objects(old, new, path, ops)
    elif type(old) is type(new) is list:
        _diff_arrays(old, new, path, ops)
    else:
        ops.append({"op": "replace", "path": path, "value": new})


def _diff_objects(old: dict[str, Json], new: dict[str, Json], path: str, ops: list[Op]) -> None:
    for key, value in new.items():
        if key not in old:
            ops.append({"op": "add", "path": _below(path, key), "value": value})
        elif not _same(old[key], value):
            _diff(old[key], value, _below(path, key), ops)
    ops.extend({"op": "remove", "path": _below(path, key)} for key in old if key not in new)


def _diff_arrays(old: list[Json], new: list[Json], path: str, ops: list[Op]) -> None:
    # Cards mostly come and go in one place, so set aside the ends that did not change.
    start, old_end, new_end = 0, len(old), len(new)
    while start < old_end and start < new_end and _same(old[start], new[start]):
        start += 1
    while start < old_end and start < new_end and _same(old[old_end - 1], new[new_end - 1]):
        old_end -= 1
        new_end -= 1

    edits: list[Op] = []
    paired_end = min(old_end, new_end)
    for place in range(start, paired_end):
        if not _same(old[place], new[place]):
            _diff(old[place], new[place], f"{path}/{place}", edits)
    edits += [{"op": "remove", "path": f"{path}/{paired_end}"}] * (old_end - paired_end)
    for place in range(paired_end, new_end):
        edits.append({"op": "add", "path": f"{path}/{place}", "value": new[place]})

    whole = [{"op": "replace", "path": path, "value": new}]
    ops += whole if len(edits) > 1 and len(encode(whole)) < len(encode(edits)) else edits


def _below(path: str, key: str) -> str:
    return f"{path}/{key.replace('~', '~0').replace('/', '~1')}"

"""An ES module with all that it imports, as one module that has the same exports.

Each file becomes a function, which a page runs once however many answers carry it. So modules that
are loaded later, by `import()`, share their imports with those that are already there.
"""

import json
import posixpath
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from app.web.pages.joining.parsing import IMPORT_FROM, OWN_URL, Module, parse
from app.web.pages.joining.sources import Unjoinable, existing

_PRELUDE = (
    'const $$started = (globalThis[Symbol.for("tablee.modules")] ??= new Map());'
    f"const {IMPORT_FROM} = (base, address) => import(new URL(address, base).href);"
    "const $$once = (path, run) => {"
    " const url = new URL(path, import.meta.url).href;"
    " if (!$$started.has(url)) $$started.set(url, run(url));"
    " return $$started.get(url); };"
)


@dataclass(frozen=True)
class Joined:
    code: str
    first_lines: dict[str, int]
    """Each file, with the line of `code` that is its own first, counted from 0."""

    def source_map(self, sources: str) -> dict[str, Any]:
        """Line for line, to the files as written, which are under the address `sources`."""
        starts = list(self.first_lines.values())
        ends = [*starts[1:], self.code.count("\n")]
        sections = [
            {
                "offset": {"line": start, "column": 0},
                "map": {
                    "version": 3,
                    "sources": [f"{sources}/{path}"],
                    "names": [],
                    "mappings": "AAAA" + ";AACA" * (end - start - 2),
                },
            }
            for path, start, end in zip(self.first_lines, starts, ends, strict=True)
        ]
        return {"version": 3, "sections": sections}


def read(folder: Path, path: str) -> Module:
    return parse(path, existing(folder, path).read_bytes())


def imported_by(folder: Path, entry: str) -> set[str]:
    """The entry and what it imports, however indirectly, whether or not they can be joined."""
    found = [entry]
    for path in found:
        if (folder / path).is_file():
            found += {imported.path for imported in read(folder, path).imports}.difference(found)
    return set(found)


def joined(folder: Path, entry: str) -> Joined:
    modules = _in_running_order(folder, entry)
    variables = {path: f"$${place}" for place, path in enumerate(modules)}
    lines, first_lines = [_PRELUDE], {}
    for path, module in modules.items():
        address = json.dumps(posixpath.relpath(f"/{path}", posixpath.dirname(f"/{entry}")))
        opening = f"const {variables[path]} = await $$once({address}, async ({OWN_URL}) => {{"
        lines.append(opening + _imports(module, variables))
        first_lines[path] = len(lines)
        lines += module.code.split("\n")
        lines[-1] += f";return {_pairs(list(module.exports.items()))}; }});"
    # Under names of their own, lest an export hide a global from the other files.
    exported = [(name, f"$$exported_{name}") for name in modules[entry].exports]
    lines.append(f"const {_pairs(exported)} = {variables[entry]};")
    lines[-1] += f"export {{{', '.join(f'{local} as {name}' for name, local in exported)}}};"
    return Joined("\n".join([*lines, ""]), first_lines)


def _in_running_order(folder: Path, entry: str) -> dict[str, Module]:
    """As a browser runs them: each after its imports, in the order that it names them."""
    ordered: dict[str, Module] = {}

    def visit(path: str, importers: tuple[str, ...]) -> Module:
        if path in importers:
            raise Unjoinable(f"imports go round in a circle: {', '.join((*importers, path))}")
        if path not in ordered:
            module = read(folder, path)
            if module.obstacle:
                raise Unjoinable(module.obstacle)
            if "then" in module.exports:
                raise Unjoinable(f"{path} exports `then`, and would be taken for a promise")
            for imported in module.imports:
                exports = visit(imported.path, (*importers, path)).exports
                if missing := set(imported.names.values()) - {"*", *exports}:
                    raise Unjoinable(f"{imported.path} lacks {min(missing)}, which {path} imports")
            ordered[path] = module
        return ordered[path]

    visit(entry, ())
    return ordered


def _imports(module: Module, variables: dict[str, str]) -> str:
    statements = []
    for imported in module.imports:
        variable, names = variables[imported.path], imported.names.items()
        statements += [f"const {local} = {variable};" for local, name in names if name == "*"]
        if named := [(name, local) for local, name in names if name != "*"]:
            statements.append(f"const {_pairs(named)} = {variable};")
    return "".join(statements)


def _pairs(pairs: list[tuple[str, str]]) -> str:
    """An object, or the pattern that takes one apart."""
    return "{" + ", ".join(key if key == name else f"{key}: {name}" for key, name in pairs) + "}"

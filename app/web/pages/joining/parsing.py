"""One ES module, taken apart: what it imports, what it exports, and the code in between."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache

import tree_sitter_javascript
from tree_sitter import Language, Node, Parser, Query, QueryCursor

from app.web.pages.joining.sources import Unjoinable, named_by

OWN_URL = "$$url"
"""What the code calls `import.meta.url`."""
IMPORT_FROM = "$$import"
"""What it calls `import()`: a function of the module's own address and the one to import."""

_JAVASCRIPT = Language(tree_sitter_javascript.language())
_OF_INTEREST = Query(
    _JAVASCRIPT,
    """
    (comment) @comment
    (string_fragment) @text
    (meta_property) @meta
    (call_expression function: (import)) @import
    """,
)
_INDENT = re.compile(rb"\n[ \t]+")
_NAMED_DECLARATIONS = (
    "function_declaration",
    "generator_function_declaration",
    "class_declaration",
)

Edit = tuple[int, int, bytes]
"""The bytes from one offset up to another, and what replaces them."""


@dataclass
class Import:
    path: str
    names: dict[str, str] = field(default_factory=dict)
    """Each local name, with the export that it stands for, or "*" for all of them."""


@dataclass
class Module:
    path: str
    imports: list[Import] = field(default_factory=list)
    exports: dict[str, str] = field(default_factory=dict)
    """Each exported name, with its local one."""
    code: str = ""
    """With no imports, exports, comments or indentation. Every line keeps its number."""
    is_script: bool = True
    """With neither `import` nor `export`, it may be meant for a plain `<script>` or a worker."""
    obstacle: str | None = None
    """Why it cannot be joined. Its imports are listed all the same."""


@lru_cache(maxsize=1024)
def parse(path: str, source: bytes) -> Module:
    program = Parser(_JAVASCRIPT).parse(source).root_node
    module, edits = Module(path), list[Edit]()
    for statement in program.children:
        if statement.type in ("import_statement", "export_statement"):
            module.is_script = False
            try:
                edits.append(_take_out(statement, module))
            except Unjoinable:
                module.obstacle = f"{path} has `{_text(statement).splitlines()[0]}`"
    try:
        edits += _within_statements(program)
    except Unjoinable as error:
        module.obstacle = f"{path} has `{error}`"
    if program.has_error:
        module.obstacle = f"{path} has a syntax error"
    module.code = b"".join(_edited(source, edits)).decode(errors="replace")
    return module


def _take_out(statement: Node, module: Module) -> Edit:
    """Note what an `import` or an `export` says, and give the edit that removes it."""
    if declaration := statement.child_by_field_name("declaration"):
        if any(child.type == "default" for child in statement.children):
            raise Unjoinable
        module.exports |= {name: name for name in _declared(declaration)}
        return statement.start_byte, declaration.start_byte, b""

    source, imported = statement.child_by_field_name("source"), Import("")
    if source:
        address = _text(source)[1:-1]
        if not address.startswith(("./", "../")):
            raise Unjoinable
        imported.path = named_by(module.path, address)
        module.imports.append(imported)
    for name, alias in _specifiers(statement):
        if statement.type == "import_statement":
            imported.names[alias] = name
        elif source:
            module.exports[alias] = f"$$exported_{alias}"
            imported.names[module.exports[alias]] = name
        elif name in _constants(statement.parent):
            module.exports[alias] = name
        else:
            raise Unjoinable
    return statement.start_byte, statement.end_byte, b";"


def _specifiers(node: Node) -> Iterator[tuple[str, str]]:
    """Each `name as alias`. Anything else, such as a default or `export *`, is refused."""
    for child in node.children:
        if child.type in ("import_clause", "named_imports", "export_clause"):
            yield from _specifiers(child)
        elif child.type == "namespace_import":
            yield "*", _text(child.children[-1])
        elif child.type in ("import_specifier", "export_specifier"):
            if {child.children[0].type, child.children[-1].type} != {"identifier"}:
                raise Unjoinable
            yield _text(child.children[0]), _text(child.children[-1])
        elif child.type not in ("import", "export", "from", "string", "comment", *"{},;"):
            raise Unjoinable


def _declared(declaration: Node) -> Iterator[str]:
    """An importer gets a copy of each export, so one that may change is refused."""
    if declaration.type in _NAMED_DECLARATIONS:
        yield _text(declaration.child_by_field_name("name"))
    elif declaration.children[0].type == "const":
        yield from _bound(declaration)
    else:
        raise Unjoinable


def _constants(program: Node | None) -> Iterator[str]:
    """What a module declares or imports, other than with `let` and `var`."""
    for statement in program.children if program else ():
        with suppress(Unjoinable):
            if statement.type == "import_statement":
                yield from (alias for _, alias in _specifiers(statement))
            elif statement.children:
                yield from _declared(statement.child_by_field_name("declaration") or statement)


def _bound(pattern: Node) -> Iterator[str]:
    """The names that a declaration or a destructuring pattern defines."""
    if pattern.type in ("identifier", "shorthand_property_identifier_pattern"):
        yield _text(pattern)
        return
    target = next(filter(None, map(pattern.child_by_field_name, ("name", "left", "value"))), None)
    for part in [target] if target else pattern.named_children:
        yield from _bound(part)


def _within_statements(program: Node) -> Iterator[Edit]:
    found = QueryCursor(_OF_INTEREST).captures(program)
    for comment in found.get("comment", ()):
        yield comment.start_byte, comment.end_byte, b"" if "\n" in _text(comment) else b" "
    for text in found.get("text", ()):
        if "\n" in _text(text) or _text(text).startswith((" ", "\t")):
            yield text.start_byte, text.end_byte, _text(text).encode()
    for call in found.get("import", ()):
        arguments = call.children[-1]
        if sum(child.type != "comment" for child in arguments.named_children) != 1:
            raise Unjoinable(_text(call))
        yield call.start_byte, arguments.start_byte + 1, f"{IMPORT_FROM}({OWN_URL}, ".encode()
    for meta in found.get("meta", ()):
        if _text(meta) == "new.target":
            continue
        if not meta.parent or _text(meta.parent) != "import.meta.url":
            raise Unjoinable(_text(meta.parent))
        yield meta.start_byte, meta.parent.end_byte, OWN_URL.encode()


def _edited(source: bytes, edits: list[Edit]) -> Iterator[bytes]:
    """What no edit covers loses its indentation. An edit inside another is dropped."""
    done = 0
    for start, end, replacement in sorted(edits):
        if start >= done:
            lost_lines = source.count(b"\n", start, end) - replacement.count(b"\n")
            yield _INDENT.sub(b"\n", source[done:start]) + replacement + b"\n" * lost_lines
            done = end
    yield _INDENT.sub(b"\n", source[done:])


def _text(node: Node | None) -> str:
    return node.text.decode(errors="replace") if node and node.text else ""

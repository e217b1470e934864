"""The part of RFC 6902 that the protocol uses, written apart from the server's own."""


def apply(document, ops):
    """Patch in place. An operation that does not fit raises `LookupError`."""
    for op in ops:
        kind, path = op["op"], op["path"]
        if not path:
            document = op["value"]
            continue
        steps = path.split("/")[1:]
        if "~" in path:
            steps = [step.replace("~1", "/").replace("~0", "~") for step in steps]
        key, parent = steps.pop(), document
        for step in steps:
            parent = parent[int(step) if isinstance(parent, list) else step]
        if isinstance(parent, list):
            key = len(parent) if key == "-" else int(key)
        if kind == "remove":
            del parent[key]
        elif kind == "replace":
            parent[key]
            parent[key] = op["value"]
        elif isinstance(parent, dict):
            parent[key] = op["value"]
        elif key <= len(parent):
            parent.insert(key, op["value"])
        else:
            raise IndexError(path)
    return document

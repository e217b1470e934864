"""The names of the things on a table, such as `city:paris`. `docs/browser.md` lists them."""

from collections import Counter
from collections.abc import Iterable, Iterator


def things(kind: str, ids: Iterable[object]) -> Iterator[str]:
    """A name for each id but None. Copies are numbered: `plantation:corn`, `plantation:corn/2`."""
    seen: Counter[object] = Counter()
    for each in ids:
        if each is not None:
            seen[each] += 1
            yield f"{kind}:{each}" if seen[each] == 1 else f"{kind}:{each}/{seen[each]}"

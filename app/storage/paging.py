"""Long lists, a page at a time."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from sqlalchemy import Connection, Select, func

T = TypeVar("T")
PAGE_SIZE = 25


@dataclass(frozen=True)
class Page(Generic[T]):
    items: list[T]
    number: int
    last: int
    total: int


def page_of(
    db: Connection, query: "Select[*tuple[Any, ...]]", number: int, read: Callable[..., T]
) -> Page[T]:
    """The page nearest to `number`, counting from 1. `read` is given each row's columns."""
    counting = query.with_only_columns(func.count(), maintain_column_froms=True).order_by(None)
    total = db.execute(counting).scalar_one()
    last = max(1, -(-total // PAGE_SIZE))
    number = min(max(1, number), last)
    rows = db.execute(query.limit(PAGE_SIZE).offset((number - 1) * PAGE_SIZE))
    return Page([read(*row) for row in rows], number, last, total)

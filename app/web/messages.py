"""Reads JSON from outside, within the limits on size and nesting."""

from typing import NoReturn

import msgspec
from starlette.requests import ClientDisconnect, Request

from app.games.words import Malformed
from app.rooms.refusals import TooLarge

SIZE_KIB = 64
DEPTH = 16


async def read_body(request: Request) -> object:
    """The request's JSON. Reading stops as soon as it is too large."""
    declared = request.headers.get("content-length", "")
    if declared.isdecimal():
        _check_size(int(declared))
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            _check_size(len(body))
    except ClientDisconnect:
        body.clear()
    message = parse(bytes(body))
    check_limits(message, len(body))
    return message


def parse(data: bytes) -> object:
    try:
        return msgspec.json.decode(data)
    except RecursionError:
        _refuse_depth()
    except ValueError:
        _check_size(len(data))
        raise Malformed("malformed", "The message is not valid JSON.") from None


def check_limits(message: object, size: int) -> None:
    _check_size(size)
    level = [message]
    for _ in range(DEPTH):
        level = [
            inner
            for outer in level
            if isinstance(outer, dict | list)
            for inner in (outer.values() if isinstance(outer, dict) else outer)
        ]
        if not level:
            break
    if any(isinstance(value, dict | list) for value in level):
        _refuse_depth()


def _check_size(size: int) -> None:
    if size > SIZE_KIB * 1024:
        raise TooLarge("too_large", "A message is at most {most} KiB.", most=SIZE_KIB)


def _refuse_depth() -> NoReturn:
    raise Malformed("too_deep", "A message nests at most {most} levels.", most=DEPTH) from None

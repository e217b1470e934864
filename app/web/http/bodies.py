"""Reads JSON and files from outside, within the limits on size and nesting."""

from collections.abc import Callable
from typing import NoReturn

import msgspec
from starlette.datastructures import QueryParams
from starlette.requests import ClientDisconnect, Request

from app.archive.import_checks import MOST_MIB
from app.games.words import Malformed
from app.refusals import TooLarge

SIZE_KIB = 64
DEPTH = 16
UPLOAD_MIB = MOST_MIB


async def read_body(request: Request, *, optional: bool = False) -> object:
    """The request's JSON. With `optional`, no body is an empty object."""
    body = await _read(request, _check_size)
    message = {} if optional and not body else parse(body)
    check_limits(message, body)
    return message


async def read_form(request: Request) -> QueryParams:
    return QueryParams((await _read(request, _check_size)).decode(errors="replace"))


async def read_upload(request: Request) -> bytes:
    return await _read(request, _check_upload_size)


async def _read(request: Request, check_size: Callable[[int], None]) -> bytes:
    """Reading stops as soon as the body is too large."""
    declared = request.headers.get("content-length", "")
    if declared.isdecimal():
        check_size(int(declared))
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            check_size(len(body))
    except ClientDisconnect:
        body.clear()
    return bytes(body)


def parse(data: bytes) -> object:
    try:
        return msgspec.json.decode(data)
    except RecursionError:
        _refuse_depth()
    except ValueError:
        _check_size(len(data))
        raise Malformed("malformed", "The message is not valid JSON.") from None


def check_limits(message: object, data: bytes) -> None:
    _check_size(len(data))
    if data.count(b"{") + data.count(b"[") <= DEPTH:
        return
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


def _check_upload_size(size: int) -> None:
    if size > UPLOAD_MIB * 1024**2:
        raise TooLarge("too_large", "A file is at most {most} MiB.", most=UPLOAD_MIB)


def _refuse_depth() -> NoReturn:
    raise Malformed("too_deep", "A message nests at most {most} levels.", most=DEPTH) from None

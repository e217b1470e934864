"""The API as an OpenAPI document. Paths come from the routes, and bodies from their readers."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import date
from functools import cache
from importlib.metadata import version
from typing import Annotated, Any, Literal

import msgspec
from fastapi import APIRouter, Request, Response
from fastapi.routing import APIRoute

from app.archive.file import GameFile
from app.rooms.model import commands
from app.rooms.model.delta import Json
from app.web.api import (
    archive,
    daily,
    deck_editor,
    decks,
    devices,
    health,
    language,
    my_decks,
    plans,
    push,
    rooms,
    webhooks,
)
from app.web.api.groups import report, standings
from app.web.api.groups import routes as groups
from app.web.http import caller
from app.web.http.responses import JsonResponse
from app.web.http.spreadsheets import XLSX

router = APIRouter()

Object = dict[str, Any]
Viewpoint = Annotated[str, msgspec.Meta(pattern="^([0-9]{1,2}|none)$")]


class Csv:
    """Stands for a body that is a spreadsheet, not JSON."""


class Xlsx:
    """Stands for a workbook."""


class Refused(msgspec.Struct):
    type: Literal["refused"]
    id: str | None
    code: str
    message: str


@dataclass(frozen=True)
class Operation:
    summary: str
    answer: Any
    """A type, the fields of an object, or None for 204."""
    body: Any = None
    query: Mapping[str, Any] = field(default_factory=dict)
    guests_only: bool = False


@router.get("/api/openapi.json")
async def describe_api(request: Request) -> Response:
    return JsonResponse(describe_routes() | {"servers": [{"url": caller.site_url(request)}]})


def _for_guests(summary: str, answer: Any, body: Any = None) -> Operation:
    return Operation(summary, answer, body, guests_only=True)


_ROOM = {"id": str, "url": str}
_DECK = {"deck": str, "custom": bool, "summary": list[Object]}
_CARRIED = {"name": str, "room": str | None}
_OPERATIONS: dict[Callable[..., Any], Operation] = {
    describe_api: Operation("This description", Object),
    health.health: Operation("Whether the server is ready", {"status": str}),
    rooms.list_games: Operation("Each game’s seats and options", list[Object]),
    rooms.create_guest: Operation("Become a guest", {"id": str, "token": str}, rooms.Naming),
    rooms.read_guest: _for_guests("Who you are", {"id": str, "name": str}),
    rooms.rename_guest: _for_guests("Change your name", {"id": str, "name": str}, rooms.Naming),
    rooms.give_passphrase: _for_guests("Give the site’s passphrase", None, rooms.Passphrase),
    rooms.create_room: _for_guests("Open a room", _ROOM, rooms.NewRoom),
    rooms.read_room: Operation(
        "A room as you see it", {"seq": int, "document": Object}, query={"seat": Viewpoint}
    ),
    rooms.read_components: Operation("A room’s map or card list", Object),
    rooms.read_log: Operation(
        "A page of a room’s events",
        {"events": list[Object], "more": bool},
        query={"after": int, "seat": Viewpoint},
    ),
    rooms.send_command: _for_guests(
        "Send a command", {"type": Literal["ack"], "id": str, "seq": int}, commands.Sent
    ),
    rooms.ask_for_hint: _for_guests(
        "Ask what the strong bot would play",
        {"decision": str, "move": Object, "reason": Object | None},
        rooms.HintWanted,
    ),
    plans.try_sketch: _for_guests(
        "Try some moves for the player whose turn it is",
        {"seq": int, "state": Object, "legal": list[Object], "events": list[Object]}
        | {"actions": int, "cards": list[str], "stop": str | None},
        plans.Sketching,
    ),
    plans.find_routes: _for_guests(
        "The cheapest routes to a city", {"seq": int, "routes": list[Object]}, plans.RoutesWanted
    ),
    archive.rematch: _for_guests("Open a finished game’s rematch", _ROOM),
    archive.replay: Operation(
        "A finished game, step by step",
        {"seq": int, "events": list[Object], "document": Object, "steps": list[Object]},
        query={"seat": commands.SeatNumber},
    ),
    archive.history: Operation(
        "A page of a game’s past, as the caller’s seat saw it",
        {"seq": int, "document": Object, "steps": list[Object], "more": bool},
        query={"after": int, "seat": Viewpoint},
    ),
    archive.last_command: _for_guests("When the caller last sent a command", {"seq": int}),
    archive.play_on: _for_guests("Play on from a past position", _ROOM, archive.PlayOn),
    archive.export_game: Operation("A finished game as a file", GameFile),
    archive.import_game: _for_guests("Import a finished game", _ROOM, GameFile),
    daily.play_daily: _for_guests("Open or return to today’s deal", _ROOM),
    daily.read_daily: Operation(
        "How the caller, the bot and the caller’s groups did at a daily deal",
        {"day": str, "streak": int, "you": Object | None, "bot": Object | None}
        | {"groups": list[Object]},
        query={"day": date},
        guests_only=True,
    ),
    decks.download_deck: Operation("A deck as a spreadsheet", Csv, query={"deck": str}),
    decks.download_workbook: Operation("A deck as a workbook", Xlsx, query={"deck": str}),
    decks.upload_deck: Operation("Upload a deck", _DECK, Csv, {"name": str}, guests_only=True),
    deck_editor.preview_card: Operation(
        "Judge one card", {"card": Object | None, "mistakes": list[Object]}, deck_editor.Line
    ),
    deck_editor.save_deck: _for_guests("Save an edited deck", _DECK, deck_editor.EditedDeck),
    my_decks.list_decks: _for_guests("Your decks", list[Object]),
    my_decks.choose_deck: _for_guests("Choose your next table’s deck", None, my_decks.DeckChoice),
    my_decks.rename_deck: _for_guests("Rename a deck", None, rooms.Naming),
    my_decks.forget_deck: _for_guests("Forget a deck", None),
    devices.list_rooms: _for_guests("Your rooms", list[Object]),
    devices.read_record: _for_guests("Your record in each game", list[Object]),
    devices.read_recovery: _for_guests("When you made a recovery code", {"created_at": str | None}),
    devices.renew_recovery: _for_guests("Make or replace your recovery code", {"code": str}),
    devices.create_link: _for_guests(
        "Make a link for another device",
        {"url": str, "qr": str, "code": str, "seconds": float},
        devices.NewLink,
    ),
    devices.redeem_code: Operation(
        "Trade a link’s code, or a recovery code, for a secret", {"secret": str}, devices.Typed
    ),
    devices.preview_link: Operation(
        "See whom a link carries",
        _CARRIED | {"already": bool, "replaces": Object | None},
        devices.Presented,
    ),
    devices.claim_link: Operation(
        "Use a link", _CARRIED | {"id": str, "token": str}, devices.Presented
    ),
    language.choose_language: Operation("Keep a language in a cookie", None, language.Choice),
    push.read_key: Operation("The key to subscribe with", {"key": str}),
    push.subscribe: _for_guests("Subscribe to notifications", None, push.Subscribing),
    push.unsubscribe: _for_guests("Unsubscribe", None, push.Addressed),
    webhooks.set_webhook: _for_guests("Set a webhook", {"service": str}, webhooks.NewWebhook),
    webhooks.try_webhook: _for_guests("Post a test message to the webhook", None),
    webhooks.remove_webhook: _for_guests("Remove the webhook", None),
    standings.read_standings: Operation(
        "A group’s standings in one game",
        {"season": str, "game": str | None, "rows": list[Object]},
        query={"season": str, "game": str},
        guests_only=True,
    ),
    standings.download_results: _for_guests("A group’s results as a spreadsheet", Csv),
    standings.download_results_workbook: _for_guests("A group’s results and standings", Xlsx),
    report.download_report_csv: _for_guests("A class’s report, as CSV", Csv),
    report.download_report_xlsx: _for_guests("A class’s report, as a workbook", Xlsx),
    **{route: Operation(*described) for route, described in groups.FOR_ANYONE.items()},
    **{route: _for_guests(*described) for route, described in groups.FOR_GUESTS.items()},
}


@cache
def describe_routes() -> Json:
    schemas: Json = {}
    paths: Json = {}
    for routes in (
        router,
        health.router,
        rooms.router,
        plans.router,
        archive.router,
        daily.router,
        decks.router,
        deck_editor.router,
        my_decks.router,
        devices.router,
        language.router,
        push.router,
        webhooks.router,
        *(module.router for module in groups.MODULES),
    ):
        for route in routes.routes:
            if isinstance(route, APIRoute) and route.endpoint in _OPERATIONS:
                (method,) = set(route.methods or ()) - {"HEAD"}
                paths.setdefault(route.path, {})[method.lower()] = _describe(route, schemas)
    return {
        "openapi": "3.1.0",
        "info": {
            "title": "Tablée",
            "version": version("tablee"),
            "description": "Shapes only. docs/api.md has the socket, the limits and the meanings.",
        },
        "paths": paths,
        "components": {
            "schemas": schemas,
            "securitySchemes": {"guest": {"type": "http", "scheme": "bearer"}},
        },
    }


def _describe(route: APIRoute, schemas: Json) -> Json:
    operation = _OPERATIONS[route.endpoint]
    refused = {"description": "A refusal", "content": _content(Refused, schemas)}
    if operation.answer is None:
        success: Json = {"204": {"description": "Done"}}
    else:
        success = {"200": {"description": "Done", "content": _content(operation.answer, schemas)}}
    in_path = [
        {"name": name, "in": "path", "required": True, "schema": {"type": "string"}}
        for name in re.findall(r"{(\w+)}", route.path)
    ]
    in_query = [
        {"name": name, "in": "query", "schema": _schema(shape, schemas)}
        for name, shape in operation.query.items()
    ]
    described: Json = {
        "operationId": route.name,
        "summary": operation.summary,
        "security": [{"guest": []}] if operation.guests_only else [{"guest": []}, {}],
        "parameters": in_path + in_query,
        "responses": success | {"4XX": refused, "503": refused},
    }
    if operation.body is not None:
        described["requestBody"] = {"required": True, "content": _content(operation.body, schemas)}
    return described


def _content(shape: Any, schemas: Json) -> Json:
    if shape is Xlsx:
        return {XLSX: {"schema": {"type": "string"}}}
    if shape is Csv:
        return {"text/csv": {"schema": {"type": "string"}}}
    return {"application/json": {"schema": _schema(shape, schemas)}}


def _schema(shape: Any, schemas: Json) -> Json:
    """Named types are added to `schemas`, and referred to."""
    if isinstance(shape, dict):
        fields = {name: _schema(inner, schemas) for name, inner in shape.items()}
        return {"type": "object", "properties": fields, "required": list(fields)}
    (schema,), named = msgspec.json.schema_components(
        [shape], ref_template="#/components/schemas/{name}"
    )
    # JSON Schema's patterns are JavaScript's, which spells Python's `\Z` as `$`.
    schemas.update(msgspec.json.decode(msgspec.json.encode(named).replace(rb'\\Z"', b'$"')))
    return schema

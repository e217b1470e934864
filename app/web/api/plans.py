"""Sketches and routes. They are worked out on a copy of the game, and are not stored."""

from typing import Annotated

import msgspec
from fastapi import APIRouter, Request, Response
from msgspec.structs import asdict

from app.refusals import Conflict
from app.rooms.model import rights
from app.rooms.model.commands import Moves, SeatNumber, read_as
from app.rooms.model.plans import planner_of, read_moves
from app.rooms.model.position import Position
from app.web.http import caller
from app.web.http.bodies import read_body
from app.web.http.responses import JsonResponse
from app.web.http.viewer import open_room
from app.web.services import services_of

router = APIRouter()


class Sketching(msgspec.Struct, kw_only=True):
    moves: Moves = []
    seat: SeatNumber | None = None


class RoutesWanted(Sketching, kw_only=True):
    to: Annotated[str, msgspec.Meta(max_length=64)]


@router.post("/api/rooms/{room_id}/sketch")
async def try_sketch(request: Request, room_id: str) -> Response:
    body = read_as(Sketching, await read_body(request))
    head, author = await _position_and_author(request, room_id, body.seat)
    moves = read_moves(head.edition, body.moves)
    sketch = planner_of(head.edition).sketch(head.state.game, author, moves)
    answer = {"seq": head.seq, "state": sketch.view, "legal": sketch.legal}
    return JsonResponse(answer | asdict(sketch.summary))


@router.post("/api/rooms/{room_id}/routes")
async def find_routes(request: Request, room_id: str) -> Response:
    body = read_as(RoutesWanted, await read_body(request))
    head, author = await _position_and_author(request, room_id, body.seat)
    moves = read_moves(head.edition, body.moves)
    routes = planner_of(head.edition).routes(head.state.game, author, moves, body.to)
    return JsonResponse({"seq": head.seq, "routes": routes})


async def _position_and_author(
    request: Request, room_id: str, wanted: int | None
) -> tuple[Position, int]:
    services, guest = services_of(request), caller.named(await caller.guest_of(request))
    services.limits.sketch(guest.id)
    services.policy.check_guest(guest.id)
    async with open_room(request, room_id) as room:
        await room.catch_up()
        await room.note_sketch(guest.id)
        head = room.head
    author = rights.acting_seat(head.state, guest.id, wanted)
    if not head.playing:
        raise Conflict("nothing_to_plan", "Nobody has actions to take just now.")
    return head, author

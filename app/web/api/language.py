"""A reader's choice of language. The server sets its cookie: Safari drops a script's in 7 days."""

import msgspec
from fastapi import APIRouter, Request, Response

from app.games.words import Malformed
from app.i18n.catalogues import languages
from app.rooms.model.commands import read_as
from app.web.http import caller
from app.web.http.bodies import read_body
from app.web.services import services_of

router = APIRouter()


class Choice(msgspec.Struct):
    language: str


@router.post("/api/language")
async def choose_language(request: Request) -> Response:
    caller.check_origin(request)
    code = read_as(Choice, await read_body(request)).language
    if code not in languages():
        raise Malformed("unknown_language", "This site is not offered in that language.")
    response = Response(status_code=204)
    caller.remember_language(request, response, code)
    if root := services_of(request).settings.root_path:
        # A cookie that a script once wrote has this other path, and would be sent as well.
        response.delete_cookie(caller.LANGUAGE_COOKIE, path=f"{root}/")
    return response

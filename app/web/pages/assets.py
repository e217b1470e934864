"""Static files and catalogues, at addresses that change with their content."""

import hashlib
import json
import logging
import mimetypes
from functools import cache
from posixpath import normpath

import msgspec
from fastapi import APIRouter, Request, Response
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.staticfiles import StaticFiles

from app.games.registry import GAMES
from app.i18n.catalogues import Language, languages
from app.resources import STATIC
from app.web.pages import static_deps
from app.web.pages.joining import modules, stylesheets
from app.web.pages.joining.sources import Unjoinable

router = APIRouter()
log = logging.getLogger(__name__)

AS_WRITTEN = "latest"
"""In place of a version, this gives each file alone and untouched."""

PLURALS_LISTED = 200
"""Beyond this, every language's plural form depends on the last two digits alone."""

_files = StaticFiles(directory=STATIC)
# Some systems' own tables get this wrong, and browsers then refuse the modules.
mimetypes.add_type("text/javascript", ".js")


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]


@cache
def version() -> str:
    """One digest for all the files, so that modules can import each other by relative paths."""
    paths = (path for path in sorted(STATIC.rglob("*")) if path.is_file())
    return digest(b"".join(path.name.encode() + path.read_bytes() for path in paths))


def address(path: str) -> str:
    return f"/static/{version()}/{path}"


def preview_address(game: str | None) -> str:
    """The picture for a shared link: the game's if it has one, or else the site's."""
    own = f"games/{game}/preview.png"
    return address(own if game and (STATIC / own).is_file() else "images/preview.png")


@cache
def catalogue_address(language: Language, game: str | None) -> str:
    query = f"game={game}&" if game else ""
    return f"/i18n/{language.code}.json?{query}v={digest(_catalogue(language, game))}"


@router.api_route("/static/{asked}/{path:path}", methods=["GET", "HEAD"])
async def static_file(request: Request, asked: str, path: str) -> Response:
    """A module or a stylesheet comes with all that it imports. `?map` gives a source map."""
    response = await _files.get_response(path, request.scope)
    # One spelling for each path, so that requests cannot fill the parser's cache.
    if asked != AS_WRITTEN and path.endswith((".js", ".css")) and path == normpath(path):
        try:
            mapped = "map" in request.query_params
            joined = await run_in_threadpool(_joined, path, mapped)
            response = joined or response
        except Unjoinable as obstacle:
            log.warning("%s is served as written, which is slower: %s", path, obstacle)
    return _cached(response, asked == version())


def _joined(path: str, mapped: bool) -> Response | None:
    if path.endswith(".css"):
        return Response(stylesheets.joined(STATIC, path), media_type="text/css")
    if modules.read(STATIC, path).is_script:
        return None
    joined = modules.joined(STATIC, path)
    if mapped:
        sources = "../" * (path.count("/") + 1) + AS_WRITTEN
        return Response(json.dumps(joined.source_map(sources)), media_type="application/json")
    return Response(joined.code, media_type="text/javascript", headers={"SourceMap": "?map"})


@router.get("/i18n/{code}.json")
async def catalogue(code: str, game: str | None = None, v: str = "") -> Response:
    if code not in languages() or not (game is None or game in GAMES):
        raise HTTPException(404)
    body = _catalogue(languages()[code], game)
    return _cached(Response(body, media_type="application/json"), v == digest(body))


@cache
def _catalogue(language: Language, game: str | None) -> bytes:
    """Only what the browser translates: the server's own messages are most of a language."""
    messages = {
        key: forms for key, forms in language.messages.items() if key in static_deps.messages(game)
    }
    plural = [language.plural_form(count) for count in range(PLURALS_LISTED)]
    return msgspec.json.encode({"messages": messages, "plural": plural})


def _cached(response: Response, current: bool) -> Response:
    lasting = "public, max-age=31536000, immutable"
    response.headers["Cache-Control"] = lasting if current else "no-cache"
    return response

"""Static files and catalogues, at addresses that change with their content."""

import hashlib
import mimetypes
from functools import cache

from fastapi import APIRouter, Request, Response
from starlette.exceptions import HTTPException
from starlette.staticfiles import StaticFiles

from app.i18n import languages
from app.resources import LOCALES, STATIC
from app.web.answers import JsonResponse

router = APIRouter()

PLURALS_LISTED = 200
"""Beyond this, every language's plural form depends on the last two digits alone."""

_files = StaticFiles(directory=STATIC)
# Some systems' own tables get this wrong, and browsers then refuse the modules.
mimetypes.add_type("text/javascript", ".js")


@cache
def version() -> str:
    """One digest for all the files, so that modules can import each other by relative paths."""
    digest = hashlib.sha256()
    for path in sorted([*STATIC.rglob("*"), *LOCALES.glob("*.po")]):
        if path.is_file():
            digest.update(path.name.encode() + path.read_bytes())
    return digest.hexdigest()[:12]


@router.api_route("/static/{asked}/{path:path}", methods=["GET", "HEAD"])
async def static_file(request: Request, asked: str, path: str) -> Response:
    return _cached(await _files.get_response(path, request.scope), asked)


@router.get("/i18n/{code}.json")
async def catalogue(code: str, v: str = "") -> Response:
    if code not in languages():
        raise HTTPException(404)
    language = languages()[code]
    plural = [language.plural_form(count) for count in range(PLURALS_LISTED)]
    return _cached(JsonResponse({"messages": language.messages, "plural": plural}), v)


def _cached(response: Response, asked: str) -> Response:
    lasting = "public, max-age=31536000, immutable"
    response.headers["Cache-Control"] = lasting if asked == version() else "no-cache"
    return response

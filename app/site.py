"""The ASGI application."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware

from app.admin import routes as admin
from app.admin.dashboard import Dashboard
from app.admin.guard import SignInNeeded
from app.admin.sign_in import sign_in_page
from app.games.words import Malformed, Refusal
from app.i18n.catalogues import languages
from app.ops.garbage import collected_by_the_clock
from app.refusals import Missing
from app.settings import read_settings
from app.web.api import (
    archive,
    daily,
    deck_editor,
    decks,
    devices,
    health,
    language,
    my_decks,
    openapi,
    plans,
    push,
    rooms,
    webhooks,
)
from app.web.api.groups import routes as groups
from app.web.http import caller, responses
from app.web.http.headers import SafeHeaders
from app.web.pages import assets, pwa, rendering, rules
from app.web.pages import groups as group_pages
from app.web.pages import routes as pages
from app.web.services import running_services
from app.web.socket import group as group_socket
from app.web.socket import route as socket


def create_app() -> FastAPI:
    settings = read_settings()

    @asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[dict[str, object]]:
        languages()
        assets.version()
        async with running_services(settings) as services, collected_by_the_clock():
            yield {"services": services, "dashboard": Dashboard(services)}

    app = FastAPI(title="Tablée", root_path=settings.root_path, lifespan=lifespan, openapi_url=None)
    for_programs = (socket, health, rooms, plans, archive, decks, devices, language, push, webhooks)
    for_groups = (*groups.MODULES, group_socket, group_pages)
    for_decks = (deck_editor, my_decks)
    for module in (
        *for_programs,
        *for_groups,
        *for_decks,
        daily,
        openapi,
        admin,
        pages,
        rules,
        pwa,
        assets,
    ):
        app.include_router(module.router)
    for kind in (*responses.REFUSABLE, HTTPException, RequestValidationError):
        app.add_exception_handler(kind, _answer_error)
    app.add_middleware(GZipMiddleware, compresslevel=6)
    app.add_middleware(SafeHeaders)
    return app


async def _answer_error(request: Request, error: Exception) -> Response:
    """A refusal for a program, or a page that says the same for a person."""
    refusal = _refusal_for(error)
    path = request.url.path.removeprefix(request.app.root_path)
    wants_json = request.headers.get("accept") == "application/json"
    if wants_json or path.startswith(("/api/", "/healthz", "/metrics")):
        response = responses.refused_response(request, refusal)
    elif isinstance(refusal, SignInNeeded):
        response = sign_in_page(request, refusal)
    else:
        message = caller.language_of(request).explain(refusal)
        status = responses.status_of(refusal)
        response = rendering.render(request, "error.html", None, status, message=message)
    if isinstance(error, HTTPException):
        response.status_code = error.status_code
        response.headers.update(error.headers or {})
    return response


def _refusal_for(error: Exception) -> Refusal:
    match error:
        case RequestValidationError():
            name = error.errors()[0]["loc"][-1]
            return Malformed("malformed", "“{name}” must be a whole number from 0 up.", name=name)
        case HTTPException(status_code=405):
            return Malformed("wrong_method", "This address does not take that method.")
        case HTTPException():
            return Missing("not_found", "There is nothing at this address. Check the link.")
        case _:
            return responses.as_refusal(error)

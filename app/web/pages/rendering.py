"""Renders a template in the caller's language, with what every page needs."""

from functools import cache

import jinja2
from fastapi import Request, Response
from fastapi.responses import HTMLResponse

from app.i18n.catalogues import Language, languages
from app.resources import TEMPLATES
from app.storage.records import Guest
from app.web.http import caller
from app.web.pages import assets, jinja_i18n
from app.web.services import services_of


def render(
    request: Request,
    template: str,
    guest: Guest | None,
    /,
    status: int = 200,
    about: str | None = None,
    **values: object,
) -> Response:
    """`about` is the game whose table the page shows."""
    language, root = caller.language_of(request), services_of(request).settings.root_path
    page = (
        _templates(language)
        .get_template(template)
        .render(
            root=root,
            static=lambda path: root + assets.address(path),
            catalogue_url=root + assets.catalogue_address(language, about),
            site_url=caller.site_url(request),
            preview_url=caller.site_url(request) + assets.preview_address(about),
            language=language,
            languages=list(languages().values()),
            guest=guest,
            policy=services_of(request).policy,
            status=status,
            **values,
        )
    )
    response = HTMLResponse(page, status)
    if guest and "authorization" not in request.headers:
        caller.renew_cookies(request, response)
    return response


@cache
def _templates(language: Language) -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        extensions=["jinja2.ext.i18n"],
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.policies["ext.i18n.trimmed"] = True
    jinja_i18n.install(environment, language)
    return environment

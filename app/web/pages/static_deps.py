"""The messages that a page's modules may ask for."""

from functools import cache

from app.i18n.catalogues import EVERY_PAGE, languages
from app.resources import STATIC
from app.web.pages.joining.modules import imported_by


@cache
def messages(game: str | None) -> frozenset[str]:
    """The catalogue's keys that a browser may look up, on a page about this game or about none."""
    places = {EVERY_PAGE}
    if game:
        table = imported_by(STATIC, f"games/{game}/index.js")
        places |= {"/".join(path.split("/")[:2]) for path in table}
    # Any catalogue may tell, so one that has not been brought in step still serves.
    return frozenset(
        key
        for language in languages().values()
        for key, used_in in language.places.items()
        if used_in & places
    )

"""Who is asking, from where, and in which language."""

from urllib.parse import urlsplit

from starlette.requests import HTTPConnection
from starlette.responses import Response

from app.i18n.catalogues import Language, languages, negotiate
from app.refusals import Denied, Unidentified
from app.storage.records import Guest
from app.web.services import services_of

GUEST_COOKIE = "tablee_guest"
KNOWN_COOKIE = "tablee_known"
"""Tells scripts that there is a guest, since they cannot read the token."""
LANGUAGE_COOKIE = "tablee_language"
COOKIE_SECONDS = 400 * 24 * 3600
"""The longest that browsers allow. Each page that a guest opens renews them."""


async def guest_of(connection: HTTPConnection) -> Guest | None:
    """The caller, or None for a spectator."""
    guests = services_of(connection).guests
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    # Any other scheme belongs to a proxy in front of the site.
    if scheme.lower() == "bearer":
        if guest := await guests.recognise(token.strip()):
            return guest
        raise Unidentified("bad_token", "This token is not known here. Create a new guest.")
    check_origin(connection)
    cookie = connection.cookies.get(GUEST_COOKIE)
    return await guests.recognise(cookie) if cookie else None


def named(guest: Guest | None) -> Guest:
    if guest is None:
        raise Unidentified("no_guest", "Give your name first.")
    return guest


async def acting_guest(connection: HTTPConnection) -> Guest:
    """The caller, who must be a guest, with this request counted against their limit."""
    guest = named(await guest_of(connection))
    services_of(connection).limits.command(guest.id)
    return guest


def check_origin(connection: HTTPConnection) -> None:
    """Refuse what another site's page makes a browser send, since our cookie may ride along."""
    origin = connection.headers.get("origin", "").lower()
    if not origin:
        return
    # The scheme is not compared with the request's own, which a proxy may have changed.
    asked_host = connection.headers.get("host", "").lower()
    if origin.partition("://")[2] != asked_host and origin != _origin_of(site_url(connection)):
        raise Denied(
            "foreign_origin",
            "This request came from another site. Open the table from its own link.",
        )


def remember(connection: HTTPConnection, response: Response, token: str) -> None:
    set_cookie(connection, response, GUEST_COOKIE, token, COOKIE_SECONDS)
    set_cookie(connection, response, KNOWN_COOKIE, "1", COOKIE_SECONDS, readable=True)


def remember_language(connection: HTTPConnection, response: Response, code: str) -> None:
    set_cookie(connection, response, LANGUAGE_COOKIE, code, COOKIE_SECONDS)


def renew_cookies(connection: HTTPConnection, response: Response) -> None:
    remember(connection, response, connection.cookies[GUEST_COOKIE])
    if (code := connection.cookies.get(LANGUAGE_COOKIE, "")) in languages():
        remember_language(connection, response, code)


def set_cookie(
    connection: HTTPConnection,
    response: Response,
    name: str,
    value: str,
    seconds: int,
    *,
    readable: bool = False,
) -> None:
    response.set_cookie(
        name,
        value,
        max_age=seconds,
        path=services_of(connection).settings.root_path or "/",
        secure=_over_https(connection),
        httponly=not readable,
        samesite="lax",  # "strict" would make a stranger of whoever follows a shared link.
    )


def language_of(connection: HTTPConnection) -> Language:
    return negotiate(
        connection.cookies.get(LANGUAGE_COOKIE), connection.headers.get("accept-language", "")
    )


def address_of(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else ""


def site_url(connection: HTTPConnection) -> str:
    """The site's address as others should be given it, with no final slash."""
    public_url = services_of(connection).settings.public_url
    return public_url or f"{connection.url.scheme}://{connection.url.netloc}"


def room_url(connection: HTTPConnection, room_id: str) -> str:
    return f"{site_url(connection)}/r/{room_id}"


def _over_https(connection: HTTPConnection) -> bool:
    # A site published over HTTPS may also be opened at its plain address on the home network.
    site = urlsplit(site_url(connection))
    return site.scheme == "https" and not connection.headers.get("origin", "").startswith("http:")


def _origin_of(url: str) -> str:
    parts = urlsplit(url.lower())
    default_port = ":443" if parts.scheme == "https" else ":80"
    return f"{parts.scheme}://{parts.netloc.removesuffix(default_port)}"

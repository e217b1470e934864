"""Where a push may go. A guest supplies the address, so it must not aim the server at will."""

from collections.abc import Collection

from app.guests.alerts.addresses import read_address

KNOWN_SERVICES = (
    "fcm.googleapis.com",
    "jmt17.google.com",  # The same service, as Chromium's own builds name it.
    "push.services.mozilla.com",
    "push.apple.com",
    "notify.windows.com",
)


def trusted_origin(endpoint: str, owners_origins: Collection[str] = ()) -> str | None:
    """The endpoint's origin, if it is a browser's push service or one that the owner lists."""
    address = read_address(endpoint)
    if address is None:
        return None
    if address.origin in owners_origins:
        return address.origin
    host = address.https_host or ""
    known = any(host == service or host.endswith(f".{service}") for service in KNOWN_SERVICES)
    return f"https://{host}" if known else None

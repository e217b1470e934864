"""The signed tokens by which a push service knows this server (VAPID, RFC 8292)."""

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid, jwt
from py_vapid.utils import b64urlencode

from app.settings import is_public_host

VALID_SECONDS = 12 * 3600
REUSED_SECONDS = 3600
"""Apple asks for a new token no more often than this."""
MOST_KEPT = 256
"""Guests have a say in both the service's host and the site's."""


def new_key() -> str:
    return str(Vapid(ec.generate_private_key(ec.SECP256R1())).private_pem().decode())


class Signer:
    def __init__(self, pem: str, contact: str | None) -> None:
        self._key = Vapid.from_pem(pem.encode()).private_key
        self._contact = contact
        self._signed: dict[tuple[str, str | None], tuple[float, str]] = {}
        point = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.public_key: str = b64urlencode(point)

    def subject(self, site: str) -> str | None:
        """How a service can reach the sender. The RFC allows none, and a local name is no way."""
        return self._contact or (f"https://{site}" if is_public_host(site) else None)

    def authorization(self, origin: str, site: str, now: float) -> str:
        key = (origin, self.subject(site))
        kept = self._signed.pop(key, None)
        # If the clock went back, a kept token could expire later than services allow.
        if kept is None or not 0 <= now - kept[0] < REUSED_SECONDS:
            kept = (now, self._sign(*key, now))
        self._signed[key] = kept
        if len(self._signed) > MOST_KEPT:
            del self._signed[next(iter(self._signed))]
        return kept[1]

    def _sign(self, origin: str, subject: str | None, now: float) -> str:
        claims = {"aud": origin, "exp": int(now) + VALID_SECONDS}
        # `Vapid.sign` would insist on a subject.
        token = jwt.sign(claims | ({"sub": subject} if subject else {}), self._key)
        return f"vapid t={token},k={self.public_key}"

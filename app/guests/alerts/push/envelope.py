"""A message as a push service takes it: encrypted for one browser (RFC 8291)."""

import hashlib

import http_ece
import httpx
from cryptography.hazmat.primitives.asymmetric import ec
from py_vapid.utils import b64urldecode

from app.games.words import Malformed
from app.storage.push import Subscription

KEPT_SECONDS = 3 * 24 * 3600
"""How long a push service holds a message for a device that is off."""
AUTH_BYTES = 16


def check_keys(p256dh: str, auth: str) -> None:
    """Refuse a browser's keys now if nothing could be encrypted with them later."""
    try:
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), b64urldecode(p256dh.encode()))
        usable = len(b64urldecode(auth.encode())) == AUTH_BYTES
    except ValueError:
        usable = False
    if not usable:
        raise Malformed("bad_push_keys", "The subscription’s keys are not valid.")


def seal(to: Subscription, authorization: str, topic: str, message: bytes) -> httpx.Request:
    """A message that is still waiting at the service is replaced by the next on its topic."""
    body = http_ece.encrypt(
        message,
        private_key=ec.generate_private_key(ec.SECP256R1()),
        dh=b64urldecode(to.p256dh.encode()),
        auth_secret=b64urldecode(to.auth.encode()),
    )
    headers = {
        "Authorization": authorization,
        "Content-Encoding": "aes128gcm",
        "Content-Type": "application/octet-stream",
        "TTL": str(KEPT_SECONDS),
        # The service reads this, and must not learn the room or who plays with whom.
        "Topic": hashlib.sha256(f"{to.auth} {topic}".encode()).hexdigest()[:32],
    }
    return httpx.Request("POST", to.endpoint, headers=headers, content=body)

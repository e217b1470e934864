"""A push service and its subscribed browsers, on loopback.

It opens messages from the text of RFC 8291 and 8292, without the libraries that seal them.
"""

import base64
import json
import secrets
import time

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.support.services import PATIENCE
from tests.support.stand_in import Recipient, StandIn

# The browser's own `subscribe` would call its maker's push service. Like Safari's, this one
# answers only during a tap.
SUBSCRIBE_TO = """(subscription) => {
    PushManager.prototype.subscribe = async () => {
        if (window.event?.type !== "click") throw new DOMException("No tap", "NotAllowedError");
        return { toJSON: () => subscription };
    };
}"""


def encoded(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def decoded(text):
    return base64.urlsafe_b64decode(text + "==")


def public_key(point):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)


def claims_of(authorization):
    return json.loads(decoded(authorization.split(".")[1]))


class Inbox(Recipient):
    """One browser's subscription."""

    def __init__(self, origin, statuses, retry_after):
        super().__init__(f"/push/{secrets.token_hex(8)}", statuses, retry_after)
        self.origin = origin
        self._key = ec.generate_private_key(ec.SECP256R1())
        self._point = self._key.public_key().public_bytes(
            Encoding.X962, PublicFormat.UncompressedPoint
        )
        self._auth = secrets.token_bytes(16)
        keys = {"p256dh": encoded(self._point), "auth": encoded(self._auth)}
        self.subscription = {"endpoint": origin + self.path, "keys": keys}

    def receive(self, server_key):
        """The next message, having checked that the holder of `server_key` signed for it."""
        self.headers, body = self.requests.get(timeout=PATIENCE)
        assert self.headers["Content-Encoding"] == "aes128gcm"
        assert int(self.headers["TTL"]) > 0
        self._verify(self.headers["Authorization"], server_key)
        return json.loads(self._decrypt(body))

    def _verify(self, authorization, server_key):
        token, key = authorization.removeprefix("vapid t=").split(",k=")
        assert key == server_key
        signed, _, signature = token.rpartition(".")
        r, s = (int.from_bytes(decoded(signature)[at : at + 32]) for at in (0, 32))
        public_key(decoded(key)).verify(
            encode_dss_signature(r, s), signed.encode(), ec.ECDSA(SHA256())
        )
        claims = claims_of(authorization)
        assert claims["aud"] == self.origin
        assert 0 < claims["exp"] - time.time() <= 24 * 3600

    def _decrypt(self, body):
        salt, sender, record = body[:16], body[21:86], body[86:]
        shared = self._key.exchange(ec.ECDH(), public_key(sender))
        info = b"WebPush: info\0" + self._point + sender
        secret = HKDF(SHA256(), 32, self._auth, info).derive(shared)
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
        return AESGCM(key).decrypt(nonce, record, None).rstrip(b"\0").removesuffix(b"\2")


class PushService(StandIn):
    def inbox(self, *statuses, retry_after=None):
        return self.add(Inbox(self.origin, statuses or [201], retry_after))

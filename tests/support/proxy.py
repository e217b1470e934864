"""A real Caddy on loopback, with certificates from a throwaway authority of its own."""

import shutil
import socket
import ssl
from contextlib import suppress

from tests.support.services import Service, unavailable

# Whatever the site's block says, Caddy asks no outside authority, leaves the machine's trust store
# alone, and opens one port.
CONFINED = """{
	admin off
	local_certs
	skip_install_trust
	ocsp_stapling off
	auto_https disable_redirects
	default_bind 127.0.0.1
	storage file_system storage
	grace_period 1s
}
"""


class Caddy(Service):
    """Serves `site`, a Caddyfile's text, which must name `host` and this proxy's `port`."""

    def __init__(self, host):
        if not shutil.which("caddy"):
            unavailable("Caddy", "no caddy on PATH")
        super().__init__()
        self.host = host
        self.address = f"{host}:{self.port}"
        self.site = ""

    def trust(self):
        """What a client needs to check this proxy's certificate."""
        return ssl.create_default_context(
            cafile=self.folder / "storage/pki/authorities/local/root.crt"
        )

    def _prepare(self):
        (self.folder / "Caddyfile").write_text(CONFINED + self.site)

    def _command(self):
        homes = [f"XDG_{kind}_HOME={self.folder}" for kind in ("CONFIG", "DATA")]
        return ["env", *homes, "caddy", "run", "--config", "Caddyfile"]

    def _answers(self):
        with (
            suppress(OSError),
            socket.create_connection(("127.0.0.1", self.port), timeout=2) as plain,
            self.trust().wrap_socket(plain, server_hostname=self.host),
        ):
            return True
        return False

"""`tablee serve`."""

import signal
import sys
from contextlib import suppress
from typing import Annotated

import typer

from app.cli.addresses import announcement, listen
from app.cli.password import prepare_database
from app.ops import logs
from app.settings import Settings, SetupError, read_settings

FRAME_BYTES = 1024 * 1024
"""Well above the limit on a message, so that one a little too large gets a proper refusal."""
WORKER_PATIENCE_SECONDS = 30
"""A worker that gives no sign of life for so long is replaced. A starting one gives none.

One that dies just as uvicorn asks it for a sign is also waited for this long.
"""
OPEN_FILES = (2**20, 10_240)
"""To ask for, in turn: macOS claims to have no hard limit, yet may refuse the first."""


def serve(
    host: Annotated[str, typer.Option(help="0.0.0.0 lets your network in.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    workers: Annotated[int, typer.Option(min=1, help="More than one needs Redis.")] = 1,
) -> None:
    """Bring the database up to date, then serve."""
    # Imported here, since every process that bots think in starts by importing this module.
    import uvicorn
    from uvicorn.supervisors import Multiprocess

    settings = read_settings()
    if workers > 1 and not settings.redis_url:
        raise SetupError(
            "Several workers share presence and timers through Redis: set TABLEE_REDIS_URL."
        )
    _allow_many_sockets()
    with listen(host, port) as listener:
        _prepare(settings)
        config = uvicorn.Config(
            "app.site:create_app",
            factory=True,
            workers=workers,
            lifespan="on",
            log_config=logs.configuration(settings.log_level),
            access_log=False,
            server_header=False,
            proxy_headers=bool(settings.trusted_proxies),
            forwarded_allow_ips=list(settings.trusted_proxies),
            ws="websockets-sansio",
            ws_max_size=FRAME_BYTES,
            ws_per_message_deflate=False,
            # Longer than Caddy's two minutes: hanging up first can cut off its next request.
            timeout_keep_alive=130,
            timeout_graceful_shutdown=5,
            timeout_worker_healthcheck=WORKER_PATIENCE_SECONDS,
        )
        lines = announcement(host, listener.getsockname()[1], settings.public_url)
        print(*lines, sep="\n", flush=True)
        with suppress(KeyboardInterrupt):
            if workers > 1:
                logs.report_worker_deaths()
                Multiprocess(config, sockets=[listener]).run()
            else:
                server = uvicorn.Server(config)
                # Having stopped, uvicorn raises the signal again, which would read as a failure.
                signal.signal(signal.SIGTERM, server.handle_exit)
                server.run([listener])


def _allow_many_sockets() -> None:
    """Raise the soft limit on open files, often 1,024, as far as the hard one allows."""
    if sys.platform == "win32":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for most in OPEN_FILES:
        wanted = most if hard == resource.RLIM_INFINITY else min(most, hard)
        with suppress(ValueError, OSError):
            if soft != resource.RLIM_INFINITY and soft < wanted:
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
            return


def _prepare(settings: Settings) -> None:
    from app.live.redis import check_reachable

    if settings.redis_url:
        check_reachable(settings.redis_url)
    prepare_database(settings)  # Last, since it may show a password that is never shown again.

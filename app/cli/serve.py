"""`tablee serve`."""

import signal
from contextlib import suppress
from typing import Annotated

import typer

from app import logs
from app.cli.addresses import announcement, listen
from app.cli.password import prepare_database
from app.settings import Settings, SetupError, read_settings

FRAME_BYTES = 1024 * 1024
"""Well above the limit on a message, so that one a little too large gets a proper refusal."""


def serve(
    host: Annotated[str, typer.Option(help="0.0.0.0 lets your network in.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    workers: Annotated[int, typer.Option(min=1, help="More than one needs Redis.")] = 1,
) -> None:
    """Bring the database up to date, then serve."""
    # Imported here, since every process that bots think in starts by importing this module.
    import uvicorn
    from uvicorn.supervisors import Multiprocess

    from app.web.wire import LendingProtocol

    settings = read_settings()
    if workers > 1 and not settings.redis_url:
        raise SetupError(
            "Several workers share presence and timers through Redis: set TABLEE_REDIS_URL."
        )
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
            ws=LendingProtocol,
            ws_max_size=FRAME_BYTES,
            ws_per_message_deflate=False,
            # Longer than Caddy's two minutes: hanging up first can cut off its next request.
            timeout_keep_alive=130,
            timeout_graceful_shutdown=5,
        )
        lines = announcement(host, listener.getsockname()[1], settings.public_url)
        print(*lines, sep="\n", flush=True)
        with suppress(KeyboardInterrupt):
            if workers > 1:
                Multiprocess(config, sockets=[listener]).run()
            else:
                server = uvicorn.Server(config)
                # Having stopped, uvicorn raises the signal again, which would read as a failure.
                signal.signal(signal.SIGTERM, server.handle_exit)
                server.run([listener])


def _prepare(settings: Settings) -> None:
    from app.live.redis import check_reachable

    if settings.redis_url:
        check_reachable(settings.redis_url)
    prepare_database(settings)  # Last, since it may show a password that is never shown again.

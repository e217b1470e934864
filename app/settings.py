"""The owner's settings, read from `TABLEE_*` environment variables."""

import re
from ipaddress import ip_network
from pathlib import Path
from typing import Annotated, Literal
from urllib.parse import urlsplit

from platformdirs import user_data_path
from pydantic import Field, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

PREFIX = "TABLEE_"
PRIVATE_DOMAINS = re.compile(
    r"arpa|corp|example|home|internal|intranet|invalid|lan|local|localdomain|localhost|private|test"
)
PerMinute = Annotated[int, Field(ge=1)]


class SetupError(Exception):
    """The service cannot start as configured. The message is one line for its owner."""


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix=PREFIX, env_ignore_empty=True, frozen=True)

    data_dir: Path = Field(default_factory=lambda: user_data_path("tablee", appauthor=False))
    database_url: str | None = None
    redis_url: str | None = None
    public_url: str | None = None
    trusted_proxies: Annotated[tuple[str, ...], NoDecode] = ()
    log_level: Literal["debug", "info", "warning", "error"] = "info"
    push_origins: Annotated[tuple[str, ...], NoDecode] = ()
    push_contact: str | None = None
    webhook_origins: Annotated[tuple[str, ...], NoDecode] = ()
    bot_delay: Annotated[float, Field(ge=0, le=60)] = 0.8
    grace_seconds: Annotated[float, Field(gt=0, le=86_400)] = 60
    admin_password: SecretStr | None = None
    metrics_token: SecretStr | None = None
    rate_limits: bool = True
    guests_per_minute: PerMinute = 120
    rooms_per_minute: PerMinute = 60
    sockets_per_minute: PerMinute = 600

    @field_validator("database_url")
    @classmethod
    def _known_engine(cls, url: str | None) -> str | None:
        if url and not ("://" in url and url.startswith(("postgres", "sqlite"))):
            raise ValueError("it must start with postgresql:// or sqlite:///")
        return url

    @field_validator("redis_url")
    @classmethod
    def _redis_address(cls, url: str | None) -> str | None:
        if url and urlsplit(url).scheme not in ("redis", "rediss", "unix"):
            raise ValueError("it must start with redis://, rediss:// or unix://")
        return url

    @field_validator("public_url")
    @classmethod
    def _web_address(cls, url: str | None) -> str | None:
        if url is None:
            return None
        parts = urlsplit(url)
        web = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        if not web or parts.query or parts.fragment:
            raise ValueError("it must look like https://example.org or https://example.org/games")
        return url.rstrip("/")

    @field_validator("trusted_proxies", mode="before")
    @classmethod
    def _networks(cls, listed: str | tuple[str, ...]) -> list[str]:
        # uvicorn would take a host name or a slip without a word, and then believe nobody.
        try:
            return [str(ip_network(proxy)) for proxy in _items(listed)]
        except ValueError:
            raise ValueError("it must list addresses such as 127.0.0.1 or 10.0.0.0/24") from None

    @field_validator("log_level", mode="before")
    @classmethod
    def _any_case(cls, level: str) -> str:
        return level.lower()

    @field_validator("push_origins", "webhook_origins", mode="before")
    @classmethod
    def _origins(cls, listed: str | tuple[str, ...]) -> list[str]:
        origins = [origin.lower().rstrip("/") for origin in _items(listed)]
        if not all(re.fullmatch(r"https?://[a-z0-9.-]+(:[0-9]+)?", origin) for origin in origins):
            raise ValueError("it must list origins such as https://service.example.org")
        return origins

    @field_validator("push_contact")
    @classmethod
    def _reachable_contact(cls, contact: str | None) -> str | None:
        if contact is None:
            return None
        parts = re.fullmatch(r"mailto:[^\s@]+@(\S+)|https://([^\s/:]+)(?:[:/]\S*)?", contact)
        if not (parts and is_public_host(parts[1] or parts[2])):
            raise ValueError("it must be a mailto: or https:// address at a public domain")
        return contact

    @property
    def database(self) -> str | Path:
        """An address, or the path of a SQLite file."""
        return self.database_url or self.data_dir.expanduser() / "tablee.sqlite3"

    @property
    def root_path(self) -> str:
        """The path under which the site is published, with no final slash."""
        return urlsplit(self.public_url or "").path


def is_public_host(host: str) -> bool:
    """Whether it could be a name on the Internet: not an IP address, nor a home network's name."""
    parts = re.fullmatch(r"(?:[a-z0-9-]+\.)+([a-z][a-z0-9-]+)", host.lower())
    return bool(parts and not PRIVATE_DOMAINS.fullmatch(parts[1]))


def _items(listed: str | tuple[str, ...]) -> list[str]:
    return listed.replace(",", " ").split() if isinstance(listed, str) else list(listed)


def read_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        # The value is left out of the message: it may hold a password.
        fault = error.errors()[0]
        reason = fault["msg"].removeprefix("Value error, ").replace("Input should", "it should")
        raise SetupError(f"{PREFIX}{str(fault['loc'][0]).upper()} is wrong: {reason}.") from None

"""Settings. Each is read from the variable `REFEREE_<NAME>`."""

import ipaddress
import re
from contextlib import suppress
from typing import Annotated, Literal, NamedTuple

from platformdirs import user_data_path
from pydantic import BeforeValidator, DirectoryPath, Field, PositiveInt, SecretStr, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict
from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

PREFIX = "REFEREE_"
_SECONDS = {"second": 1, "minute": 60, "hour": 3_600, "day": 86_400}


class Rate(NamedTuple):
    calls: int
    seconds: int


def _rate(given: object) -> object:
    if not isinstance(given, str):
        return given
    if given.lower() == "off":
        return None
    if not (parts := re.fullmatch(rf"([1-9]\d*) */ *({'|'.join(_SECONDS)})", given.strip().lower())):
        raise ValueError("write a rate such as 600/minute, or off")
    return Rate(int(parts[1]), _SECONDS[parts[2]])


def _listed(given: object) -> object:
    return given.replace(",", " ").split() if isinstance(given, str) else given


Listed = Annotated[list[str], NoDecode, BeforeValidator(_listed)]


def _in_the_data_folder() -> str:
    return URL.create("sqlite", database=str(user_data_path("referee", False) / "referee.db")).render_as_string()


class Caps(BaseSettings):
    """How much one campaign may store."""

    model_config = SettingsConfigDict(env_prefix=PREFIX, env_ignore_empty=True)

    max_characters: PositiveInt = 10_000
    max_encounters: PositiveInt = 10_000
    max_events: PositiveInt = 1_000_000
    max_members: PositiveInt = 500
    max_rulesets: PositiveInt = 100


class Settings(Caps):
    host: str = "127.0.0.1"
    port: Annotated[int, Field(ge=0, le=65_535)] = 8000
    workers: PositiveInt = 1
    database_url: str = Field(default_factory=_in_the_data_folder)
    admin_token: SecretStr | None = None
    signup: Literal["open", "closed"] | None = None
    rate_limit: Annotated[Rate | None, NoDecode, BeforeValidator(_rate)] = Rate(6_000, 60)
    trusted_proxies: Listed = []
    cors_origins: Listed = ["*"]
    rulesets: DirectoryPath | None = None
    max_import_bytes: PositiveInt = 256 * 1024 * 1024
    access_log: bool = True

    @field_validator("database_url")
    @classmethod
    def _has_a_driver_that_we_support(cls, url: str) -> str:
        url = re.sub(r"^postgres(ql)?://", "postgresql+psycopg://", url)
        with suppress(ArgumentError, ValueError):  # their messages may quote the password
            if make_url(url) and re.match(r"sqlite:///(?!:memory:).|postgresql\+psycopg://", url):
                return url
        raise ValueError("write sqlite:///path/to/file.db or postgresql://user:password@host/database")

    @field_validator("trusted_proxies")
    @classmethod
    def _are_networks(cls, proxies: list[str]) -> list[str]:
        for proxy in proxies:
            ipaddress.ip_network(proxy)
        return proxies

    @property
    def signup_is_open(self) -> bool:
        if self.signup:
            return self.signup == "open"
        # Behind a proxy, a server on loopback is public all the same.
        return _is_loopback(self.host) and not (self.admin_token or self.trusted_proxies)


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"

"""The `referee` command."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any

import typer
from pydantic import ValidationError
from pydantic_core import to_json
from sqlmodel import col, select

from app import __version__, ruleset_commands, serving
from app.common.errors import RefereeError
from app.common.json_file import JsonFile
from app.common.validation import read
from app.loader import BrokenRuleset, load_library
from app.play import campaigns, importing
from app.play.session import Services
from app.settings import PREFIX, Settings
from app.store.backup import back_up
from app.store.database import Database
from app.store.schema import UnusableDatabase
from app.store.tables import CampaignRow

_PLAIN: dict[str, Any] = {"no_args_is_help": True, "rich_markup_mode": None}
cli = typer.Typer(add_completion=False, pretty_exceptions_enable=False, **_PLAIN)
campaign = typer.Typer(help="Start, list and recover campaigns.", **_PLAIN)
cli.add_typer(campaign, name="campaign")
cli.add_typer(ruleset_commands.commands, name="ruleset")


class BadSetting(Exception):
    """Its message is one line for the operator."""


@cli.callback(invoke_without_command=True)
def about(version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False) -> None:
    """A rules service for tabletop role-playing games. Settings are REFEREE_* variables."""
    if version:
        print(f"referee {__version__}")
        raise typer.Exit


@cli.command()
def serve(
    host: Annotated[str | None, typer.Option(help="The address to listen on. [default: 127.0.0.1]")] = None,
    port: Annotated[int | None, typer.Option(min=0, max=65_535, help="[default: 8000]")] = None,
    workers: Annotated[int | None, typer.Option(min=1, help="Processes. [default: 1]")] = None,
) -> None:
    """Migrate the database, and serve."""
    serving.serve(_settings(host=host, port=port, workers=workers))


@cli.command()
def backup(file: Annotated[Path, typer.Argument(help="A file that does not exist yet.")]) -> None:
    """Copy the database. It is safe while the server runs."""
    database = Database(_settings().database_url)
    back_up(database, file)
    print(f"Backed up to {file}.")


@campaign.command("create")
def create_campaign(name: str) -> None:
    """Start a campaign, and print its GM's token."""
    with _services() as services:
        _show(campaigns.create_campaign(services, read(campaigns.NewCampaign, {"name": name})))


@campaign.command("list")
def list_campaigns() -> None:
    """Print each campaign's id and name."""
    with _services() as services, services.database.transaction() as db:
        for row in db.exec(select(CampaignRow).filter_by(discard_after=None).order_by(col(CampaignRow.id))):
            print(row.id, row.name)


@campaign.command("recover")
def recover_token(
    campaign_id: str, member: Annotated[str | None, typer.Option(help="A GM's id. [default: the first GM]")] = None
) -> None:
    """Print a new token for a campaign's GM. Their old one stops working."""
    with _services() as services:
        _show(campaigns.recover_token(services, campaign_id, member))


@campaign.command("import")
def import_campaign(file: Annotated[Path, typer.Argument(exists=True, dir_okay=False)]) -> None:
    """Start a campaign from an export of any size, and print its GM's token."""
    with _services() as services, file.open("rb") as export:
        _show(importing.import_campaign(services, JsonFile(export)))


def _settings(**flags: object) -> Settings:
    known = [PREFIX + name.upper() for name in Settings.model_fields]
    for name in os.environ:
        # Only a near miss: other programs use the prefix too, as Kubernetes does for a service of this name.
        if name.startswith(PREFIX) and name not in known and (near := get_close_matches(name, known, 1, 0.9)):
            raise BadSetting(f"{name} is not a setting. Did you mean {near[0]}?")
    given: dict[str, Any] = {name: value for name, value in flags.items() if value is not None}
    try:
        return Settings(**given)
    except ValidationError as error:
        first = error.errors()[0]
        raise BadSetting(
            f"{PREFIX}{str(first['loc'][0]).upper()}: {first['msg'].removeprefix('Value error, ')}."
        ) from None


@contextmanager
def _services() -> Iterator[Services]:
    settings = _settings()
    database = Database(settings.database_url)
    try:
        yield Services(database, load_library(settings.rulesets), settings)
    finally:
        database.close()


def _show(result: object) -> None:
    print(to_json(result).decode())


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a console may lack the letters of a name
    try:
        cli(prog_name="referee")
    except (BadSetting, BrokenRuleset, RefereeError, UnusableDatabase, serving.CannotListen) as error:
        sys.exit(str(error))

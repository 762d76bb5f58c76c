"""What an operator's script can name: commands, their flags and arguments, and settings."""

from typer.main import get_command

from app.cli import cli
from app.discord.settings import DiscordSettings
from app.settings import Settings


def command_line():
    settings = [
        model.model_config["env_prefix"] + name.upper()
        for model in (Settings, DiscordSettings)
        for name in model.model_fields
    ]
    return {"settings": sorted(settings), "commands": dict(_commands("referee", get_command(cli)))}


def _commands(words, command):
    flags = [flag for one in command.params if one.param_type_name == "option" for flag in one.opts]
    yield words, {"flags": sorted(flags), "required": [one.name for one in command.params if one.required]}
    for name, inner in getattr(command, "commands", {}).items():
        yield from _commands(f"{words} {name}", inner)

"""A game system: a list of commands, each of which can be secret or repeated."""

import re
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache

from app.common import limits
from app.common.errors import LimitExceeded
from app.common.work import charge, metered
from app.dice.notation import plain
from app.engine.rulesets.library import Library
from app.integrations.bcdice import dicebot
from app.integrations.bcdice.command import Command, NotACommand, Rands, Reply
from app.integrations.bcdice.games import SHORTHANDS

MOST_REPEATS = 100
_STEPS_A_CHARACTER = 8
_REPEAT_PREFIX = "(?:repeat|rep|x)([0-9]+)"
_REPEAT = re.compile(rf"{_REPEAT_PREFIX}\s+")
_GENERAL_HELP = (
    f"x3 2D6: repeats a command, up to {MOST_REPEATS} times.\n"
    "S2D6: an S before any command makes it secret.\n"
    "Whatever follows a space is a comment."
)


@dataclass(frozen=True)
class System:
    id: str
    name: str
    sort_key: str
    commands: tuple[Command, ...]

    @cached_property
    def command_pattern(self) -> str:
        return f"^S?({'|'.join([*(command.prefix for command in self.commands), _REPEAT_PREFIX])})"

    @cached_property
    def help_message(self) -> str:
        return "\n".join([*(command.help for command in self.commands), _GENERAL_HELP])

    def roll(self, line: str, rands: Rands) -> Reply:
        line = line.strip()
        if not re.match(self.command_pattern, plain(line), re.IGNORECASE):
            raise NotACommand
        if len(line) > limits.NOTATION_LENGTH:
            raise LimitExceeded(f"A command is limited to {limits.NOTATION_LENGTH} characters.")
        secret = plain(line).startswith("s")
        if repeat := _REPEAT.match(plain(line), pos=secret):
            return self._repeat(int(repeat[1]), line[repeat.end() :], rands, secret)
        return self._once(line, rands)

    @metered()
    def _repeat(self, times: int, line: str, rands: Rands, secret: bool) -> Reply:
        if not 1 <= times <= MOST_REPEATS:
            raise LimitExceeded(f"A command can be repeated from 1 to {MOST_REPEATS} times.")
        charge(times * len(line) * _STEPS_A_CHARACTER)
        replies = [self._once(line, rands) for _ in range(times)]
        text = "\n\n".join(f"#{number}\n{reply.text}" for number, reply in enumerate(replies, 1))
        return Reply(text, secret=secret or replies[0].secret)

    def _once(self, line: str, rands: Rands) -> Reply:
        # A command's own name may start with an S, so the whole line is tried first.
        for secret in (False, True) if plain(line).startswith("s") else (False,):
            for command in self.commands:
                if re.match(command.prefix, plain(line[secret:]), re.IGNORECASE):
                    with suppress(NotACommand):
                        return command.run(line[secret:], rands)._replace(secret=secret)
        raise NotACommand


@lru_cache(maxsize=4)
def systems(library: Library) -> dict[str, System]:
    """By id, in the order of their sort keys. Clients start on `DiceBot`."""
    found = [System("DiceBot", "DiceBot", "*dicebot", dicebot.COMMANDS)]
    for game in (one for one in library.games.values() if not one.defined):
        own = (shorthand.command(library, game) for shorthand in SHORTHANDS.get(game.id, ()))
        found.append(System(game.id, game.name, game.name.lower(), (*own, *dicebot.COMMANDS)))
    return {system.id: system for system in sorted(found, key=lambda system: system.sort_key)}

"""Loading rulesets from disk: the shipped ones, and any that the operator adds."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from app.common import packaged
from app.common.errors import Fault, RefereeError
from app.common.text import decode
from app.engine.ruleset import Ruleset
from app.engine.rulesets.library import ORIGINAL_IDS, Library
from app.engine.rulesets.yaml_text import Parsed, read_source
from app.games import GAMES
from app.games.defined.compiler import define_game

_SUFFIXES = (".yaml", ".yml", ".json")
HEAD = "ruleset.yaml"
CASES = "cases"


class BrokenRuleset(Exception):
    """Its message has a line for each error: file, line, field and cause."""


def load_library(more: Path | None = None) -> Library:
    library = Library(GAMES, define_game)
    add_rulesets(library, packaged.RULESETS)
    if more:
        add_rulesets(library, more)
    return library


def add_rulesets(library: Library, *paths: Path, is_new: bool = False) -> list[str]:
    """Add every ruleset in these files and folders, each after the one that it extends. Returns their refs."""
    waiting = [RulesetFiles.read(found) for path in paths for found in _rulesets_at(path)]
    waiting = [one for one in waiting if CASES not in one.head]
    library.hide({str(one.head.get("id")).lower() for one in waiting} - ORIGINAL_IDS)
    taken, before = {ruleset.id for ruleset in library.rulesets.values()}, len(library.rulesets)
    while waiting:
        source = next((one for one in waiting if one.head.get("extends") in (None, *library.rulesets)), waiting[0])
        waiting.remove(source)
        ruleset = source.compose(library, is_new)
        if ruleset.id in taken or ruleset.ref in library.rulesets:
            raise BrokenRuleset(f"{source.files[0][0]}: /id: {ruleset.ref} is already taken.")
        library.add(ruleset)
    return list(library.rulesets)[before:]


def _rulesets_at(path: Path) -> Iterator[Path]:
    if not path.is_dir() or (path / HEAD).is_file():
        yield path
        return
    for inner in sorted(path.iterdir()):
        if not inner.name.startswith(".") and (inner.is_dir() or inner.suffix.lower() in _SUFFIXES):
            yield from _rulesets_at(inner)


@dataclass(eq=False)
class RulesetFiles:
    """One ruleset on disk: a file, or a folder with a ruleset.yaml and more files that hold only `rules`."""

    files: list[tuple[Path, Parsed]]

    @classmethod
    def read(cls, path: Path) -> "RulesetFiles":
        paths = [path]
        if path.is_dir():
            listed = (one for one in path.iterdir() if not one.name.startswith("."))
            rest = (one for one in listed if one.suffix.lower() in _SUFFIXES and one.name != HEAD)
            paths = [path / HEAD, *sorted(rest)]
        files = [(one, read_file(one)) for one in paths]
        files = [files[0], *(one for one in files[1:] if CASES not in one[1].data)]
        for one, parsed in files[1:]:
            if list(parsed.data) != ["rules"]:
                raise BrokenRuleset(f"{one}: only {HEAD} may hold anything but 'rules'.")
        return cls(files)

    @property
    def head(self) -> dict[str, Any]:
        return dict(self.files[0][1].data)

    def compose(self, library: Library, is_new: bool) -> Ruleset[Any]:
        document = self.head
        if len(self.files) > 1:
            document["rules"] = [rule for _, parsed in self.files for rule in parsed.data.get("rules", [])]
        lines = [line for path, parsed in self.files for line in fault_lines(path, parsed, parsed.faults)]
        try:
            ruleset = library.compose(document, is_new=is_new)
        except RefereeError as error:
            lines += [self._locate(fault) for fault in error.errors]
        if lines:
            raise BrokenRuleset("\n".join(lines))
        return ruleset

    def _locate(self, fault: Fault) -> str:
        """A pointer into the joined list of rules, as one into the file that the rule came from."""
        path, parsed = self.files[0]
        steps = fault.pointer.split("/")
        if len(steps) > 2 and steps[1] == "rules":
            index = int(steps[2])
            for path, parsed in self.files:  # noqa: B007
                if index < (size := len(parsed.data.get("rules", []))):
                    break
                index -= size
            steps[2] = str(index)
        return fault_lines(path, parsed, [Fault(pointer="/".join(steps), detail=fault.detail)])[0]


def read_file(path: Path) -> Parsed:
    try:
        parsed = read_source(decode(path.read_bytes()))
    except OSError as error:
        raise BrokenRuleset(f"{path}: {error.strerror}.") from None
    except RefereeError as error:
        raise BrokenRuleset("\n".join(fault_lines(path, Parsed(), error.errors)) or f"{path}: {error}") from None
    if not (isinstance(parsed.data, dict) and isinstance(parsed.data.get("rules", []), list)):
        raise BrokenRuleset(f"{path}: a ruleset is a YAML mapping, and its 'rules' are a list.")
    return parsed


def fault_lines(path: Path, parsed: Parsed, faults: Iterable[Fault]) -> list[str]:
    return [f"{path}:{one.line or 1}: {one.pointer or '/'}: {one.detail}" for one in map(parsed.placed, faults)]

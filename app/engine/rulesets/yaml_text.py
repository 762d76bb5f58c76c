"""Reading YAML as people save it, keeping each value's line.

PyYAML parses; the values are built here. Its own builder follows YAML 1.1, where a race called `No` is false,
lets a repeated key win silently, and has no bound on depth or on what aliases expand to.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import yaml

from app.common import limits
from app.common.errors import Fault, InvalidRuleset, LimitExceeded, MalformedBody
from app.common.json_text import parse_json, too_long
from app.common.pointers import pointer, steps
from app.common.text import lookalike_in
from app.common.validation import headline

_Place = tuple[str, ...]
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_WORDS = {"": None, "~": None, "null": None, "true": True, "false": False}
_INTEGER = re.compile(r"[-+]?[0-9]{1,18}")


@dataclass
class Parsed:
    data: Any = None
    faults: list[Fault] = field(default_factory=list)
    """Repeated keys, which do not stop the reading."""
    text: str = ""
    """The YAML that it came from."""

    @cached_property
    def _lines(self) -> dict[_Place, int]:
        """They weigh more than the data and only a fault needs them, so they are found by reading again."""
        lines: dict[_Place, int] = {}
        with suppress(yaml.YAMLError):  # JSON that is not also YAML
            _Reader(self.text, lines).document()
        return lines

    def placed(self, fault: Fault) -> Fault:
        """With its line. A lookalike that it quotes was read as text, where the author meant syntax."""
        detail = fault.detail + lookalike_in(fault.detail)
        return replace(fault, detail=detail, line=fault.line or self.line_of(fault.pointer))

    def line_of(self, at: str) -> int | None:
        """The line of the value at a pointer or, if it is missing, of what should hold it."""
        path = tuple(steps(at))
        while path and path not in self._lines:
            path = path[:-1]
        return self._lines.get(path)


def read_source(source: str) -> Parsed:
    """JSON is nearly YAML, but not in its escapes or its tabs."""
    if source.lstrip().startswith("{") and "\0" not in source:
        try:
            # A document sent as JSON comes here as one line, which is none of its author's.
            return Parsed(parse_json(source.encode()), text=source if "\n" in source else "")
        except MalformedBody:
            pass  # YAML in braces, or broken JSON, whose fault the YAML reader gives a line
    return parse_yaml(source)


def parse_yaml(text: str) -> Parsed:
    reader = _Reader(text)
    try:
        return reader.document()
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        tab = mark and "\t" in "".join(text.splitlines()[mark.line : mark.line + 1])
        near = "".join(text.splitlines()[: mark.line + 1][-3:]) if mark else ""
        advice = " Indent with spaces, not tabs." if tab else lookalike_in(near)
        if (
            not advice
            and mark
            and re.search(r": +['{\[].*['}\]] *[^ ,}\]#]", "".join(text.splitlines()[mark.line :][:1]))
        ):
            advice = " Text that starts with a brace, a bracket or a quote needs double quotes round all of it."
        raise _unreadable(f"This is not YAML: {error.problem}.{advice}", mark.line + 1 if mark else None) from None
    except (yaml.YAMLError, UnicodeError):
        found = yaml.reader.Reader.NON_PRINTABLE.search(text)
        line = text.count("\n", 0, found.start()) + 1 if found else None
        raise _unreadable("This is not YAML: it holds a control character or broken Unicode.", line) from None


def _unreadable(detail: str, line: int | None, at: _Place = ()) -> InvalidRuleset:
    faults = [Fault(pointer=pointer(at), detail=detail, line=line)]
    return InvalidRuleset(headline(faults), errors=faults)


class _Reader:
    def __init__(self, text: str, lines: dict[_Place, int] | None = None) -> None:
        self.events: Iterator[Any] = yaml.parse(text.removeprefix("\ufeff"), Loader=_LOADER)
        self.parsed = Parsed(text=text)
        self.lines = lines
        self.size = 0
        self.deepest = 0
        self.anchors: dict[str, tuple[Any, int, int]] = {}

    def document(self) -> Parsed:
        documents = 0
        for event in self.events:
            if isinstance(event, yaml.DocumentStartEvent):
                if (documents := documents + 1) > 1:
                    raise _unreadable("A ruleset is one YAML document; a second starts here.", _line(event))
                self.parsed.data = self.value(next(self.events), ())
        return self.parsed

    def value(self, event: Any, at: _Place) -> Any:
        if self.lines is not None:
            self.lines.setdefault(at, _line(event))
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise _unreadable(f"No finished anchor is called '{event.anchor}'.", _line(event), at)
            value, size, height = self.anchors[str(event.anchor)]
            self.grow(size, len(at) + height)
            return value
        if event.tag and event.tag != "tag:yaml.org,2002:str":
            raise _unreadable("YAML tags are not allowed. If this is text, put it in quotes.", _line(event), at)
        size, deepest, self.deepest = self.size, self.deepest, 0
        self.grow(len(getattr(event, "value", "")) + 2, len(at))
        if isinstance(event, yaml.ScalarEvent):
            value = _scalar(event.value) if event.implicit[0] else event.value
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self.value(item, (*at, str(index))) for index, item in enumerate(self.until_end())]
        else:
            value = self.mapping(at)
        if event.anchor:
            self.anchors[event.anchor] = value, self.size - size, self.deepest - len(at)
        self.deepest = max(self.deepest, deepest)
        return value

    def mapping(self, at: _Place) -> dict[str, Any]:
        merged: dict[str, Any] = {}
        own: dict[str, Any] = {}
        for event in self.until_end():
            if not isinstance(event, yaml.ScalarEvent):
                raise _unreadable("A key should be plain text.", _line(event), at)
            key, where = event.value, (*at, event.value)
            self.grow(len(key), len(at))
            if self.lines is not None:
                self.lines[where] = _line(event)
            value = self.value(next(self.events), where)
            if key == "<<" and isinstance(value, dict):
                merged |= value
                continue
            if key in own:
                self.parsed.faults.append(Fault(pointer=pointer(where), detail=f"The key '{key}' is given twice."))
            own[key] = value
        return merged | own

    def until_end(self) -> Iterator[Any]:
        for _ in range(limits.LIST_ITEMS + 1):
            if isinstance(event := next(self.events), yaml.CollectionEndEvent):
                return
            yield event
        raise too_long()

    def grow(self, size: int, depth: int) -> None:
        self.size += size
        self.deepest = max(self.deepest, depth)
        if depth > limits.NESTING:
            raise LimitExceeded(f"Nesting is limited to a depth of {limits.NESTING}.")
        if self.size > limits.RULESET_BYTES:
            raise LimitExceeded(f"A ruleset is limited to {limits.RULESET_BYTES:,} bytes, with aliases expanded.")


def _line(event: Any) -> int:
    line: int = event.start_mark.line + 1
    return line


def _scalar(text: str) -> Any:
    """No field takes a fraction, so `1.10` stays the text that was typed."""
    if _INTEGER.fullmatch(text):
        return int(text)
    return _WORDS.get(text.lower(), text)

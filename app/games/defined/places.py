"""Places on a sheet, such as `attributes.strength`, and writing to them."""

from collections.abc import Sequence
from typing import Any

from app.common.models import Model
from app.common.names import hint
from app.games.defined.checking import Mistake
from app.games.defined.frames import absent
from app.games.defined.value_types import UNKNOWN, Type


def type_at(kind: Type, path: Sequence[str]) -> Type:
    for name in path:
        if kind is not UNKNOWN and name not in kind.fields:
            raise Mistake(f"There is no '{name}' in {kind}.{hint(name, kind.fields)}")
        kind = kind.fields.get(name, UNKNOWN)
    if kind is UNKNOWN:
        raise Mistake
    return kind


def value_at(holder: Any, path: Sequence[str]) -> Any:
    for name in path:
        if holder is None:
            break
        holder = holder.get(name) if isinstance(holder, dict) else getattr(holder, name)
    return holder


def fields_with(sheet: Any, path: Sequence[str], value: object) -> dict[str, Any]:
    """What to set on the sheet so that it has this value there."""

    def placed(holder: Any, depth: int) -> Any:
        if depth == len(path):
            return value
        if holder is None:
            raise absent(".".join(path[:depth]))
        inner = {path[depth]: placed(value_at(holder, path[depth : depth + 1]), depth + 1)}
        return holder | inner if isinstance(holder, dict) else holder.but(**inner)

    return {path[0]: placed(getattr(sheet, path[0]), 1)}


def within(value: Any, least: Any, most: Any) -> Any:
    """The least wins, so that a maximum below it leaves a number that the sheet can hold."""
    if most is not None and value > most:
        value = most
    return least if least is not None and value < least else value


def title(name: str) -> str:
    return name.replace("_", " ").capitalize()


def in_words(value: Any) -> str:
    if isinstance(value, tuple) and value and isinstance(value[0], Model):
        return str(len(value))
    if isinstance(value, tuple):
        return ", ".join(map(in_words, value[:20])) or "none"
    return "none" if value is None else ("yes" if value else "no") if isinstance(value, bool) else format(value)

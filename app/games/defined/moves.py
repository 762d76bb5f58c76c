"""A defined game's moves, which follow from its actions' roles and inputs."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from app.common.errors import Invalid
from app.common.names import slug
from app.engine.table import Seat
from app.games.common.drafts import Draft, Kind, MoveNeed, Who, choice, number
from app.games.defined.actions import DefinedAction
from app.games.defined.frames import Frame, World, name_of
from app.games.defined.places import title

_WHO = {
    "target": Who.TARGET,
    "targets": [Who.TARGET],
    "optional target": Who.ANY_TARGET,
    "optional targets": [Who.ANY_TARGET],
}
Answers = list[tuple[Any, str]]


def drafts(actions: Sequence[DefinedAction], seat: Seat[Any]) -> Iterator[Draft]:
    """An action that needs more than one other character, or more than a client can ask for, has none."""
    for action in actions:
        body, spec = _actors(action), action.spec
        if body is None or spec.move is False:
            continue
        frame = Frame(World(seat.table.rules), {role: seat for role, who in body.items() if who is Who.ACTOR})
        answers = {name: _answers(action, name, frame) for name in action.inputs}
        wanted = [
            name for name, one in action.inputs.items() if one.declared.default is ... or _is_picked(action, name)
        ]
        splits: Sequence[str | None] = spec.moves_by or [
            next((one for one in wanted if answers[one] is not None), None)
        ]
        for split in splits:
            yield from _drafts(action, spec.move, body, answers, split)


def _drafts(
    action: DefinedAction, kind: Kind, body: dict[str, Any], answers: dict[str, Answers | None], split: str | None
) -> Iterator[Draft]:
    others = {name: one for name, one in action.inputs.items() if name != split and name not in action.spec.moves_by}
    asked = [name for name, one in others.items() if one.declared.default is ...]
    needs = {name: _need(action, name, answers[name], name in asked) for name in others}
    if len(asked) > 1 or not all(needs[name] for name in asked):
        return
    label, offered = action.spec.name or title(action.name), [one for one in needs.values() if one]
    if split is None:
        yield Draft(kind, action.name, action.name, label, body, offered)
        return
    for value, text in answers[split] or ():
        yield Draft(kind, action.name, slug(value), f"{label}: {text}", body | {split: value}, offered)


def _actors(action: DefinedAction) -> dict[str, Any] | None:
    roles = action.spec.roles
    acting = [role for role, word in roles.items() if word in ("acts", "pays")]
    needed = [role for role, word in roles.items() if word in ("target", "targets")]
    if len(acting) != 1 or roles[acting[0]] != "acts" or len(needed) > 1:
        return None
    aimed = needed or [role for role in roles if role not in acting][:1]
    return {acting[0]: Who.ACTOR} | {role: _WHO[roles[role]] for role in aimed}


def _is_picked(action: DefinedAction, name: str) -> bool:
    declared, source = action.inputs[name]
    return source is not None and not declared.spec.optional


def _answers(action: DefinedAction, name: str, frame: Frame) -> Answers | None:
    declared, source = action.inputs[name]
    if source:
        with suppress(Invalid):  # it hangs on the target, or on another input
            return [
                (text, text if text != slug(text) else title(text)) for text in map(name_of, source.run(frame)) if text
            ]
        return None
    if declared.type.form == "entry":
        rules = frame.world.rules
        return [(one.key, one.name) for one in rules.all(rules.vocabulary.models[declared.type.name])]
    return [(word, title(word)) for word in declared.type.among] or None


def _need(action: DefinedAction, name: str, answers: Answers | None, required: bool) -> MoveNeed | None:
    kind = action.inputs[name].declared.type
    if kind.form == "bool":
        answers = [(False, "No"), (True, "Yes")]
    if answers is not None:
        return choice(name, title(name), answers, required=required)
    return number(name, title(name), required=required) if kind.form == "int" else None

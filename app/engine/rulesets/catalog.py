"""A ruleset as its readers see it: what it offers, its rules, and how it differs from another."""

from typing import Any, get_args

from pydantic import JsonValue

from app.common.differences import differences
from app.common.errors import Invalid
from app.common.models import Report, Scalar, one_line
from app.common.names import loosely
from app.engine.game import Game
from app.engine.rules import Automation, Origin, Rule
from app.engine.ruleset import Ruleset


class Option(Report):
    """A close call or an optional rule, and how this ruleset settles it."""

    name: str
    """Its key under `options`."""
    text: str
    """What it decides."""
    value: Scalar
    """This ruleset's choice."""
    alternatives: list[Scalar]
    """The other values that a house ruleset may choose."""


class ActionOffer(Report):
    """An action that can be resolved under a ruleset."""

    name: str
    """Such as `attack`."""
    path: str
    """Where to post it."""
    text: str
    """What it does."""
    odds: bool
    """Whether it rolls, and so has an `/odds` route."""


class Term(Report):
    """A word with a fixed meaning in a game."""

    name: str
    """The word. `family:*` stands for a family of tags."""
    text: str
    """What it means."""


class EffectTarget(Term):
    """A number or roll that a rule's effects can act on."""

    verbs: list[str]
    """What an effect can `do` to it."""
    quantities: list[str]
    """The names that can stand as the `amount`."""


class RulesetVersion(Report):
    """One version of a ruleset. It never changes."""

    id: str
    """The ruleset's id."""
    version: str
    """Three numbers."""
    ref: str
    """`id@version`, as requests name it."""
    game: str
    """The game whose actions it serves."""
    name: str
    """Its title."""
    description: str
    """What it is for."""
    parent: str | None
    """The `id@version` that it extends."""
    digest: str
    """A hash of its content and its parent's."""
    credit: str
    """Whose work it is. Show this wherever you show its rules."""
    options: list[Option]
    """Its close calls and optional rules."""
    actions: list[ActionOffer]
    """What can be resolved under it."""
    own_contract: bool
    """True if its calls are not as `/openapi.json` has them, but as in the `openapi.json` under this version's path."""
    spends: list[Term]
    """What can be spent on a roll."""
    kinds: list[str]
    """The kinds of rule that it has."""
    targets: list[EffectTarget]
    """For house rules: what effects can act on."""
    tags: list[Term]
    """For house rules: what effects can ask for, besides the keys of its circumstances."""


class RuleEntry(Report):
    """One rule."""

    id: str
    """What traces cite."""
    key: str
    """What sheets and requests call it."""
    kind: str
    """Such as `procedure`, `talent` or `weapon`."""
    name: str
    """What players call it."""
    text: str
    """The rule, in plain words."""
    origin: Origin
    """`published` by the game's author, `assumed` where no source settles it, or a table's `house` rule."""
    automation: Automation
    """`full`: applied. `assisted`: applied once the caller states a fact. `reminder`: nothing to compute."""
    assumed: list[str]
    """The parts of it that no source settles, and what is done about each."""
    data: dict[str, JsonValue]
    """Its numbers, tables and effects, as a ruleset writes them. They depend on its kind."""


class Difference(Report):
    """One field, in two versions."""

    field: str
    """A JSON Pointer. A list differs as a whole."""
    before: JsonValue
    """Null if the field was absent."""
    after: JsonValue
    """Null if the field is gone."""


class ChangedRule(Report):
    """A rule that two versions both have, and differ on."""

    id: str
    """The rule's id."""
    name: str
    """Its later name."""
    fields: list[Difference]
    """What differs."""


class RulesetDiff(Report):
    """How to get from one version to another."""

    before: str
    """The `id@version` compared from."""
    after: str
    """The `id@version` compared to."""
    options: list[Difference]
    """The options that differ."""
    define: list[Difference]
    """What differs in the game's definition, if the two define it."""
    added: list[RuleEntry]
    """The rules that only `after` has."""
    removed: list[RuleEntry]
    """The rules that only `before` has."""
    changed: list[ChangedRule]
    """The rules that differ."""


def describe(game: Game[Any, Any], ruleset: Ruleset[Any], *, own_contract: bool = False) -> RulesetVersion:
    vocabulary = ruleset.vocabulary
    families = {f"{name}:*": family.text for name, family in vocabulary.families.items()}
    return RulesetVersion(
        id=ruleset.id,
        version=ruleset.version,
        ref=ruleset.ref,
        game=game.id,
        name=ruleset.name,
        description=ruleset.description,
        parent=ruleset.parent,
        digest=ruleset.digest,
        credit=ruleset.credit,
        options=_options(ruleset),
        actions=[
            ActionOffer(name=one.name, path=f"/v1/{game.id}/{one.name}", text=one.description, odds=one.rolls)
            for one in game.actions
            if one.needs is None or ruleset.has(one.needs)
        ],
        own_contract=own_contract,
        spends=[Term(name=name, text=text) for name, text in game.spends.items()],
        kinds=sorted({rule.kind for rule in ruleset.rules.values()}),
        targets=[
            EffectTarget(name=name, text=target.text, verbs=list(target.verbs), quantities=list(target.quantities))
            for name, target in vocabulary.targets.items()
        ],
        tags=[Term(name=name, text=text) for name, text in {**vocabulary.tags, **families}.items()],
    )


def _options(ruleset: Ruleset[Any]) -> list[Option]:
    model = ruleset.vocabulary.options
    options = []
    for name, field in model.model_fields.items():
        value = getattr(ruleset.options, name)
        values = (False, True) if field.annotation is bool else get_args(field.annotation)
        others = [other for other in values if other != value]
        options.append(Option(name=name, text=one_line(field.description or ""), value=value, alternatives=others))
    return options


def entry(rule: Rule) -> RuleEntry:
    told = {"id", "kind", "name", "text", "origin", "automation", "assumed"}
    data = rule.model_dump(mode="json", exclude=told, exclude_none=True)
    return RuleEntry(
        id=rule.id,
        key=rule.key,
        kind=rule.kind,
        name=rule.name,
        text=rule.text,
        origin=rule.origin,
        automation=rule.automation,
        assumed=list(rule.assumed),
        data={name: value for name, value in _as_written(data, rule).items() if value not in ([], {})},
    )


def _as_written(data: dict[str, Any], rule: Rule) -> dict[str, Any]:
    """A stat line's current values are placeholders until it is seated, so only what was set is shown."""
    if "sheet" in data:
        data["sheet"] = rule.model_dump(mode="json", include={"sheet"}, exclude_unset=True)["sheet"]
    return data


def matches(rule: Rule, words: str | None) -> bool:
    if not words:
        return True
    text = loosely(" ".join((rule.id, rule.name, rule.text, *rule.aliases)))
    return all(loosely(word) in text for word in words.split())


def compare(before: Ruleset[Any], after: Ruleset[Any]) -> RulesetDiff:
    if before.game != after.game:
        raise Invalid(f"{before.ref} is a ruleset of {before.game}, and {after.ref} of {after.game}.")
    changed = []
    for rule_id, rule in after.rules.items():
        old = before.rules.get(rule_id, rule)
        if old is not rule and (fields := differing(_flat(old), _flat(rule))):
            changed.append(ChangedRule(id=rule_id, name=rule.name, fields=fields))
    return RulesetDiff(
        before=before.ref,
        after=after.ref,
        options=differing(before.options.model_dump(), after.options.model_dump()),
        define=differing(*(one.defined_game and one.defined_game.defined.written for one in (before, after))),
        added=[entry(rule) for rule_id, rule in after.rules.items() if rule_id not in before.rules],
        removed=[entry(rule) for rule_id, rule in before.rules.items() if rule_id not in after.rules],
        changed=changed,
    )


def _flat(rule: Rule) -> dict[str, Any]:
    fields = vars(entry(rule))
    return {**fields.pop("data"), **fields}


def differing(before: object, after: object) -> list[Difference]:
    return [Difference(field=field, before=old, after=new) for field, old, new in differences(before, after)]

"""Names for the contract's schemas. Each becomes a type in every generated client."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from app.common.models import TYPE_NAME

Schema = dict[str, Any]

SCHEMAS = "#/components/schemas/"
_IN_EVERY_GAME = {
    "JsonObject": {"type": "object", "additionalProperties": True},
    "Statuses": {"type": "object", "additionalProperties": {"$ref": f"{SCHEMAS}CharacterStatus"}},
    "Visibility": {"type": "string", "enum": ["all", "gm"]},
}
_OF_THE_FIELD = ("description", "examples", "title")
_TOO_VAGUE = {
    "Actors": "EventActors",
    "CairnBlastOutcomeResults": "CairnBlastTarget",
    "CairnEdgesItem": "CairnEdge",
    "CairnLength": "CairnRestLength",
    "Data": "RuleData",
    "Defend": "TacticsDefend",
    "Target": "TacticsTarget",
    "Wins": "FightWins",
    "Do": "EffectVerb",
    "Fields": "OddsFields",
    "GenericAttacks": "GenericWeapon",  # as Cairn and srd5 call one of their `attacks`
    "GenericPools": "GenericPool",
    "TraceLine": "TraceLine",
    "Method": "OddsMethod",
    "Offsets": "ClockOffsets",
    "QuestAttribute": "QuestStat",
    "QuestSkill": "QuestStat",
    "Record": "EventRecord",  # or it hides TypeScript's own
    "Rolls": "RollFaces",
    "Srd5Length": "Srd5RestLength",
    "Srd5MultiattackOutcomeBlows": "Srd5Blow",
    "Srd5Multiattacks": "Srd5Multiattack",
    "Srd5PowerOutcomeResults": "Srd5PowerTarget",
    "Srd5State": "Srd5DeathSaveState",
    "Status": "EncounterStatus",
    "Tally": "ClockTally",
    "TallyValue": "ClockRoundTally",
    "Timers": "ClockTimers",
}


class NameClash(ValueError):
    pass


def use_public_names(document: Schema) -> None:
    """FastAPI files a schema under its class's name or module. Its title is the public name."""
    schemas = document["components"]["schemas"]
    names = {key: _TOO_VAGUE.get(schema["title"], schema["title"]) for key, schema in schemas.items()}
    document["components"]["schemas"] = {}
    for key, schema in schemas.items():
        add_schema(document["components"]["schemas"], names[key], schema | {"title": names[key]})
    for holder, key in _references(document):
        if name := names.get(holder[key].removeprefix(SCHEMAS)):
            holder[key] = SCHEMAS + name


class _Use(NamedTuple):
    model: str
    field: str
    node: Schema

    @property
    def shape(self) -> Schema:
        return {key: value for key, value in self.node.items() if key not in _OF_THE_FIELD and key[:2] != "x-"}

    def short_name(self, game: str) -> str:
        shape = self.shape
        if shared := next((name for name, its in _IN_EVERY_GAME.items() if its == shape), None):
            return shared
        if shape.get("additionalProperties") == {"$ref": f"{SCHEMAS}Tactics"}:
            return "TacticsBySide"
        if TYPE_NAME in self.node:
            return game + _titled(self.node[TYPE_NAME])
        if self.field == "IncludeItem":  # the same in every game
            return "Extra"
        return _TOO_VAGUE.get(game + self.field, game + self.field)

    @property
    def long_name(self) -> str:
        return self.model.removesuffix("Request").removesuffix("Odds") + self.field


def name_inline_types(document: Schema, games: Iterable[str]) -> None:
    """Give each enumeration and map one name, such as `ModosDistance`.

    Otherwise a generator makes up a new type at each use, such as `ModosAttackRequestDistanceType0`.
    """
    schemas = document["components"]["schemas"]
    prefixes = [game.title() for game in games]
    uses: dict[str, list[_Use]] = defaultdict(list)
    for model, schema in schemas.items():
        game = next(filter(model.startswith, prefixes), "")
        for field, value in schema.get("properties", {}).items():
            for use in _inline_types(model, _titled(field), value):
                uses[use.short_name(game)].append(use)
    for short, group in uses.items():
        is_free = short not in schemas and len({json.dumps(use.shape, sort_keys=True) for use in group}) == 1
        for use in group:
            name = short if is_free else use.long_name
            shape = use.shape
            add_schema(schemas, name, {"title": name, **shape})
            for key in (*shape, "title", TYPE_NAME):
                use.node.pop(key, None)
            use.node["$ref"] = SCHEMAS + name


def _titled(name: str) -> str:
    return name.title().replace("_", "")


def _inline_types(model: str, field: str, node: Schema) -> Iterator[_Use]:
    """The innermost first, so that an outer one's shape names them."""
    if "patternProperties" in node:  # generators read only `additionalProperties`
        [(pattern, node["additionalProperties"])] = node.pop("patternProperties").items()
        node.setdefault("propertyNames", {})["pattern"] = pattern
    for branch in node.get("anyOf", []):
        yield from _inline_types(model, field, branch)
    for key, suffix in (("items", "Item"), ("additionalProperties", "Value")):
        if isinstance(node.get(key), dict):
            yield from _inline_types(model, field + suffix, node[key])
    if "enum" in node or node.get("type") == "object":
        yield _Use(model, field, node)


def check_references(document: Schema) -> None:
    """A generator would skip whatever names a missing schema."""
    known = {f"#/components/{kind}/{name}" for kind, named in document["components"].items() for name in named}
    if missing := {holder[key] for holder, key in _references(document)} - known:
        raise LookupError(f"The contract refers to {sorted(missing)}, and does not define them.")


def add_schema(schemas: Schema, name: str, schema: Schema) -> None:
    if schemas.setdefault(name, schema) != schema:
        raise NameClash(f"Two different schemas are called {name}. Rename a class or a field.")


def _references(document: Schema) -> Iterator[tuple[Schema, str]]:
    for node in objects_in(document):
        if isinstance(node.get("$ref"), str):
            yield node, "$ref"
        if mapping := node.get("discriminator", {}).get("mapping"):
            yield from ((mapping, tag) for tag in mapping)


def objects_in(value: object) -> Iterator[Schema]:
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            yield from objects_in(item)

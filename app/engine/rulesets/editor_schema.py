"""The JSON Schema of one game's rulesets, which gives editors completion. Publishing checks much more."""

from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue, models_json_schema
from pydantic_core.core_schema import WithDefaultSchema

from app.common.weak_cache import cached_by_last
from app.engine.effect import Effect
from app.engine.game import Game
from app.engine.rulesets.compose import OPERATIONS
from app.engine.rulesets.document import RulesetDocument

_DIALECT = "https://json-schema.org/draft/2020-12/schema"


class _WithoutDefaults(GenerateJsonSchema):
    """Our schemas show none, and a default of dice is not JSON."""

    def default_schema(self, schema: WithDefaultSchema) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])


@cached_by_last
def editor_schema(game: Game[Any, Any]) -> dict[str, Any]:
    vocabulary = game.vocabulary
    special = {one.id: one.model for one in vocabulary.handles if one.model not in vocabulary.models.values()}
    rules = [*vocabulary.models.values(), *special.values()]
    models: list[type[BaseModel]] = [RulesetDocument, Effect, vocabulary.options, *rules]
    refs, shared = models_json_schema(
        [(model, "validation") for model in dict.fromkeys(models)], schema_generator=_WithoutDefaults
    )
    definitions = shared["$defs"]

    def name(model: type[BaseModel]) -> str:
        return str(refs[model, "validation"]["$ref"]).rpartition("/")[2]

    def whole(model: type[BaseModel], **fields: object) -> dict[str, Any]:
        definitions[name(model)]["properties"]["op"] = {"enum": ["add", "replace"]}
        return {"if": {"properties": fields, "required": list(fields)}, "then": refs[model, "validation"]}

    targets: list[object] = [
        {"const": target, "description": about.text} for target, about in vocabulary.targets.items()
    ]
    definitions[name(Effect)]["properties"]["target"] = {"oneOf": targets or [{"not": {}}]}
    others = {"not": {"enum": list(special)}} if special else {}
    by_kind = [whole(model, kind={"const": kind}, id=others) for kind, model in vocabulary.models.items()]
    by_id = [whole(model, id={"const": rule_id}) for rule_id, model in special.items()]
    document = definitions.pop(name(RulesetDocument))
    document["properties"]["options"] = refs[vocabulary.options, "validation"]
    document["properties"]["rules"]["items"] = {
        "type": "object",
        "required": ["id"],
        "properties": {"op": {"enum": list(OPERATIONS)}, "kind": {"enum": list(vocabulary.models)}},
        "if": {"properties": {"op": {"enum": ["change", "remove"]}}, "required": ["op"]},
        "else": {"required": ["kind"], "allOf": by_kind + by_id},
    }
    return {"$schema": _DIALECT, **document, "title": f"A ruleset for {game.name}", "$defs": definitions}


@cached_by_last
def definition_schema(definition: type[BaseModel]) -> dict[str, Any]:
    """For a ruleset that defines a game. The fields of its rules depend on that definition, so they are left open."""
    document = RulesetDocument.model_json_schema(schema_generator=_WithoutDefaults)
    define = definition.model_json_schema(schema_generator=_WithoutDefaults)
    document["properties"]["define"] = define
    return {
        "$schema": _DIALECT,
        **document,
        "title": "A game",
        "$defs": document.get("$defs", {}) | define.pop("$defs"),
    }

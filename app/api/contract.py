"""The OpenAPI document, from the application's routes. It takes seconds to build, so it is served from a file."""

import json
from collections.abc import Mapping
from copy import deepcopy
from typing import Any

from fastapi import FastAPI
from fastapi.openapi.utils import get_openapi
from pydantic import TypeAdapter

from app import __version__
from app.api import problems
from app.api.examples import EXAMPLES
from app.api.schema_names import SCHEMAS, NameClash, check_references, name_inline_types, objects_in, use_public_names
from app.api.schema_unions import any_sheet, name_unions
from app.common.errors import RefereeError
from app.common.models import public_name
from app.engine.game import Game
from app.engine.rulesets.document import RulesetDocument
from app.play.sheets import ANY_SHEET
from app.simulation.questions import questions

_ABOUT = """\
A rules service for tabletop role-playing games. Ask "this orc attacks that bandit", and get the result, the dice, the
rule behind every number, and the changed sheets. Add `/odds` to the path for the exact odds instead.

A call needs no token unless it involves a stored character, a house ruleset or a commit.

Errors are `application/problem+json`, with one of these codes:

| Status | `code` | Meaning |
|---|---|---|
"""
_HEADERS = {
    "ETag": "Names this state of the thing, for `If-Match` or `If-None-Match`.",
    "Idempotency-Replayed": "`true` if this is the first answer again, and nothing more was done.",
    "Retry-After": "With 429 and 503: the seconds to wait.",
}
_IN_PATHS = {
    "character_id": "Its id, `me`, or `name:` and its name.",
    "member_id": "Their id, `me`, or `external:<external_id>`.",
}
# Generators make up a type for an answer that has no name. That of `get_ruleset_schema` was released so.
_FREE_FORM = {"get_game_schema", "get_ruleset_contract"}
_CACHEABLE = {"get_character", "get_ruleset_version", "get_ruleset_source", "list_rules", "get_rule"}
_OPTIONAL_TOKEN: list[dict[str, list[str]]] = [{"token": []}, {}]


def contract(app: FastAPI, games: list[Game[Any, Any]] | None = None) -> dict[str, Any]:
    games = games or list(app.state.library.games.values())
    document = get_openapi(
        title="Referee",
        version=__version__,
        description=_ABOUT + "\n".join(f"| {one.status} | `{one.code}` | {one.__doc__} |" for one in error_types()),
        license_info={"name": "MIT", "identifier": "MIT"},
        servers=[{"url": "/", "description": "The service that served this document."}],
        routes=app.routes,
        separate_input_output_schemas=False,
    )
    paths = document["paths"]
    _add_schemas_of(document, problems.Problem, RulesetDocument)
    examples = EXAMPLES | {
        f"{game.id}_{action.name}{odds}": action.example
        for game in games
        for action in game.actions
        for odds in ("", "_odds")
    }
    for game in games:
        examples |= {f"{game.id}_fight_{word}": one.action.example for word, one in questions(game).items()}
    for operation in (operation for item in paths.values() for operation in item.values()):
        _finish(operation, examples)
        _declare_headers(operation, document["components"]["schemas"])
    document["security"] = _OPTIONAL_TOKEN
    document["components"]["headers"] = {
        name: {"description": text, "schema": {"type": "string"}} for name, text in _HEADERS.items()
    }
    try:
        _tidy_schemas(tidy := deepcopy(document), games)
    except NameClash:  # a game's author chose the names, so FastAPI's own must do
        return document
    check_references(tidy)
    return tidy


def error_types(base: type[RefereeError] = RefereeError) -> list[type[RefereeError]]:
    found = [one for child in base.__subclasses__() for one in (child, *error_types(child))]
    return sorted(found, key=lambda one: (one.status, one.code))


def _add_schemas_of(document: dict[str, Any], *models: type) -> None:
    """FastAPI finds only those in a route's signature: not an error's, nor that of a body read as YAML."""
    for model in models:
        schema = TypeAdapter(model).json_schema(ref_template=SCHEMAS + "{model}")
        document["components"]["schemas"] |= schema.pop("$defs", {}) | {model.__name__: schema}


def _finish(operation: dict[str, Any], examples: Mapping[str, object]) -> None:
    responses = operation["responses"]
    responses.pop("422", None)
    content = {problems.MEDIA_TYPE: {"schema": {"$ref": f"{SCHEMAS}Problem"}}}
    responses["4XX"] = {"description": "The request was refused, and nothing was changed.", "content": content}
    responses["5XX"] = {"description": "The service cannot answer now.", "content": content}
    operation["summary"] = operation["operationId"].replace("_", " ").capitalize()
    # An optional token is the document's default. Said on an operation, a Python client takes it for required.
    if operation.setdefault("security", []) == _OPTIONAL_TOKEN:
        del operation["security"]
    for parameter in operation.get("parameters", []):
        if parameter["in"] == "path" and parameter["name"] in _IN_PATHS:
            parameter["description"] = _IN_PATHS[parameter["name"]]
        schema = parameter["schema"]
        # In a URL or a header, absent is the only null.
        schema |= next((one for one in schema.pop("anyOf", []) if one != {"type": "null"}), {})
        for noise in ("title", "description", "default"):
            schema.pop(noise, None)
    if operation["operationId"] in _FREE_FORM:
        responses["200"]["content"]["application/json"]["schema"] = {"$ref": f"{SCHEMAS}JsonObject"}
    if "requestBody" in operation:
        operation["requestBody"]["content"]["application/json"]["example"] = examples[operation["operationId"]]


def _declare_headers(operation: dict[str, Any], schemas: dict[str, Any]) -> None:
    responses = operation["responses"]
    if is_cacheable := operation["operationId"] in _CACHEABLE:
        header = {"name": "If-None-Match", "in": "header", "description": "The ETag of a copy that you hold."}
        operation["parameters"].append({**header, "required": False, "schema": {"type": "string"}})
        responses["304"] = {"description": "Your copy is current."}
    is_retryable = any(one["name"] == "Idempotency-Key" for one in operation.get("parameters", []))
    for status, response in responses.items():
        ref = response.get("content", {}).get("application/json", {}).get("schema", {}).get("$ref", "")
        has_revision = "revision" in schemas.get(ref.removeprefix(SCHEMAS), {}).get("properties", {})
        is_error = status in ("4XX", "5XX")
        sent = {
            "ETag": has_revision or (is_cacheable and not is_error),
            "Idempotency-Replayed": is_retryable and not is_error,
            "Retry-After": is_error,
        }
        if headers := {name: {"$ref": f"#/components/headers/{name}"} for name in sent if sent[name]}:
            response["headers"] = headers


def _tidy_schemas(document: dict[str, Any], games: list[Game[Any, Any]]) -> None:
    """Each type under one good name, and one named union wherever any game's sheet may stand."""
    components = document["components"]
    for ours_instead in ("HTTPValidationError", "ValidationError"):
        del components["schemas"][ours_instead]
    components["schemas"]["JsonValue"] = {"title": "JsonValue", "description": "Any JSON value."}
    use_public_names(document)
    components["schemas"] |= any_sheet([public_name(game.sheet) for game in games])
    for node in objects_in(document):
        if node.pop(ANY_SHEET, False):
            node["$ref"] = f"{SCHEMAS}AnySheet"
    name_inline_types(document, [game.id.replace("-", "").replace("_", "") for game in games])
    name_unions(components["schemas"])
    components["schemas"] = dict(sorted(components["schemas"].items()))


def contract_text(app: FastAPI) -> str:
    return json.dumps(contract(app), indent=1, ensure_ascii=False) + "\n"

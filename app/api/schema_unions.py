"""Unions that hold an object, as `oneOf`s whose branches cannot overlap.

openapi-generator merges the branches of an `anyOf` into one type, and then sends `"npc:bandit"` as an empty sheet.
"""

from app.api.schema_names import SCHEMAS, Schema, add_schema, objects_in

_NULL = {"type": "null"}


def any_sheet(sheets: list[str]) -> Schema:
    """`AnySheet` and its branches. Without `game`, one object may fit several games, so that case is one branch.

    There is no `discriminator`, which would make `game` required.
    """
    tagged = {
        f"Tagged{sheet}": {"description": "A sheet that says its game.", "allOf": [_ref(sheet)], "required": ["game"]}
        for sheet in sheets
    }
    untagged = {
        "description": "A sheet that leaves its game to the rest of the request.",
        "anyOf": [_ref(sheet) for sheet in sheets],
        "not": {"properties": {"game": {}}, "required": ["game"]},
    }
    branches = tagged | {"UntaggedSheet": untagged}
    union = {"description": "A sheet of any game.", "oneOf": [_ref(name) for name in branches]}
    return {name: {"title": name, **schema} for name, schema in (branches | {"AnySheet": union}).items()}


def name_unions(schemas: Schema) -> None:
    """Where text or an object may stand, refer to a `oneOf` of the two, such as `WrmActor`.

    A generator follows the reference alone. An `anyOf` beside it keeps the field's own limits on the text. That one
    does not name the object again, which would make schemathesis three times slower.
    """
    _name_fighters(schemas)
    for node in [node for node in objects_in(schemas) if "anyOf" in node]:
        branches = [one for one in node["anyOf"] if one != _NULL]
        others = [one.get("$ref", "").removeprefix(SCHEMAS) for one in branches if one.get("type") != "string"]
        if len(branches) != 2 or len(others) != 1:
            continue
        [model] = others
        if schemas.get(model, {}).keys().isdisjoint({"properties", "oneOf"}):
            continue
        name = f"{model.removesuffix('Sheet')}Actor" if model.endswith("Sheet") else f"{model}OrName"
        objects = schemas[model].get("oneOf", [_ref(model)])  # openapi-generator cannot nest one `oneOf` in another
        add_schema(schemas, name, {"title": name, "oneOf": [*objects, {"type": "string"}]})
        union = _ref(name) | {"anyOf": [{"not": {"type": "string"}} if "$ref" in one else one for one in branches]}
        node |= {"anyOf": [union, _NULL]} if _NULL in node["anyOf"] else union


def _name_fighters(schemas: Schema) -> None:
    """An actor or copies of one, as one flat `oneOf`, such as `WrmFighters`."""
    for node in [node for node in objects_in(schemas) if isinstance(node.get("oneOf"), list)]:
        actor, copies = node["oneOf"][0], node["oneOf"][-1]
        if "x-part" in actor and copies.get("$ref", "").endswith("Copies"):
            name = copies["$ref"].removeprefix(SCHEMAS).removesuffix("Copies") + "Fighters"
            sheet, text = actor["anyOf"]
            add_schema(schemas, name, {"title": name, "oneOf": [sheet, copies, text]})
            del node["oneOf"]
            node |= _ref(name)


def _ref(name: str) -> Schema:
    return {"$ref": SCHEMAS + name}

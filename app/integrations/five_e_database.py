"""From a monsters file of the 5e-database project to stat lines for `srd5`. What they cannot hold is left to the GM."""

import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from app.common.errors import Invalid
from app.common.names import fold, slug
from app.engine.fields import rule_dice

Json = dict[str, Any]
_ABILITIES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
_BY_ABBREVIATION = {one[:3]: one for one in _ABILITIES}
_DAMAGE_TYPES = "acid bludgeoning cold fire force lightning necrotic piercing poison psychic radiant slashing thunder"
_MUNDANE = re.compile(r"(.*) from nonmagical (?:weapons|attacks)(?: that aren.t (silvered|adamantine))?")
_SAVE = re.compile(r"DC (\d+) (\w+) saving throw")
_ON_A_FAILURE = re.compile(r"saving throw(?:, taking| or take) \d+ \(([^)]*)\) (\w+) damage")
_PLAIN_DAMAGE = re.compile(r"(plus )?\d+( \([^)]*\))? \w+ damage|[ .,]")
_MAGIC_WEAPONS = ("Magic Weapons", "Angelic Weapons", "Hellish Weapons")
_ODD_DATA = (AttributeError, IndexError, KeyError, TypeError, ValueError)


class Converted(NamedTuple):
    rules: list[Json]
    left: dict[str, list[str]]
    """By monster, what the GM must see to."""


def convert(monsters: object, shipped: Collection[str] = ()) -> Converted:
    """A stat line whose id is among those `shipped` replaces that one."""
    if not (isinstance(monsters, list) and monsters):
        raise Invalid("A monsters file is a JSON list of monsters.")
    converted = Converted([], {})
    for number, monster in enumerate(monsters, 1):
        try:
            rule, left = _Monster(monster).stat_line()
        except _ODD_DATA as error:
            cause = f"it has no {error}" if isinstance(error, KeyError) else "a field has the wrong form"
            raise Invalid(f"Entry {number} is not a monster of the 5e-database: {cause}.") from None
        converted.rules.append({"op": "replace"} | rule if rule["id"] in shipped else rule)
        converted.left[rule["name"]] = left
    return converted


class _Monster:
    def __init__(self, given: Json) -> None:
        self._given = given
        self._left: list[str] = []
        self._traits = [one["name"] for one in given.get("special_abilities", ())]

    def stat_line(self) -> tuple[Json, list[str]]:
        given = self._given
        count, _, sides = given["hit_dice"].partition("d")
        sheet = {
            "abilities": {one: given[one] for one in _ABILITIES},
            "armor_class": given["armor_class"][0]["value"],
            "hp": given["hit_points"],
            "hit_die": f"1d{int(sides)}",
            "max_hit_dice": int(count),
            "monster": True,
            "saves": {_BY_ABBREVIATION[key]: bonus for key, bonus in self._proficiencies("saving-throw-")},
            "skills": dict(self._proficiencies("skill-")),
            "condition_immunities": [one["index"] for one in given.get("condition_immunities", ())],
            **self._defenses(),
            **self._actions(),
        }
        self._left += [name for name in self._traits if name not in _MAGIC_WEAPONS]
        self._left += [f"{one['name']} (a reaction)" for one in given.get("reactions", ())]
        self._left += ["legendary actions"] * bool(given.get("legendary_actions"))
        self._left += ["its other armor class"] * (len(given["armor_class"]) > 1)
        left = list(dict.fromkeys(self._left))
        text = f"Challenge {given['challenge_rating']:g}." + (f" Left to the GM: {'; '.join(left)}." if left else "")
        rule = {"id": f"srd5.npc.{slug(given['index'])}", "kind": "npc", "name": given["name"], "text": text}
        return rule | {"sheet": _filled_in(sheet)}, left

    def _proficiencies(self, prefix: str) -> Iterator[tuple[str, int]]:
        for one in self._given.get("proficiencies", ()):
            if (index := one["proficiency"]["index"]).startswith(prefix):
                yield slug(index.removeprefix(prefix)), one["value"]

    def _defenses(self) -> Json:
        found: Json = {}
        for field in ("resistances", "vulnerabilities", "immunities"):
            for text in self._given.get(f"damage_{field}", ()):
                mundane = _MUNDANE.fullmatch(text) if field != "vulnerabilities" else None
                types = re.split(r",? and |, ", mundane[1] if mundane else text)
                if not set(types) <= set(_DAMAGE_TYPES.split()):
                    self._left.append(f"{field} to {text}")
                    continue
                found.setdefault(f"nonmagical_{field}" if mundane else field, []).extend(types)
                found |= {"bypassed_by": mundane[2]} if mundane and mundane[2] else {}
        return found

    def _actions(self) -> Json:
        found: dict[str, list[Json]] = {"attacks": [], "powers": [], "multiattacks": []}
        for action in sorted(self._given.get("actions", ()), key=lambda one: "multiattack_type" in one):
            with self._or_left(action["name"]):
                if "multiattack_type" in action:
                    found["multiattacks"] += self._multiattacks(action, [one["name"] for one in found["attacks"]])
                elif "attack_bonus" in action:
                    found["attacks"] += self._attacks(action)
                else:
                    for option in action["options"]["from"]["options"] if "options" in action else [action]:
                        with self._or_left(option["name"]):
                            found["powers"].append(self._power(option, action))
        return found

    @contextmanager
    def _or_left(self, name: str) -> Iterator[None]:
        try:
            yield
        except _ODD_DATA:
            self._left.append(name)

    def _attacks(self, action: Json) -> list[Json]:
        """A choice of damage makes an attack for each."""
        name, text = action["name"], action["desc"]
        parts = [one["from"]["options"] if "choose" in one else [one] for one in action.get("damage", ())]
        if (told := _ON_A_FAILURE.search(text)) and all(one[0]["damage_type"]["index"] != told[2] for one in parts):
            parts.append([{"damage_dice": told[1], "damage_type": {"index": told[2]}, "dc": {}}])
        common = {
            "bonus": action["attack_bonus"],
            "ranged": text.startswith("Ranged"),
            "magical": "Spell Attack" in text or not set(self._traits).isdisjoint(_MAGIC_WEAPONS),
        }
        attacks = []
        for index in range(max(map(len, parts), default=1)):
            chosen = [options[min(index, len(options) - 1)] for options in parts]
            notes = (
                one.get("notes") or one["damage_type"]["name"]
                for one, its in zip(chosen, parts, strict=True)
                if its[1:]
            )
            named = {"name": f"{name} ({next(notes).lower()})" if index else name}
            attacks.append(
                _filled_in(named | common | {"damage": [_damage(one) | _rider(one, text) for one in chosen]})
            )
        if _PLAIN_DAMAGE.sub("", text.partition("Hit:")[2]) or not parts:
            self._left.append(f"what {name} does besides its damage")
        self._left += [f"how often {name} can be used"] * ("usage" in action)
        return attacks

    def _power(self, option: Json, action: Json) -> Json:
        name, save, usage = option["name"], option["dc"], action.get("usage", {})
        power = {
            "name": name,
            "save": _BY_ABBREVIATION[save["dc_type"]["index"]],
            "dc": save["dc_value"],
            "damage": [_damage(one) for one in option["damage"]],
            "recharge": usage.get("min_value"),
        }
        _ = power["damage"][0]  # with none, all that it does is in its text
        if usage.get("type") == "recharge after rest" or usage.get("times") == 1:
            power["once_per"] = "short_rest" if "short" in usage.get("rest_types", ()) else "long_rest"
        elif usage.get("times"):
            self._left.append(f"how often {name} can be used")
        halves = save["success_type"] == "half" or "half as much" in action["desc"]
        if not (option is not action or action["desc"].rstrip().endswith(("successful one.", "successful save."))):
            self._left.append(f"what {name} does besides its damage")
        return _filled_in(power) | ({} if halves else {"half": False})

    def _multiattacks(self, action: Json, attacks: list[str]) -> list[Json]:
        known, found = {fold(name).removesuffix("s"): name for name in attacks}, []
        options = (
            action["action_options"]["from"]["options"]
            if "action_options" in action
            else [{"items": action["actions"]}]
        )
        for option in options:
            made = []
            for one in option.get("items", [option]):
                name, count = known.get(fold(one["action_name"]).removesuffix("s")), str(one["count"])
                if name and count.isdecimal():
                    made += [name] * int(count)
                else:
                    self._left.append(f"{one['action_name']} in its multiattack")
            if len(made) > 1 and made not in found:
                found.append(made)
        return [
            {"name": f"{action['name']} {number}" if number > 1 else action["name"], "attacks": made}
            for number, made in enumerate(found, 1)
        ]


def _damage(part: Json) -> Json:
    dice, kind = part["damage_dice"].replace(" ", ""), part["damage_type"]["index"]
    if kind not in _DAMAGE_TYPES.split():
        raise ValueError(kind)
    return {"dice": str(rule_dice(dice)), "type": kind}


def _rider(part: Json, text: str) -> Json:
    """The save against one part of an attack's damage. The file often has it only in the text."""
    save = _SAVE.search(text)
    if not save or (
        "dc" not in part and f"({part['damage_dice']})" not in re.sub(r" ([+-]) ", r"\1", text[save.end() :])
    ):
        return {}
    return {"save": save[2].lower(), "dc": int(save[1])} | ({} if "half as much" in text else {"half": False})


def _filled_in(fields: Json) -> Json:
    return {name: value for name, value in fields.items() if value or type(value) is int}

"""All the rules that one character holds, gathered once for each distinct build."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from app.engine.effects import Effects, Note
from app.engine.memory import remembered
from app.engine.rules import Held, Rule
from app.games.wrm.character.sheet import WrmSheet
from app.games.wrm.character.tracing import untraced
from app.games.wrm.rules.equipment import Armor, Item, Shield
from app.games.wrm.rules.kinds import Race, Skill, Talent
from app.games.wrm.rules.names import ATTRIBUTES, GOODS, LASTING, named
from app.games.wrm.rules.options import FLAGS, Rules
from app.games.wrm.rules.spell import Spell

Tags = frozenset[str]
NO_TAGS: Tags = frozenset()


@dataclass(frozen=True, slots=True, eq=False)
class Traits:
    """Hashed by identity, so it can be an argument of a cached function."""

    skills: tuple[str, ...]
    talents: tuple[Held[Talent], ...]
    armor: Armor | None
    shield: Shield | None
    effects: Effects
    """Those that hold by themselves, so not those of once-per-combat talents."""
    tags: Tags
    written: Mapping[str, int]
    """The attributes as the sheet has them."""
    usual: Mapping[str, int]
    """The attributes with no condition at work."""
    scores: Mapping[str, int]
    """The attributes as they count now, which are also the quantities that effects can name."""

    def adjust(self, value: int, target: str, tags: Tags = NO_TAGS, note: Note = untraced) -> int:
        return self.effects.adjust(value, target, self.tags | tags, self.scores, note)

    def can_use(self, skill: Skill) -> bool:
        return skill.key in self.skills and self.scores[skill.attribute] > 0

    def allows(self, target: str, tags: Tags = NO_TAGS) -> bool:
        return self.effects.first("allow", target, self.tags | tags) is not None


class _Build(NamedTuple):
    """The parts of a sheet that traits depend on. None of them is ever a rolled number."""

    attributes: tuple[int, int, int]
    race: str | None
    skills: tuple[str, ...]
    talents: tuple[str, ...]
    armor: str | None
    armor_fitted: bool
    shield: str | None
    gear: tuple[str, ...]
    conditions: tuple[tuple[str, int | None], ...]


def traits_of(rules: Rules, sheet: WrmSheet) -> Traits:
    scores = sheet.attributes
    build = _Build(
        (scores.warrior, scores.rogue, scores.mage),
        sheet.race,
        sheet.skills,
        sheet.talents,
        sheet.armor,
        sheet.armor_fitted,
        sheet.shield,
        tuple([name for name, count in sheet.gear.items() if count]) if sheet.gear else (),
        tuple([(one.name, one.strength) for one in sheet.conditions]) if sheet.conditions else (),
    )
    return _traits(rules, build)


def granted_and_picked(
    rules: Rules, race: str | None, picks: tuple[str, ...]
) -> tuple[list[Held[Talent]], list[Held[Talent]]]:
    """The race's talents and the player's own. A pick that makes the choice for one of the race's is the race's."""
    picked = rules.held(Talent, picks)
    granted = rules.held(Talent, rules.get(Race, race).grants) if race else []
    for index, grant in enumerate(granted):
        choices = [pick for pick in picked if pick.rule is grant.rule]
        if grant.rule.choice and not grant.choice and choices:
            granted[index] = choices[0]
            picked.remove(choices[0])
    return granted, picked


@remembered
def _traits(rules: Rules, build: _Build) -> Traits:
    talents = tuple(_talents(rules, build))
    armor = rules.get(Armor, build.armor) if build.armor else None
    shield = rules.get(Shield, build.shield) if build.shield else None
    race = rules.get(Race, build.race) if build.race else None
    items = [rule for name in build.gear if isinstance(rule := named(rules, GOODS, name), Item)]
    own: list[Held[Rule]] = [held for held in talents if not held.rule.once_per_combat]
    own += [Held(rule) for rule in (race, armor, shield, *items) if rule]
    lasting = [Held(_at_strength(named(rules, LASTING, name), strength)) for name, strength in build.conditions]

    facts = {"armored": armor and armor.defense, "unfitted": not build.armor_fitted, "shield": shield}
    usual_tags = frozenset(
        [tag for tag, holds in facts.items() if holds]
        + [f"talent:{held.rule.key}" for held in talents]
        + [f"option:{flag}" for flag in FLAGS if getattr(rules.options, flag)]
        + ([f"race:{race.key}"] if race else [])
    )
    tags = usual_tags | {f"condition:{name}" for name, _ in build.conditions}
    effects = Effects((*own, *lasting))
    written: dict[str, int] = dict(zip(ATTRIBUTES, build.attributes, strict=True))
    scores = _scores(written, effects, tags)
    usual = _scores(written, Effects(own), usual_tags) if lasting else scores
    return Traits(build.skills, talents, armor, shield, effects, tags, written, usual, scores)


def _talents(rules: Rules, build: _Build) -> Iterator[Held[Talent]]:
    """A talent that is listed twice counts twice only if it is meant to stack."""
    granted, picked = granted_and_picked(rules, build.race, build.talents)
    seen = set()
    for held in (*granted, *picked):
        if held.pick not in seen or (held.rule.repeatable and not held.choice):
            seen.add(held.pick)
            yield held


def _at_strength(rule: Rule, strength: int | None) -> Rule:
    """Each spell has a strength of its own, so it is written into that spell's effects."""
    if not isinstance(rule, Spell):
        return rule
    amount = (rule.strength or 0) if strength is None else strength
    return rule.but(effects=tuple(one.but(amount=amount) if one.amount == "strength" else one for one in rule.effects))


def _scores(written: Mapping[str, int], effects: Effects, tags: Tags) -> dict[str, int]:
    outside_a_spell = {"strength": 0}
    return outside_a_spell | {
        name: max(0, effects.adjust(score, name, tags, outside_a_spell)) for name, score in written.items()
    }

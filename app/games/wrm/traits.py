"""All that a character brings to a roll: race, talents, gear and conditions."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from app.engine.effects import Effects
from app.engine.mechanics.traits import Traits
from app.engine.rules import Held, Rule
from app.games.wrm.rules import handles
from app.games.wrm.rules.kinds.character import Race, Skill, Talent
from app.games.wrm.rules.kinds.gear import Armor, Item, Shield
from app.games.wrm.rules.kinds.magic import Spell
from app.games.wrm.rules.names import ATTRIBUTES, GOODS, LASTING
from app.games.wrm.rules.options import FLAGS, Rules
from app.games.wrm.sheet import WrmSeat, WrmSheet

Tags = frozenset[str]


@dataclass(frozen=True, eq=False, kw_only=True)
class WrmTraits(Traits):
    """`effects` are those that hold by themselves, so not those of once-per-combat talents."""

    skills: tuple[str, ...]
    talents: tuple[Held[Talent], ...]
    armor: Armor | None
    shield: Shield | None
    written: Mapping[str, int]
    """The attributes as the sheet has them."""
    usual: Mapping[str, int]
    """The attributes with no condition at work."""

    @property
    def scores(self) -> Mapping[str, int]:
        """The attributes as they count now."""
        return self.quantities

    def can_use(self, skill: Skill) -> bool:
        return skill.key in self.skills and self.scores[skill.attribute] > 0


def traits(seat: WrmSeat) -> WrmTraits:
    return seat.work_out(traits_of)


def traits_of(rules: Rules, sheet: WrmSheet) -> WrmTraits:
    talents = tuple(_talents(rules, sheet))
    armor = rules.get(Armor, sheet.armor) if sheet.armor else None
    shield = rules.get(Shield, sheet.shield) if sheet.shield else None
    race = rules.get(Race, sheet.race) if sheet.race else None
    gear = [rules.named(GOODS, name) for name, count in sheet.gear.items() if count]
    own: list[Held[Rule]] = [held for held in talents if not held.rule.once_per_combat]
    own += [Held(rule) for rule in (race, armor, shield) if rule]
    own += [Held(rule) for rule in gear if isinstance(rule, Item)]
    lasting = [Held(_at_strength(rules.named(LASTING, one.name), one.strength)) for one in sheet.conditions]
    lasting += sheet.custom_rules(handles.TIME)

    facts = {"armored": armor and armor.defense, "unfitted": not sheet.armor_fitted, "shield": shield}
    usual_tags = frozenset(
        [tag for tag, holds in facts.items() if holds]
        + [f"talent:{held.rule.key}" for held in talents]
        + [f"option:{flag}" for flag in FLAGS if getattr(rules.options, flag)]
        + ([f"race:{race.key}"] if race else [])
    )
    tags = usual_tags | {f"condition:{one.name}" for one in sheet.conditions}
    effects = Effects((*own, *lasting))
    written: dict[str, int] = {name: getattr(sheet.attributes, name) for name in ATTRIBUTES}
    scores = _scores(written, effects, tags)
    return WrmTraits(
        effects=effects,
        tags=tags,
        quantities=scores,
        skills=sheet.skills,
        talents=talents,
        armor=armor,
        shield=shield,
        written=written,
        usual=_scores(written, Effects(own), usual_tags) if lasting else scores,
    )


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


def _talents(rules: Rules, sheet: WrmSheet) -> Iterator[Held[Talent]]:
    """A talent that is listed twice counts twice only if it is meant to stack."""
    granted, picked = granted_and_picked(rules, sheet.race, sheet.talents)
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

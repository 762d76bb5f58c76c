"""All that a character brings to a roll: perks, gear, and the powers and diseases that are on them."""

from collections.abc import Collection
from dataclasses import dataclass

from app.common.names import by_name
from app.engine.effects import Effects, Tags
from app.engine.mechanics.traits import Traits
from app.engine.rules import Rule
from app.games.modos.rules import handles
from app.games.modos.rules.kinds.character import Perk
from app.games.modos.rules.kinds.conditions import disease_of
from app.games.modos.rules.kinds.gear import Armor, Helmet, InlineArmor, InlineHelmet, InlineShield, Shield
from app.games.modos.rules.kinds.inline import Inline, as_held
from app.games.modos.rules.kinds.magic import power_of
from app.games.modos.rules.options import Rules
from app.games.modos.sheet import ModosSeat, ModosSheet


@dataclass(frozen=True, eq=False, kw_only=True)
class ModosTraits(Traits):
    armor: Armor | InlineArmor | None
    helmet: Helmet | InlineHelmet | None
    shield: Shield | InlineShield | None

    def chosen_as(self, family: str, names: Collection[str]) -> list[str]:
        """Tags for the perks' choices that spell one of these names with other accents."""
        choices = (one.choice for one in self.effects.held if one.choice and one.choice not in names)
        return [f"{family}:{choice}" for choice in choices if by_name(choice, names)]


def traits(seat: ModosSeat) -> ModosTraits:
    return seat.work_out(traits_of)


def traits_of(rules: Rules, sheet: ModosSheet, level: int | None = None) -> ModosTraits:
    """`level` is needed until the sheet is complete."""
    armor = rules.get(Armor, sheet.armor) if isinstance(sheet.armor, str) else sheet.armor
    helmet = rules.get(Helmet, sheet.helmet) if isinstance(sheet.helmet, str) else sheet.helmet
    shield = rules.get(Shield, sheet.shield) if isinstance(sheet.shield, str) else sheet.shield
    listed = {rule.id: rule for item in sheet.items if (rule := item.listed(rules))}
    sources: list[Rule | Inline | None] = [armor, helmet, shield, sheet.natural_armor, *sheet.items, *listed.values()]
    for condition in sheet.conditions:
        if condition.kind == "affected":
            sources.append(power_of(rules, condition.power))
        elif condition.kind == "diseased":
            sources.append(disease_of(rules, condition.disease))
    held = (*rules.held(Perk, sheet.perks), *(as_held(source) for source in sources if source and source.effects))
    return ModosTraits(
        effects=Effects((*held, *sheet.custom_rules(handles.RULE_ZERO))),
        quantities={"level": sheet.figures.level if level is None else level},
        armor=armor,
        helmet=helmet,
        shield=shield,
    )


def cite_effects(seat: ModosSeat, target: str, tags: Tags = ()) -> None:
    """Trace the effects behind a number that `derived` already holds."""
    traits(seat).adjust(0, target, tags, seat.note)

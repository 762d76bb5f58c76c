"""The numbers that follow from a sheet. Each formula can trace itself."""

from app.engine.effects import Note
from app.engine.memory import remembered
from app.engine.sheet import FULL
from app.games.wrm.character.prices import silver_left
from app.games.wrm.character.sheet import Derived, Listed, WrmSheet
from app.games.wrm.character.tracing import untraced
from app.games.wrm.character.traits import NO_TAGS, Tags, Traits, traits_of
from app.games.wrm.rules.options import Rules
from app.games.wrm.rules.procedures import DEFENSE, DERIVED, SERIOUS_WOUNDS, STAT_LINES

# The largest current value that a sheet can hold.
MOST = 10_000


def complete(rules: Rules, sheet: WrmSheet) -> WrmSheet:
    traits = traits_of(rules, sheet)
    derived = _unhurt(rules, traits, sheet.listed, sheet.gained_hp, sheet.gained_mana)
    hp = derived.max_hp if sheet.hp == FULL else sheet.hp
    wounded = is_seriously_wounded(rules, traits, hp, derived.max_hp)
    return sheet.but(
        hp=hp,
        mana=derived.max_mana if sheet.mana == FULL else sheet.mana,
        fate=starting_fate(rules, traits) if sheet.fate == FULL else sheet.fate,
        silver=max(0, silver_left(rules, sheet)) if sheet.silver == FULL else sheet.silver,
        derived=derived.but(seriously_wounded=wounded, dead_or_dying=not hp) if wounded or not hp else derived,
    )


@remembered
def _unhurt(rules: Rules, traits: Traits, listed: Listed | None, gained_hp: int, gained_mana: int) -> Derived:
    held = [*traits.talents, *traits.effects.held]
    return Derived(
        warrior=traits.scores["warrior"],
        rogue=traits.scores["rogue"],
        mage=traits.scores["mage"],
        max_hp=max_hp(rules, traits, listed, gained_hp),
        max_mana=max_mana(rules, traits, listed, gained_mana),
        base_defense=base_defense(rules, traits, listed),
        defense=defense(rules, traits, listed),
        armor_penalty=armor_penalty(traits),
        talents=[one.pick for one in traits.talents],
        reminders=list(dict.fromkeys(one.rule.id for one in held if one.rule.automation == "reminder")),
        seriously_wounded=False,
        dead_or_dying=False,
    )


def _warrior(rules: Rules, traits: Traits) -> int:
    return (traits.scores if rules.options.berserk_derived_values else traits.usual)["warrior"]


def max_hp(rules: Rules, traits: Traits, listed: Listed | None, gained: int, note: Note = untraced) -> int:
    if listed:
        hp = listed.hp
    else:
        hp = traits.adjust(rules.rule(DERIVED).base_hp, "base_hp", note=note) + _warrior(rules, traits)
    return min(MOST, max(1, traits.adjust(hp + gained, "max_hp", note=note)))


def max_mana(rules: Rules, traits: Traits, listed: Listed | None, gained: int, note: Note = untraced) -> int:
    mana = listed.mana if listed else rules.rule(DERIVED).mana_per_mage * traits.usual["mage"]
    return min(MOST, max(0, traits.adjust(mana + gained, "max_mana", note=note)))


def starting_fate(rules: Rules, traits: Traits) -> int:
    return min(MOST, max(rules.rule(DERIVED).least_fate, traits.usual["rogue"]))


def base_defense(
    rules: Rules, traits: Traits, listed: Listed | None, tags: Tags = NO_TAGS, note: Note = untraced
) -> int:
    rule = rules.rule(DERIVED)
    if listed:
        base = listed.defense
    else:
        base = rule.base_defense + (_warrior(rules, traits) + traits.usual["rogue"]) // rule.defense_divisor
    note(STAT_LINES.id if listed else DEFENSE.id, f"Base Defense {base}")
    return traits.adjust(base, "base_defense", tags, note)


def defense(rules: Rules, traits: Traits, listed: Listed | None, tags: Tags = NO_TAGS, note: Note = untraced) -> int:
    total = base_defense(rules, traits, listed, tags, note)
    if listed and listed.hide:
        note(STAT_LINES.id, f"Hide: Defense {listed.hide:+}")
        total += listed.hide
    for worn in (traits.armor, traits.shield):
        if worn:
            note(worn.id, f"{worn.name}: Defense {worn.defense:+}")
            total += worn.defense
    return traits.adjust(total, "defense", tags, note)


def armor_penalty(traits: Traits, tags: Tags = NO_TAGS, note: Note = untraced) -> int:
    penalty = 0
    for worn in (traits.armor, traits.shield):
        if worn and worn.penalty:
            note(worn.id, f"{worn.name}: armor penalty {worn.penalty:+}")
            penalty += worn.penalty
    return max(0, traits.adjust(penalty, "armor_penalty", tags, note))


def is_seriously_wounded(rules: Rules, traits: Traits, hp: int, full: int) -> bool:
    if not (rules.options.serious_wounds and rules.has(SERIOUS_WOUNDS)) or traits.allows("defer_damage"):
        return False
    return 100 * hp < rules.rule(SERIOUS_WOUNDS).below_percent * full

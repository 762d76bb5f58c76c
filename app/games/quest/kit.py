"""Everything that a sheet has, looked up once for all the sheets that have the same."""

from dataclasses import dataclass
from typing import NamedTuple

from app.engine.effects import Effects
from app.engine.memory import remembered
from app.engine.rules import Circumstance, Held, Rule
from app.engine.ruleset import Ruleset
from app.games.quest.kinds.gear import Armor, OwnWeapon, Weapon
from app.games.quest.kinds.monsters import Ability
from app.games.quest.kinds.tables import Condition, Feature, Trigger
from app.games.quest.kinds.traits import Career, Class, Feat, Flaw, Race, Skill, Trait
from app.games.quest.names import PICKS
from app.games.quest.options import Options
from app.games.quest.procedures import HAND_WEAPON, LEVELS, OWN_WEAPON
from app.games.quest.sheet import Arm, QuestSheet

Rules = Ruleset[Options]


class Build(NamedTuple):
    """The part of a sheet that is chosen when the warrior is made."""

    race: str | None
    class_: str | None
    battle_level: int
    career: str | None
    feats: tuple[str, ...]
    flaws: tuple[str, ...]
    skills: tuple[str, ...]
    abilities: tuple[str, ...]

    @classmethod
    def of(cls, s: QuestSheet) -> "Build":
        return cls(s.race, s.class_, s.battle_level, s.career, s.feats, s.flaws_, s.skills, s.abilities)

    def taking(self, held: Held[Trait]) -> "Build":
        match held.rule:
            case Feat():
                return self._replace(feats=(*self.feats, held.pick))
            case Flaw():
                return self._replace(flaws=(*self.flaws, held.pick))
            case Skill():
                return self._replace(skills=(*self.skills, held.pick))
        return self._replace(career=held.pick)


@dataclass(frozen=True, eq=False)
class Traits:
    """A build's rules, before any equipment."""

    race: Race | None
    career: Held[Career] | None
    chosen: tuple[Held[Trait], ...]
    granted: tuple[Held[Trait], ...]
    held: tuple[Held[Rule], ...]
    """Each once, less any pick that still lacks its choice."""
    effects: Effects
    tags: frozenset[str]
    quantities: dict[str, int]
    title: str
    usual_stats: dict[str, int]
    """For those that a sheet leaves out: the race's, or else the game's."""


@dataclass(frozen=True, eq=False)
class Kit:
    """A build with its equipment, its conditions and the circumstances that it is in."""

    traits: Traits
    weapon: Weapon
    off_hand_weapon: Weapon | None
    armor: tuple[Armor, ...]
    """The pieces that count."""
    features: tuple[Held[Feature], ...]
    effects: Effects
    targets: frozenset[str]
    """Those that any effect acts on."""
    asks: frozenset[str]
    """The tags that any effect asks about."""
    minds_natural_6: frozenset[str]
    """The targets of the effects that ask about a natural 6."""
    triggers: frozenset[Trigger]
    """The moments at which any of its tables is rolled."""
    tags: frozenset[str]
    blow_tags: frozenset[str]
    """What the weapon shows to whoever it strikes."""


def look_up(rules: Rules, build: Build) -> Traits:
    """For a build that is only being tried. `traits_of` is the same, cached."""
    race = rules.get(Race, build.race) if build.race else None
    career = rules.held(Career, [build.career])[0] if build.career else None
    chosen: list[Held[Trait]] = [
        *rules.held(Feat, build.feats),
        *rules.held(Flaw, build.flaws),
        *rules.held(Skill, build.skills),
    ]
    granted = [_granted(rules, pick) for pick in career.rule.grants] if career else []
    held: list[Held[Rule]] = [Held(rule) for rule in (race, build.class_ and rules.get(Class, build.class_)) if rule]
    held += [career] if career else []
    held += [one for one in (*chosen, *granted) if one.choice or not one.rule.choice]
    held += rules.held(Ability, build.abilities)
    once = tuple({(one.rule.id, one.choice): one for one in held}.values())
    title = rules.rule(LEVELS).title_at(build.battle_level)
    tags = {f"has:{one.rule.key}" for one in once if isinstance(one.rule, Trait)}
    tags |= {f"race:{build.race}", f"class:{build.class_}", f"title:{title.title}"}
    tags.add(f"self_healing:{rules.options.self_healing}")
    racial = race.stats.model_dump(exclude_none=True) if race else {}
    return Traits(
        race=race,
        career=career,
        chosen=tuple(chosen),
        granted=tuple(granted),
        held=once,
        effects=Effects(once),
        tags=frozenset(tags),
        quantities={"battle_level": build.battle_level},
        title=title.title,
        usual_stats={"luck": 0, "armor": 0, "damage_dice": title.damage_dice} | racial,
    )


traits_of = remembered(look_up)


def _granted(rules: Rules, pick: str) -> Held[Trait]:
    key, _, choice = pick.partition(":")
    rule = rules.find(PICKS, key)
    assert isinstance(rule, Trait), "a ruleset's references are checked when it loads"
    return Held(rule, choice or None)


def kit_of(
    rules: Rules,
    sheet: QuestSheet,
    weapon: Arm | None,
    off_hand_weapon: Arm | None,
    circumstances: tuple[str, ...] = (),
) -> Kit:
    conditions = tuple([one.name for one in sheet.conditions]) if sheet.conditions else ()
    return _kit(rules, Build.of(sheet), weapon, off_hand_weapon, sheet.armor, conditions, circumstances)


@remembered
def _kit(
    rules: Rules,
    build: Build,
    arm: Arm | None,
    second_arm: Arm | None,
    pieces: tuple[str, ...],
    conditions: tuple[str, ...],
    circumstances: tuple[str, ...],
) -> Kit:
    traits = traits_of(rules, build)
    weapon = weapon_of(rules, arm) if arm else _usual_weapon(rules, traits)
    off_hand_weapon = weapon_of(rules, second_arm) if second_arm else None
    armor = _worn(rules, traits, pieces, hand_free=weapon.hands == 1 and not off_hand_weapon)
    under = rules.held(Condition, dict.fromkeys(conditions))
    stated = rules.held(Circumstance, dict.fromkeys(circumstances))
    held = (*traits.held, Held(weapon), *map(Held, armor), *under, *stated)
    tags = {*traits.tags, *_weapon_tags(weapon), *(f"condition:{one.rule.key}" for one in under)}
    if any(piece.slot == "shield" for piece in armor):
        tags.add("shield")
    if any(one and "parrying" in one.qualities for one in (weapon, off_hand_weapon)):
        tags.add("can_parry")
    effects = [effect for one in held for effect in one.rule.effects]
    features = tuple(Held(one.rule, one.choice) for one in held if isinstance(one.rule, Feature))
    return Kit(
        traits=traits,
        weapon=weapon,
        off_hand_weapon=off_hand_weapon,
        armor=armor,
        features=features,
        effects=Effects(held),
        targets=frozenset(effect.target for effect in effects),
        asks=frozenset(tag for effect in effects for tag in effect.tags),
        minds_natural_6=frozenset(effect.target for effect in effects if "natural_6" in effect.tags),
        triggers=frozenset(table.trigger for one in features for table in one.rule.tables if table.trigger),
        tags=frozenset(tags),
        blow_tags=frozenset(f"foe_quality:{quality}" for quality in _qualities(weapon)),
    )


def weapon_of(rules: Rules, arm: Arm) -> Weapon:
    if isinstance(arm, OwnWeapon):
        return Weapon.model_construct(id=OWN_WEAPON.id, **arm.__dict__)
    return rules.get(Weapon, arm)


def _usual_weapon(rules: Rules, traits: Traits) -> Weapon:
    """A pick that names a weapon, as Unique Weapon does, puts it in the warrior's hand."""
    for one in traits.held:
        if one.choice and one.rule.choice and one.rule.choice.kind == "weapon":
            return rules.get(Weapon, one.choice.partition(":")[0])
    return rules.rule(HAND_WEAPON)


def _worn(rules: Rules, traits: Traits, pieces: tuple[str, ...], *, hand_free: bool) -> tuple[Armor, ...]:
    best: dict[str, Armor] = {}
    for piece, _ in sorted(rules.held(Armor, pieces), key=lambda one: one.rule.armor):
        banned = traits.effects.first("forbid", "wear", traits.tags | gear_tags(piece, traits))
        if not banned and (hand_free or piece.slot != "shield"):
            best[piece.slot] = piece
    return tuple(best.values())


def _qualities(weapon: Weapon) -> tuple[str, ...]:
    return (*weapon.qualities, "one_handed" if weapon.hands == 1 else "two_handed")


def _weapon_tags(weapon: Weapon) -> set[str]:
    return {f"weapon:{weapon.key}", *(f"quality:{quality}" for quality in _qualities(weapon))}


def gear_tags(gear: Weapon | Armor, traits: Traits) -> set[str]:
    """What a ban asks about a weapon or a piece of armor."""
    tags = _weapon_tags(gear) if isinstance(gear, Weapon) else {f"slot:{gear.slot}"}
    if gear.races and traits.race and traits.race.key not in gear.races:
        tags.add("foreign")
    return tags

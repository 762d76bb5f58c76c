"""All that a warrior or a monster brings to a roll: its build, equipment and conditions."""

from dataclasses import dataclass

from app.engine.effects import Effects
from app.engine.mechanics.traits import Traits
from app.engine.rules import Circumstance, Held, Rule
from app.games.quest.rules import handles
from app.games.quest.rules.kinds.character import Career, Class, Feat, Flaw, Race, Skill, Trait
from app.games.quest.rules.kinds.conditions import Condition
from app.games.quest.rules.kinds.gear import Armor, OwnWeapon, Weapon
from app.games.quest.rules.kinds.monsters import Ability
from app.games.quest.rules.kinds.tables import Feature
from app.games.quest.rules.names import PICKS
from app.games.quest.rules.options import Rules
from app.games.quest.sheet import Arm, QuestSheet

Arms = tuple[Arm | None, Arm | None]


@dataclass(frozen=True, eq=False, kw_only=True)
class Build(Traits):
    """What was chosen when the warrior was made, before any equipment."""

    race: Race | None
    class_: Class | None
    career: Held[Career] | None
    chosen: tuple[Held[Trait], ...]
    granted: tuple[Held[Trait], ...]
    title: str
    usual_stats: dict[str, int]
    """For those that a sheet leaves out: the race's, or else the game's."""

    @property
    def held(self) -> tuple[Held[Rule], ...]:
        """Each once, less any pick that still lacks its choice."""
        return self.effects.held


@dataclass(frozen=True, eq=False, kw_only=True)
class QuestTraits(Traits):
    """A build with its equipment, its conditions and the circumstances that it is in."""

    build: Build
    weapon: Weapon
    off_hand_weapon: Weapon | None
    armor: tuple[Armor, ...]
    """The pieces that count."""

    @property
    def features(self) -> list[Held[Feature]]:
        return [Held(one.rule, one.choice) for one in self.effects.held if isinstance(one.rule, Feature)]

    @property
    def blow_tags(self) -> set[str]:
        """What the weapon shows to whoever it strikes."""
        return {f"foe_quality:{quality}" for quality in _qualities(self.weapon)}


def traits_of(
    rules: Rules, sheet: QuestSheet, arms: Arms | None = None, circumstances: tuple[str, ...] = ()
) -> QuestTraits:
    """`arms` are in hand in place of the sheet's own."""
    build, (arm, second_arm) = build_of(rules, sheet), arms or (sheet.weapon, sheet.off_hand_weapon)
    weapon = weapon_of(rules, arm) if arm else _usual_weapon(rules, build)
    off_hand_weapon = weapon_of(rules, second_arm) if second_arm else None
    armor = _worn(rules, build, sheet.armor, hand_free=weapon.hands == 1 and not off_hand_weapon)
    under = rules.held(Condition, dict.fromkeys(one.name for one in sheet.conditions))
    stated = rules.held(Circumstance, dict.fromkeys(circumstances))

    tags = {*build.tags, *_weapon_tags(weapon), *(f"condition:{one.rule.key}" for one in under)}
    if any(piece.slot == "shield" for piece in armor):
        tags.add("shield")
    if any(one and "parrying" in one.qualities for one in (weapon, off_hand_weapon)):
        tags.add("can_parry")
    return QuestTraits(
        effects=Effects(
            (*build.held, Held(weapon), *map(Held, armor), *under, *stated, *sheet.custom_rules(handles.TIME))
        ),
        tags=frozenset(tags),
        quantities=build.quantities,
        build=build,
        weapon=weapon,
        off_hand_weapon=off_hand_weapon,
        armor=armor,
    )


def build_of(rules: Rules, sheet: QuestSheet) -> Build:
    race = rules.get(Race, sheet.race) if sheet.race else None
    class_ = rules.get(Class, sheet.class_) if sheet.class_ else None
    career = rules.held(Career, [sheet.career])[0] if sheet.career else None
    chosen: list[Held[Trait]] = [
        *rules.held(Feat, sheet.feats),
        *rules.held(Flaw, sheet.flaws_),
        *rules.held(Skill, sheet.skills),
    ]
    granted = [_granted(rules, pick) for pick in career.rule.grants] if career else []

    held: list[Held[Rule]] = [Held(rule) for rule in (race, class_) if rule]
    held += [career] if career else []
    held += [one for one in (*chosen, *granted) if one.choice or not one.rule.choice]
    held += rules.held(Ability, sheet.abilities)
    once = tuple({(one.rule.id, one.choice): one for one in held}.values())

    title = rules.rule(handles.LEVELS).title_at(sheet.battle_level)
    tags = {f"has:{one.rule.key}" for one in once if isinstance(one.rule, Trait)}
    tags |= {f"race:{sheet.race}", f"class:{sheet.class_}", f"title:{title.title}"}
    tags |= {f"level:{level}" for level in range(1, sheet.battle_level + 1)}
    tags.add(f"self_healing:{rules.options.self_healing}")
    racial = race.stats.model_dump(exclude_none=True) if race else {}
    return Build(
        effects=Effects(once),
        tags=frozenset(tags),
        quantities={"battle_level": sheet.battle_level},
        race=race,
        class_=class_,
        career=career,
        chosen=tuple(chosen),
        granted=tuple(granted),
        title=title.title,
        usual_stats={"luck": 0, "armor": 0, "damage_dice": title.damage_dice} | racial,
    )


def taking(sheet: QuestSheet, held: Held[Trait]) -> QuestSheet:
    """The sheet as it would be with one more pick."""
    return sheet.but(**taken_fields(sheet, held))


def taken_fields(sheet: QuestSheet, held: Held[Trait]) -> dict[str, object]:
    match held.rule:
        case Feat():
            return {"feats": (*sheet.feats, held.pick)}
        case Flaw():
            return {"flaws_": (*sheet.flaws_, held.pick)}
        case Skill():
            return {"skills": (*sheet.skills, held.pick)}
    return {"career": held.pick}


def _granted(rules: Rules, pick: str) -> Held[Trait]:
    key, _, choice = pick.partition(":")
    rule = rules.find(PICKS, key)
    assert isinstance(rule, Trait), "a ruleset's references are checked when it loads"
    return Held(rule, choice or None)


def weapon_of(rules: Rules, arm: Arm) -> Weapon:
    if isinstance(arm, OwnWeapon):
        return Weapon.model_construct(id=handles.OWN_WEAPON.id, **arm.__dict__)
    return rules.get(Weapon, arm)


def _usual_weapon(rules: Rules, build: Build) -> Weapon:
    """A pick that names a weapon, as Unique Weapon does, puts it in the warrior's hand."""
    for one in build.held:
        if one.choice and one.rule.choice and one.rule.choice.kind == "weapon":
            return rules.get(Weapon, one.choice.partition(":")[0])
    return rules.rule(handles.HAND_WEAPON)


def _worn(rules: Rules, build: Build, pieces: tuple[str, ...], *, hand_free: bool) -> tuple[Armor, ...]:
    best: dict[str, Armor] = {}
    for piece, _ in sorted(rules.held(Armor, pieces), key=lambda one: one.rule.armor):
        banned = build.first("forbid", "wear", gear_tags(piece, build))
        if not banned and (hand_free or piece.slot != "shield"):
            best[piece.slot] = piece
    return tuple(best.values())


def _qualities(weapon: Weapon) -> tuple[str, ...]:
    return (*weapon.qualities, "one_handed" if weapon.hands == 1 else "two_handed")


def _weapon_tags(weapon: Weapon) -> set[str]:
    return {f"weapon:{weapon.key}", *(f"quality:{quality}" for quality in _qualities(weapon))}


def gear_tags(gear: Weapon | Armor, build: Build) -> set[str]:
    """What a ban asks about a weapon or a piece of armor."""
    tags = _weapon_tags(gear) if isinstance(gear, Weapon) else {f"slot:{gear.slot}"}
    if gear.races and build.race and build.race.key not in gear.races:
        tags.add("foreign")
    return tags

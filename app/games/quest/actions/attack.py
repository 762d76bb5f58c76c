"""A turn's attacks, from the roll that opens it to the last deathblow."""

from functools import partial
from typing import Annotated, Self

from pydantic import Field, StrictBool, model_validator

from app.common.models import Count, Positive, Report, Signed
from app.engine.action import Action, Call, Public, Secret
from app.engine.actors import Acting, Targeted
from app.engine.mechanics.spends import refuse_unaffordable
from app.engine.references import Flaws
from app.engine.table import refusal
from app.engine.timing import Allowed, NotNow, Turn
from app.engine.trust import Trusted, Untrusted
from app.games.quest.mechanics.ability import require_able
from app.games.quest.mechanics.blows import Blow
from app.games.quest.mechanics.conditions import inflict
from app.games.quest.mechanics.creature import Circumstances, Creature, creatures
from app.games.quest.mechanics.spends import PURSES
from app.games.quest.mechanics.swings import (
    MELEE,
    MISSILE,
    Allotment,
    Swing,
    allot,
    attacks_against,
    attacks_given_up,
    bound,
    declare,
    follow_up,
    refuse_banned_weapon,
    refuse_unfit_target,
    weapon_ban,
)
from app.games.quest.mechanics.tables import Attempt, TableRoll
from app.games.quest.mechanics.triggers import roll_aloud, take_tests, triggered
from app.games.quest.mechanics.turns import DEATHBLOW, LEFT, attacks_left, require_fresh
from app.games.quest.mechanics.volley import Volley
from app.games.quest.rules import handles
from app.games.quest.rules.kinds.character import Skill
from app.games.quest.rules.names import SkillName
from app.games.quest.sheet import Arm, QuestSheet, QuestTable


class Attack(Call):
    """A warrior's or a monster's attacks for one turn."""

    attacker: Acting[QuestSheet]
    """Who attacks."""
    target: Targeted[QuestSheet]
    """Who is attacked."""
    later_targets: Annotated[tuple[Targeted[QuestSheet], ...], Field(max_length=20)] = ()
    """Others in reach. When one target falls, any deathblow and the remaining attacks go to the next."""
    adjacent: Annotated[tuple[Targeted[QuestSheet], ...], Field(max_length=8)] = ()
    """Anyone else next to the attacker, whom a Berserk roll of 1 wounds. In melee the targets count already."""
    weapon: Trusted[Arm | None] = None
    """By name, or by its numbers. Giving one sets aside both of the sheet's weapons. Default: the sheet's."""
    off_hand_weapon: Trusted[Arm | None] = None
    """A second one-handed weapon. Default: the sheet's."""
    off_hand_attacks: Trusted[Count | None] = None
    """How many of the blows, the last ones, are struck with it. Default: as many as it adds."""
    thrown: Trusted[StrictBool] = False
    """The weapon is one that can be swung or thrown, and it is thrown."""
    skills: Trusted[Annotated[tuple[SkillName, ...], Field(max_length=10)]] = ()
    """Declared for the first blow: `mighty_blow`, `power_shot`, `backstab`, `grapple`, `cut_throat` or
    `reaction_strike`."""
    traded: Trusted[Positive | None] = None
    """The attacks given up for Mighty Blow or Power Shot. Default: all that can be."""
    attacks: Trusted[Positive | None] = None
    """Make only this many, to split a turn between calls. For a sheet with no Attacks, their number."""
    deathblow: Trusted[StrictBool] = False
    """Strike only the deathblow that an earlier call earned."""
    modifier: Untrusted[Signed] = 0
    """Added to every roll to hit."""
    circumstances: Untrusted[Circumstances] = ()
    """Stated facts, such as `tunnel` or `pinned`."""

    @model_validator(mode="after")
    def _deathblow_is_one_plain_blow(self) -> Self:
        if self.deathblow and (self.skills or self.attacks or self.thrown or self.off_hand_attacks):
            raise ValueError("A deathblow is one plain blow, with no skills, attacks, off_hand_attacks or thrown")
        return self


class AttackOutcome(Report):
    """How the attacks went."""

    hit: Public[bool]
    """Whether any blow hit."""
    hits: int
    """How many did."""
    total: Secret[int]
    """The first blow's roll to hit. Null if it needed none, or no blow was struck."""
    damage: Public[int]
    """The damage of all blows together."""
    felled: Secret[bool]
    """Whether `target` was taken to 0 Wounds."""
    kills: Secret[int]
    """How many were, `later_targets` included."""
    deathblow: bool
    """Whether any blow earned a deathblow."""
    deathblow_left: bool
    """Whether one was earned with nobody left to strike. Another call can make it, with `deathblow: true`."""
    attacks: int
    """The attacks of this call, not counting deathblows."""
    attacks_left: Secret[int]
    """Those not made, because every target had fallen."""
    blows: list[Blow]
    """One entry for each blow struck, in order."""
    results: list[TableRoll]
    """The rolls that opened the turn, such as Berserk's. Their damage is not counted in `damage`."""


def attack(request: Attack, table: QuestTable) -> AttackOutcome:
    """Make all of a turn's attacks, in melee or with a missile weapon.

    Dice: a test that a stated circumstance calls for; Berserk, unless it has been rolled this turn. Then for each blow:
    to hit; on a hit the target's Dodge, Parry and Ignore Blow, if it has them, until one works; the damage; and the
    target's Deathsong. A deathblow follows straight after its kill.
    """
    skills = _declared(request, table)
    attacker, tags = _armed(request, table, skills)
    foes = creatures(table, (request.target, *request.later_targets), request.circumstances, bystander=True)
    target = foes[0]
    refuse_unaffordable(table, PURSES)
    for foe in foes:
        refuse_unfit_target(attacker, foe, tags)
    attacker.note_circumstances()
    attacker.size_up(target)
    if request.deathblow and not attacker.sheet.kills:
        raise refusal(handles.DEATHBLOW, f"{attacker} has killed nothing in this combat, and so has no deathblow.")
    given_up = 0 if request.deathblow else attacks_given_up(attacker, skills)
    declare(attacker, target, skills, tags | target.as_foe)
    swings = _plan(request, attacker, skills, tags, target, given_up)

    conditions = attacker.sheet.conditions
    opening, results = _opening(request, attacker, swings[0]), take_tests(attacker)
    if not (balks := not all(result.success for result in results)):
        results += roll_aloud(opening)
    if balks:
        swings = []
    elif attacker.sheet.conditions != conditions:
        swings = [] if _is_held_back(swings[0]) else _plan(request, attacker, skills, tags, target, given_up)
    is_whole_turn = bool(swings) and not (request.attacks or _is_single(request, skills))
    volley = Volley(swings, foes, request.modifier, partial(attacks_against, attacker, tags) if is_whole_turn else None)
    if results:
        volley.pass_over_the_fallen()
    volley.strike(follow_up(attacker, tags | target.as_foe) if swings and not _is_single(request, skills) else 0)
    if volley.blows:
        _aftermath(attacker, target, skills, tags)
    return _report(volley, attacker, target, results)


def _declared(request: Attack, table: QuestTable) -> list[Skill]:
    return [table.rules.get(Skill, key.partition(":")[0]) for key in dict.fromkeys(request.skills)]


def _opening(request: Attack, attacker: Creature, first: Swing) -> list[Attempt]:
    """The tables that come before a turn's attacks. A deathblow or an instinctive blow opens no turn."""
    if first.deathblow or "instinctive" in first.tags:
        return []
    in_reach = (request.target, *request.later_targets) if "melee" in first.tags else ()
    adjacent = creatures(attacker.table, (*in_reach, *request.adjacent), request.circumstances, bystander=True)
    return triggered(attacker, "attacking", adjacent=adjacent)


def _is_held_back(swing: Swing) -> bool:
    """Whether the opening roll has cost the turn, or ruled out the weapon."""
    attacker = swing.wielder
    ban = attacker.traits.first("forbid", "act", swing.tags)
    if not ban and "unarmed" not in swing.tags:
        ban = weapon_ban(attacker, swing.tags)
    if ban:
        attacker.seat.note(ban.rule, f"{ban.name}: no attack")
    return ban is not None


def _report(volley: Volley, attacker: Creature, target: Creature, results: list[TableRoll]) -> AttackOutcome:
    blows, deathblow_left = volley.blows, bool(volley.swings) and volley.swings[0].deathblow
    volley.announce(attacker)
    if deathblow_left:
        attacker.table.say("Deathblow!")
    hits = sum(blow.hit for blow in blows)
    return AttackOutcome(
        hit=hits > 0,
        hits=hits,
        total=blows[0].total if blows else None,
        damage=sum(blow.damage for blow in blows),
        felled=target in volley.fallen,
        kills=len(volley.fallen),
        deathblow=any(blow.deathblow for blow in blows),
        deathblow_left=deathblow_left,
        attacks=volley.attacks,
        attacks_left=len(volley.swings) - deathblow_left,
        blows=blows,
        results=results,
    )


def _aftermath(attacker: Creature, target: Creature, skills: list[Skill], tags: frozenset[str]) -> None:
    if "missile" in tags and attacker.traits.weapon.reloads:
        inflict(attacker, attacker.table.rule(handles.UNLOADED).key)
    for skill in skills:
        if skill.strike and skill.strike.leaves and not target.down:
            inflict(target, attacker.mark(skill.strike.leaves))


def _armed(request: Attack, table: QuestTable, skills: list[Skill]) -> tuple[Creature, frozenset[str]]:
    """The attacker with the weapons of this call in hand, and whether that makes it melee or missile."""
    seat = table.seat(request.attacker)
    unarmed = next((skill for skill in skills if skill.strike and skill.strike.unarmed), None)
    if unarmed and (request.weapon or request.off_hand_weapon or request.thrown):
        raise refusal(unarmed, f"{unarmed.name} uses no weapon.")
    arms = (
        request.weapon or seat.sheet.weapon,
        request.off_hand_weapon or (None if request.weapon else seat.sheet.off_hand_weapon),
    )
    attacker = Creature(seat, request.circumstances, (table.rule(handles.HAND_WEAPON).key, None) if unarmed else arms)
    weapon, off_hand_weapon = attacker.traits.weapon, attacker.traits.off_hand_weapon
    if request.thrown and weapon.reach == "melee":
        raise refusal(weapon, f"The {weapon.name} cannot be thrown.")
    missile = request.thrown or weapon.reach == "missile"
    tags = MISSILE if missile else MELEE
    require_able(attacker, "attack", tags)
    if not unarmed:
        refuse_banned_weapon(attacker, tags)
    if request.off_hand_weapon and off_hand_weapon and (missile or not (weapon.pairs_up and off_hand_weapon.pairs_up)):
        raise refusal(handles.TWO_WEAPONS, "Two weapons must both be one-handed melee weapons.")
    if weapon.reloads and missile and attacker.sheet.under(table.rule(handles.UNLOADED).key):
        raise refusal(handles.UNLOADED, f"The {weapon.name} is not loaded. Use 'unloaded' or 'quickload' first.")
    if request.deathblow and (missile or not weapon.deathblow or not table.has(handles.DEATHBLOW)):
        raise refusal(table.rule(handles.DEATHBLOW), f"The {weapon.name} strikes no deathblows.")
    attacker.require("ballistic_skill" if missile else "weapon_skill")
    if attacker.base("damage_dice") == 0:
        raise refusal(
            handles.DAMAGE, f"The damage of {attacker} follows no rule here: set stats.damage_dice on a copy."
        )
    return attacker, tags


def _is_single(request: Attack, skills: list[Skill]) -> bool:
    return request.deathblow or any(skill.strike and skill.strike.single for skill in skills)


def _plan(
    request: Attack, attacker: Creature, skills: list[Skill], tags: frozenset[str], target: Creature, given_up: int
) -> list[Swing]:
    """The turn's swings, in order. Raises any refusal."""
    if _is_single(request, skills):
        allotment = Allotment(1, 0)
    elif request.attacks and attacker.sheet.figures.stats.attacks is None and not attacker.traits.weapon.shots:
        allotment = Allotment(request.attacks, request.attacks)
    else:
        allotment = allot(attacker, tags | target.as_foe)
    traded = _traded(request, attacker, skills, allotment) if skills or request.traded else 0
    count = max(0, allotment.attacks - traded - given_up)
    if count < (request.attacks or 1):
        raise refusal(handles.ATTACKS, f"The attacks that {attacker} can make come to {count}.")
    count = bound(request.attacks or count)
    wielders = [attacker] * count
    if second := _off_hand_attacks(request, attacker, allotment, count):
        other_hand = Creature(
            attacker.seat, attacker.stated, (attacker.arms[1], attacker.arms[0] or attacker.traits.weapon.key)
        )
        refuse_banned_weapon(other_hand, tags)
        wielders[-second:] = [other_hand] * second
    if wielders[0].traits.weapon.fixed_strength is None or wielders[-1].traits.weapon.fixed_strength is None:
        attacker.require("strength")
    declared = tags
    for skill in skills:
        declared |= {f"declared:{skill.key}", *(skill.strike.tags if skill.strike else ())}
    first = Swing(wielders[0], declared, tuple(skills), traded, request.deathblow)
    return [first, *[Swing(wielder, tags) for wielder in wielders[1:]]]


def _traded(request: Attack, attacker: Creature, skills: list[Skill], allotment: Allotment) -> int:
    skill = next((skill for skill in skills if skill.strike and skill.strike.trades), None)
    if skill is None:
        if request.traded:
            raise refusal(handles.ATTACKS, "Trading attacks needs a skill such as Mighty Blow to be declared.")
        return 0
    most = max(0, min(allotment.tradable, allotment.attacks - 1))
    if most < (request.traded or 1):
        raise refusal(skill, f"The attacks that {attacker} can give up for {skill.name} come to {most}.")
    return request.traded or most


def _off_hand_attacks(request: Attack, attacker: Creature, allotment: Allotment, count: int) -> int:
    if not allotment.second_weapon:
        if request.off_hand_attacks:
            raise refusal(handles.TWO_WEAPONS, f"{attacker} gains no attacks from a second weapon here.")
        if attacker.traits.off_hand_weapon:
            attacker.seat.note(handles.TWO_WEAPONS, "The second weapon adds no attack")
        return 0
    if request.off_hand_attacks is None:
        return min(allotment.second_weapon, count - 1)
    # A declared skill was checked against the main weapon, so its blow stays with that.
    if request.off_hand_attacks > (most := count - bool(request.skills)):
        raise refusal(handles.TWO_WEAPONS, f"The blows that can be struck with the second weapon come to {most}.")
    return request.off_hand_attacks


def _timing(request: Attack, table: QuestTable, turn: Turn) -> Allowed:
    skills = _declared(request, table)
    if any(skill.strike and skill.strike.instinctive for skill in skills):
        return Allowed()  # a reaction, whose own limit counts it
    turn.require_own()
    if request.deathblow:
        if not turn.tally.get(DEATHBLOW):
            raise NotNow("They have earned no deathblow.")
        return Allowed(tally=lambda outcome: {DEATHBLOW: int(outcome.deathblow_left)})
    for skill in skills:
        if skill.strike and (skill.strike.single or skill.strike.trades):
            require_fresh(turn, skill.name)
    if _is_single(request, skills):
        return Allowed(tally=lambda outcome: {LEFT: 0, DEATHBLOW: int(outcome.deathblow_left)})
    attacker, tags = _armed(request, table, skills)
    allotment = allot(attacker, tags | Creature(table.seat(request.target)).as_foe)
    left = attacks_left(turn, allotment.attacks) - _traded(request, attacker, skills, allotment)
    if (request.attacks or 0) > left:
        raise NotNow(f"The attacks that they have left this turn come to {left}.")
    held_back = left - (request.attacks or left)
    return Allowed(
        {"attacks": request.attacks or left} if LEFT in turn.tally else {},
        lambda outcome: {LEFT: held_back + outcome.attacks_left, DEATHBLOW: int(outcome.deathblow_left)},
    )


def _claims(request: Attack, table: QuestTable) -> Flaws:
    seat = table.seat(request.attacker)
    sheet = seat.sheet
    carried = [
        sheet.weapon,
        sheet.off_hand_weapon,
        *(one.weapon for one in sheet.stowed for _ in range(min(2, one.count))),
    ]
    carried.append(table.rule(handles.HAND_WEAPON).key)
    for field, arm in (("weapon", request.weapon or sheet.weapon), ("off_hand_weapon", request.off_hand_weapon)):
        if arm and arm not in carried:
            yield (field,), f"{seat} does not carry that weapon."
        elif arm:
            carried.remove(arm)
    if request.attacks and sheet.figures.stats.attacks is None:
        yield ("attacks",), f"The sheet of {seat} gives no Attacks."


ACTION = Action(
    attack,
    example={
        "attacker": {
            "skills": ["killing_blow"],
            "stats": {"weapon_skill": 4, "strength": 4, "toughness": 4, "attacks": 2, "wounds": 10},
        },
        "target": "npc:minotaur",
        "weapon": "sword",
    },
    timing=_timing,
    claims=_claims,
)

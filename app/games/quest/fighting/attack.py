"""A turn's attacks, from counting them to the last deathblow."""

from collections import deque

from app.engine.action import Action
from app.engine.table import refusal
from app.games.quest.building.outfit import pairs_up
from app.games.quest.complete import derived_of
from app.games.quest.fighting.attack_request import Attack, AttackOutcome
from app.games.quest.fighting.blow import Blow, Exchange
from app.games.quest.fighting.swings import Allotment, Swing, allot, bound, declare, mark, refuse_banned_weapon
from app.games.quest.figure import Figure, QuestTable, figures, state
from app.games.quest.kinds.traits import Skill
from app.games.quest.procedures import ATTACKS, DAMAGE, DEATHBLOW, HAND_WEAPON, TWO_WEAPONS, UNLOADED, WOUNDS
from app.games.quest.spends import refuse_unpaid_spends
from app.games.quest.wounds import fate


def attack(request: Attack, table: QuestTable) -> AttackOutcome:
    """Make all of a turn's attacks, in melee or with a missile weapon.

    Dice, for each blow: to hit; on a hit the target's Dodge, Parry and Ignore Blow, if it has them, until one works;
    the damage; and the target's Deathsong. A deathblow follows straight after its kill.
    """
    skills = [held.rule for held in table.rules.held(Skill, dict.fromkeys(request.skills))]
    attacker, tags = _attacker(request, table, skills)
    foes = deque(figures(table, (request.target, *request.next_targets), request.circumstances, bystander=True))
    target = foes[0]
    refuse_unpaid_spends(table)
    for foe in foes:
        _refuse_unfit_target(attacker, foe, tags)
    state(attacker)
    attacker.size_up(target)
    declare(attacker, target, skills, tags | target.as_foe())
    swings = deque(_swings(request, attacker, skills, tags, target))
    follow_up = 0 if _is_single(request, skills) else _follow_up(attacker, tags | target.as_foe())
    attacks = 0 if request.deathblow else len(swings)

    blows: list[Blow] = []
    fallen: list[Figure] = []
    while swings and foes:
        swing = swings.popleft()
        with table.step(f"deathblow{len(fallen)}" if swing.deathblow else f"blow{attacks - len(swings)}"):
            blows.append(blow := Exchange(swing, foes[0], request.modifier).resolve())
        if follow_up and blow.hit and len(blows) == 1:
            swings += [swing.plain()] * follow_up
            attacks += follow_up
        if blow.felled:
            fallen.append(foes.popleft())
        if blow.deathblow:
            swings.appendleft(swing.plain()._replace(deathblow=True))
    _aftermath(attacker, target, skills, tags)

    hits, damage = sum(blow.hit for blow in blows), sum(blow.damage for blow in blows)
    left = bool(swings) and swings[0].deathblow
    landed = f"hits {target} with {hits} of {len(blows)}, for {damage} damage" if hits else f"misses {target}"
    table.say(f"{attacker} {landed}." + "".join(f" {one} {fate(one)}." for one in fallen) + " Deathblow!" * left)
    return AttackOutcome(
        hit=hits > 0,
        hits=hits,
        total=blows[0].total,
        damage=damage,
        felled=bool(fallen),
        kills=len(fallen),
        deathblow=any(blow.deathblow for blow in blows),
        deathblow_left=left,
        attacks=attacks,
        attacks_left=len(swings) - left,
        blows=blows,
    )


def _attacker(request: Attack, table: QuestTable, skills: list[Skill]) -> tuple[Figure, frozenset[str]]:
    """The attacker with the weapons of this call in hand, and whether that makes it melee or missile."""
    seat = table.seat(request.attacker)
    unarmed = next((skill for skill in skills if skill.strike and skill.strike.unarmed), None)
    if unarmed and (request.weapon or request.off_hand or request.thrown):
        raise refusal(unarmed, f"{unarmed.name} uses no weapon.")
    arms = (request.weapon or seat.sheet.weapon, request.off_hand or (None if request.weapon else seat.sheet.off_hand))
    attacker = Figure(seat, request.circumstances, (table.rule(HAND_WEAPON).key, None) if unarmed else arms)
    weapon, off_hand = attacker.kit.weapon, attacker.kit.off_hand
    if request.thrown and weapon.reach == "melee":
        raise refusal(weapon, f"The {weapon.name} cannot be thrown.")
    missile = request.thrown or weapon.reach == "missile"
    tags = frozenset(["missile" if missile else "melee"])
    attacker.refuse_unless_able("attack", tags)
    if not unarmed:
        refuse_banned_weapon(attacker, tags)
    if request.off_hand and off_hand and (missile or not (pairs_up(weapon) and pairs_up(off_hand))):
        raise refusal(TWO_WEAPONS, "Two weapons must both be one-handed melee weapons.")
    if weapon.reloads and missile and attacker.is_under(table.rule(UNLOADED).key):
        raise refusal(UNLOADED, f"The {weapon.name} is not loaded. Use 'unloaded' or 'quickload' first.")
    if request.deathblow and (missile or not weapon.deathblow or not table.has(DEATHBLOW)):
        raise refusal(table.rule(DEATHBLOW), f"The {weapon.name} strikes no deathblows.")
    attacker.require("ballistic_skill" if missile else "weapon_skill")
    if attacker.base("damage_dice") == 0:
        raise refusal(DAMAGE, f"The damage of {attacker} follows no rule here: set stats.damage_dice on a copy.")
    return attacker, tags


def _refuse_unfit_target(attacker: Figure, target: Figure, tags: frozenset[str]) -> None:
    if target.seat is attacker.seat:
        raise refusal(ATTACKS, f"{attacker} cannot be their own target.")
    target.require("wounds", "toughness")
    if "melee" in tags:
        target.require("weapon_skill")
    if target.down:
        raise refusal(WOUNDS, f"{target} is already on 0 Wounds.")


def _is_single(request: Attack, skills: list[Skill]) -> bool:
    return request.deathblow or any(skill.strike and skill.strike.single for skill in skills)


def _swings(
    request: Attack, attacker: Figure, skills: list[Skill], tags: frozenset[str], target: Figure
) -> list[Swing]:
    if _is_single(request, skills):
        allotment = Allotment(1, 0)
    elif request.attacks and derived_of(attacker.sheet).stats.attacks is None and not attacker.kit.weapon.shots:
        allotment = Allotment(request.attacks, request.attacks)
    else:
        allotment = allot(attacker, tags | target.as_foe())
    traded = _traded(request, attacker, skills, allotment)
    count = allotment.attacks - traded
    if count < (request.attacks or 1):
        raise refusal(ATTACKS, f"The attacks that {attacker} can make come to {count}.")
    count = bound(request.attacks or count)
    wielders = [attacker] * count
    if second := _off_hand_attacks(request, attacker, allotment, count):
        other_hand = Figure(
            attacker.seat, attacker.stated, (attacker.arms[1], attacker.arms[0] or attacker.kit.weapon.key)
        )
        refuse_banned_weapon(other_hand, tags)
        wielders[-second:] = [other_hand] * second
    for wielder in (wielders[0], wielders[-1]):
        if wielder.kit.weapon.fixed_strength is None:
            wielder.require("strength")
    declared = {f"declared:{skill.key}" for skill in skills}
    if any(skill.strike and skill.strike.instinctive for skill in skills):
        declared.add("instinctive")
    first = Swing(wielders[0], tags | declared, tuple(skills), traded, request.deathblow)
    return [first, *(Swing(wielder, tags) for wielder in wielders[1:])]


def _traded(request: Attack, attacker: Figure, skills: list[Skill], allotment: Allotment) -> int:
    skill = next((skill for skill in skills if skill.strike and skill.strike.trades), None)
    if skill is None:
        if request.traded:
            raise refusal(ATTACKS, "Trading attacks needs a skill such as Mighty Blow to be declared.")
        return 0
    most = max(0, min(allotment.tradable, allotment.attacks - 1))
    if most < (request.traded or 1):
        raise refusal(skill, f"The attacks that {attacker} can give up for {skill.name} come to {most}.")
    return request.traded or most


def _off_hand_attacks(request: Attack, attacker: Figure, allotment: Allotment, count: int) -> int:
    if not allotment.second_weapon:
        if request.off_hand_attacks:
            raise refusal(TWO_WEAPONS, f"{attacker} gains no attacks from a second weapon here.")
        if attacker.kit.off_hand:
            attacker.seat.note(TWO_WEAPONS, "The second weapon adds no attack")
        return 0
    if request.off_hand_attacks is None:
        return min(allotment.second_weapon, count - 1)
    # A declared skill was checked against the main weapon, so its blow stays with that.
    if request.off_hand_attacks > (most := count - bool(request.skills)):
        raise refusal(TWO_WEAPONS, f"The blows that can be struck with the second weapon come to {most}.")
    return request.off_hand_attacks


def _follow_up(attacker: Figure, tags: frozenset[str]) -> int:
    """The attacks that hang on the turn's first. Its one chance is spent, hit or miss."""
    attacks = 0
    for source in attacker.each("add", "follow_up", tags):
        if attacker.can_use(source.held.rule):
            attacker.use(source.held.rule)
            attacker.seat.note(source.rule, f"{source.name}: attacks {attacker.size(source):+} if the first hits")
            attacks += attacker.size(source)
        else:
            attacker.seat.note(source.rule, f"{source.name}: already used")
    return bound(max(0, attacks))


def _aftermath(attacker: Figure, target: Figure, skills: list[Skill], tags: frozenset[str]) -> None:
    if "missile" in tags and attacker.kit.weapon.reloads:
        attacker.impose(attacker.table.rule(UNLOADED).key)
    for skill in skills:
        if skill.strike and skill.strike.leaves and not target.down:
            target.impose(mark(attacker, skill.strike.leaves))


ATTACK = Action(
    attack,
    example={
        "attacker": {
            "skills": ["killing_blow"],
            "stats": {"weapon_skill": 4, "strength": 4, "toughness": 4, "attacks": 2, "wounds": 10},
        },
        "target": "npc:minotaur",
        "weapon": "sword",
    },
)

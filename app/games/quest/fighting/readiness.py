"""Whether an attack can be made at all: the weapons, the targets and the declared skills."""

from app.engine.effects import Tags
from app.engine.table import refusal
from app.games.quest.fighting.attack_request import Attack
from app.games.quest.fighting.swings import MELEE, MISSILE, refuse_banned_weapon
from app.games.quest.figure import Figure, QuestTable
from app.games.quest.kinds.traits import Skill
from app.games.quest.procedures import ATTACKS, DAMAGE, DEATHBLOW, HAND_WEAPON, TWO_WEAPONS, UNLOADED, WOUNDS


def armed_attacker(request: Attack, table: QuestTable, skills: list[Skill]) -> tuple[Figure, frozenset[str]]:
    """The attacker with the weapons of this call in hand, and whether that makes it melee or missile."""
    seat = table.seat(request.attacker)
    unarmed = next((skill for skill in skills if skill.strike and skill.strike.unarmed), None)
    if unarmed and (request.weapon or request.off_hand_weapon or request.thrown):
        raise refusal(unarmed, f"{unarmed.name} uses no weapon.")
    arms = (
        request.weapon or seat.sheet.weapon,
        request.off_hand_weapon or (None if request.weapon else seat.sheet.off_hand_weapon),
    )
    attacker = Figure(seat, request.circumstances, (table.rule(HAND_WEAPON).key, None) if unarmed else arms)
    weapon, off_hand_weapon = attacker.kit.weapon, attacker.kit.off_hand_weapon
    if request.thrown and weapon.reach == "melee":
        raise refusal(weapon, f"The {weapon.name} cannot be thrown.")
    missile = request.thrown or weapon.reach == "missile"
    tags = MISSILE if missile else MELEE
    attacker.refuse_unless_able("attack", tags)
    if not unarmed:
        refuse_banned_weapon(attacker, tags)
    if request.off_hand_weapon and off_hand_weapon and (missile or not (weapon.pairs_up and off_hand_weapon.pairs_up)):
        raise refusal(TWO_WEAPONS, "Two weapons must both be one-handed melee weapons.")
    if weapon.reloads and missile and attacker.is_under(table.rule(UNLOADED).key):
        raise refusal(UNLOADED, f"The {weapon.name} is not loaded. Use 'unloaded' or 'quickload' first.")
    if request.deathblow and (missile or not weapon.deathblow or not table.has(DEATHBLOW)):
        raise refusal(table.rule(DEATHBLOW), f"The {weapon.name} strikes no deathblows.")
    attacker.require("ballistic_skill" if missile else "weapon_skill")
    if attacker.base("damage_dice") == 0:
        raise refusal(DAMAGE, f"The damage of {attacker} follows no rule here: set stats.damage_dice on a copy.")
    return attacker, tags


def refuse_unfit_target(attacker: Figure, target: Figure, tags: frozenset[str]) -> None:
    if target.seat is attacker.seat:
        raise refusal(ATTACKS, f"{attacker} cannot be their own target.")
    target.require("wounds", "toughness")
    if "melee" in tags:
        target.require("weapon_skill")
    if target.down:
        raise refusal(WOUNDS, f"{target} is already on 0 Wounds.")


def declare(attacker: Figure, target: Figure, skills: list[Skill], tags: Tags) -> None:
    """Check the skills declared for the first blow, and spend their uses."""
    for skill in skills:
        strike = skill.strike
        if f"has:{skill.key}" not in attacker.kit.tags:
            raise refusal(skill, f"{attacker} does not have {skill.name}.")
        if strike is None:
            raise refusal(skill, f"{skill.name} is not declared in an attack: it applies by itself, or through 'use'.")
        if obstacle := strike.obstacle(attacker.tags(tags)):
            raise refusal(skill, f"{skill.name} {obstacle}.")
        if strike.single and len(skills) > 1:
            raise refusal(skill, f"{skill.name} is declared alone.")
        if strike.leaves and target.is_under(attacker.mark(strike.leaves)):
            raise refusal(skill, f"{target} is ready for another {skill.name} from {attacker}.")
        attacker.refuse_if_used_up(skill)
        attacker.use(skill)
        attacker.seat.note(skill, f"Declares {skill.name}")

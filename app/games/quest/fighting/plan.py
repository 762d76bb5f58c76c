"""Sharing out a turn's attacks as the call asks: those traded away, and those of each hand."""

from app.engine.table import refusal
from app.games.quest.complete import derived_of
from app.games.quest.fighting.attack_request import Attack
from app.games.quest.fighting.swings import Allotment, Swing, allot, bound, refuse_banned_weapon
from app.games.quest.figure import Figure
from app.games.quest.kinds.traits import Skill
from app.games.quest.procedures import ATTACKS, TWO_WEAPONS


def is_single(request: Attack, skills: list[Skill]) -> bool:
    return request.deathblow or any(skill.strike and skill.strike.single for skill in skills)


def plan(request: Attack, attacker: Figure, skills: list[Skill], tags: frozenset[str], target: Figure) -> list[Swing]:
    """The turn's swings, in order. Raises any refusal."""
    if is_single(request, skills):
        allotment = Allotment(1, 0)
    elif request.attacks and derived_of(attacker.sheet).stats.attacks is None and not attacker.kit.weapon.shots:
        allotment = Allotment(request.attacks, request.attacks)
    else:
        allotment = allot(attacker, tags | target.as_foe)
    traded = _traded(request, attacker, skills, allotment) if skills or request.traded else 0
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
    if wielders[0].kit.weapon.fixed_strength is None or wielders[-1].kit.weapon.fixed_strength is None:
        attacker.require("strength")
    declared = tags
    for skill in skills:
        declared |= {f"declared:{skill.key}", *(skill.strike.tags if skill.strike else ())}
    first = Swing(wielders[0], declared, tuple(skills), traded, request.deathblow)
    return [first, *[Swing(wielder, tags) for wielder in wielders[1:]]]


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
        if attacker.kit.off_hand_weapon:
            attacker.seat.note(TWO_WEAPONS, "The second weapon adds no attack")
        return 0
    if request.off_hand_attacks is None:
        return min(allotment.second_weapon, count - 1)
    # A declared skill was checked against the main weapon, so its blow stays with that.
    if request.off_hand_attacks > (most := count - bool(request.skills)):
        raise refusal(TWO_WEAPONS, f"The blows that can be struck with the second weapon come to {most}.")
    return request.off_hand_attacks


def follow_up(attacker: Figure, tags: frozenset[str]) -> int:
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

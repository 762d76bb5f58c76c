"""A turn's attacks, from the roll that opens it to the last deathblow."""

from collections import deque

from app.engine.action import Action
from app.games.quest.fighting.attack_request import Attack, AttackOutcome
from app.games.quest.fighting.blow import Blow, Exchange
from app.games.quest.fighting.plan import follow_up, is_single, plan
from app.games.quest.fighting.readiness import armed_attacker, declare, refuse_unfit_target
from app.games.quest.fighting.swings import Swing, weapon_ban
from app.games.quest.figure import Figure, QuestTable, figures
from app.games.quest.kinds.traits import Skill
from app.games.quest.procedures import UNLOADED
from app.games.quest.rolling import TableRoll
from app.games.quest.spends import refuse_unpaid_spends
from app.games.quest.triggers import triggered
from app.games.quest.wounds import fate


def attack(request: Attack, table: QuestTable) -> AttackOutcome:
    """Make all of a turn's attacks, in melee or with a missile weapon.

    Dice: Berserk, unless it has been rolled this turn. Then for each blow: to hit; on a hit the target's Dodge, Parry
    and Ignore Blow, if it has them, until one works; the damage; and the target's Deathsong. A deathblow follows
    straight after its kill.
    """
    skills = [table.rules.get(Skill, key.partition(":")[0]) for key in dict.fromkeys(request.skills)]
    attacker, tags = armed_attacker(request, table, skills)
    foes = figures(table, (request.target, *request.later_targets), request.circumstances, bystander=True)
    target = foes[0]
    refuse_unpaid_spends(table)
    for foe in foes:
        refuse_unfit_target(attacker, foe, tags)
    attacker.note_circumstances()
    attacker.size_up(target)
    declare(attacker, target, skills, tags | target.as_foe)
    swings = plan(request, attacker, skills, tags, target)

    conditions = attacker.sheet.conditions
    results = _open_turn(request, attacker, swings[0])
    if attacker.sheet.conditions is not conditions:
        swings = [] if _is_held_back(swings[0]) else plan(request, attacker, skills, tags, target)
    turn = _Turn(swings, foes, request.modifier)
    if results:
        turn.pass_over_the_fallen()
    turn.strike(follow_up(attacker, tags | target.as_foe) if swings and not is_single(request, skills) else 0)
    if turn.blows:
        _aftermath(attacker, target, skills, tags)
    return turn.report(attacker, target, results)


def _open_turn(request: Attack, attacker: Figure, first: Swing) -> list[TableRoll]:
    """Roll the tables that come before a turn's attacks. A deathblow or an instinctive blow opens no turn."""
    if "attacking" not in attacker.kit.triggers or first.deathblow or "instinctive" in first.tags:
        return []
    in_reach = (request.target, *request.later_targets) if "melee" in first.tags else ()
    adjacent = figures(attacker.table, (*in_reach, *request.adjacent), request.circumstances, bystander=True)
    results = []
    for attempt in triggered(attacker, "attacking", adjacent=adjacent):
        results.append(result := attempt.roll())
        attempt.announce(result)
    return results


def _is_held_back(swing: Swing) -> bool:
    """Whether the opening roll has cost the turn, or ruled out the weapon."""
    attacker = swing.wielder
    ban = attacker.first("forbid", "act", swing.tags)
    if not ban and "unarmed" not in swing.tags:
        ban = weapon_ban(attacker, swing.tags)
    if ban:
        attacker.seat.note(ban.rule, f"{ban.name}: no attack")
    return ban is not None


class _Turn:
    """The swings still to come and the foes still standing, as the blows land."""

    def __init__(self, swings: list[Swing], foes: list[Figure], modifier: int) -> None:
        self.swings, self.foes, self.modifier = deque(swings), deque(foes), modifier
        self.attacks = 0 if swings and swings[0].deathblow else len(swings)
        self.blows: list[Blow] = []
        self.fallen: list[Figure] = []

    def pass_over_the_fallen(self) -> None:
        self.fallen = [foe for foe in self.foes if foe.down]
        self.foes = deque(foe for foe in self.foes if foe not in self.fallen)

    def strike(self, follow_ups: int) -> None:
        swings, foes, blows = self.swings, self.foes, self.blows
        while swings and foes:
            swing = swings.popleft()
            step = f"deathblow{len(self.fallen)}" if swing.deathblow else f"blow{self.attacks - len(swings)}"
            with foes[0].table.step(step):
                blows.append(blow := Exchange(swing, foes[0], self.modifier).resolve())
            if follow_ups and blow.hit and len(blows) == 1:
                swings += [swing.plain()] * follow_ups
                self.attacks += follow_ups
            if blow.felled:
                self.fallen.append(foes.popleft())
            if blow.deathblow:
                swings.appendleft(swing.plain()._replace(deathblow=True))

    def report(self, attacker: Figure, target: Figure, results: list[TableRoll]) -> AttackOutcome:
        blows, table = self.blows, attacker.table
        hits, damage = sum(blow.hit for blow in blows), sum(blow.damage for blow in blows)
        deathblow_left = bool(self.swings) and self.swings[0].deathblow
        if hits:
            table.say(f"{attacker} hits {target} with {hits} of {len(blows)}, for {damage} damage.")
        else:
            table.say(f"{attacker} misses {target}." if blows else f"{attacker} makes no attack.")
        for foe in self.fallen:
            table.say(f"{foe} {fate(foe)}.")
        if deathblow_left:
            table.say("Deathblow!")
        return AttackOutcome(
            hit=hits > 0,
            hits=hits,
            total=blows[0].total if blows else None,
            damage=damage,
            felled=target in self.fallen,
            kills=len(self.fallen),
            deathblow=any(blow.deathblow for blow in blows),
            deathblow_left=deathblow_left,
            attacks=self.attacks,
            attacks_left=len(self.swings) - deathblow_left,
            blows=blows,
            results=results,
        )


def _aftermath(attacker: Figure, target: Figure, skills: list[Skill], tags: frozenset[str]) -> None:
    if "missile" in tags and attacker.kit.weapon.reloads:
        attacker.impose(attacker.table.rule(UNLOADED).key)
    for skill in skills:
        if skill.strike and skill.strike.leaves and not target.down:
            target.impose(attacker.mark(skill.strike.leaves))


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

"""An attack with a weapon, or unarmed."""

from app.engine.action import Action
from app.games.modos.actions.attack.bout import Bout
from app.games.modos.actions.attack.legality import prepare
from app.games.modos.actions.attack.models import Attack, AttackOutcome, Blow
from app.games.modos.conditions import Unloaded
from app.games.modos.mechanics.afflictions.carried import Afflicted, in_words, together
from app.games.modos.mechanics.pools import disabled_in
from app.games.modos.sheet import ModosTable
from app.games.modos.words import counted


def attack(request: Attack, table: ModosTable) -> AttackOutcome:
    """Spend an action on an attack, which the target may spend one to defend against. A Pro deals at least 1.

    Dice, for each blow: the attacker's d20; the defender's d20; on a Pro, damage, protection, and a d20 each
    against stagger and paralysis; then a d8 for each natural 20 that had no damage die to earn a skill point with.
    """
    bout = prepare(request, table)
    attacker, target, pool = bout.offense.seat, bout.defense.seat, bout.harm.pool
    was_down = down = bool(disabled_in(target.sheet, pool))
    blows: list[Blow] = []
    for number in range(1, request.attacks + 1):
        with table.step(f"blow{number}"):
            blows.append(bout.strike(combined=request.combined and number > 1))
        down = bool(disabled_in(target.sheet, pool))
        if down and not was_down:
            break
    if bout.weapon.reload:
        unloaded = Unloaded(kind="unloaded", weapon=bout.weapon.name, actions=bout.weapon.reload)
        text = f"{bout.weapon.name} takes {counted(unloaded.actions, 'action')} to reload"
        attacker.change(bout.weapon.id, text, conditions=(*attacker.sheet.conditions, unloaded))

    first, hits, earned = blows[0], [blow for blow in blows if blow.hit], bout.offense.scene.earned
    damage = sum([hit.damage for hit in hits])
    afflicted = together([hit.afflicted for hit in hits])
    table.said.insert(0, _summary(bout, blows, len(hits), damage, afflicted))
    return AttackOutcome(
        result=first.result,
        hit=bool(hits),
        total=first.total,
        opposing=first.opposing,
        damage=damage,
        disabled=down,
        staggered=afflicted.staggered,
        paralyzed=afflicted.paralyzed,
        skill_earned=bool(earned) and any(one.actor == attacker.role for one in earned),
        earned=earned,
        blows=blows,
    )


def _summary(bout: Bout, blows: list[Blow], hits: int, damage: int, afflicted: Afflicted) -> str:
    attacker, target = bout.offense.seat.name, bout.defense.seat.name
    totals = [f"{blow.total}" if blow.opposing is None else f"{blow.total} against {blow.opposing}" for blow in blows]
    how = f"({bout.weapon.name}: {', '.join(totals)})"
    if not hits:
        return f"{attacker} {'ties with' if blows[0].result == 'tie' else 'misses'} {target} {how}."
    times = f" {counted(hits, 'time')}" if len(blows) > 1 else ""
    also = in_words(afflicted)
    return f"{attacker} hits {target}{times} {how} for {damage} damage{f', leaving them {also}' if also else ''}."


ACTION = Action(
    attack,
    example={
        "attacker": {"name": "Ysolde", "attributes": {"physical": 14, "metaphysical": 8}, "skills": {"armed": 2}},
        "target": {"name": "Raider", "attributes": {"physical": 14}, "skills": {"parry": 1}, "armor": "mail"},
        "weapon": "sword",
        "power": 2,
    },
)

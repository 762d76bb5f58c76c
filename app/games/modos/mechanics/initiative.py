"""Who acts first: a contest for each character."""

from collections.abc import Sequence

from app.games.modos.mechanics.bonuses import burden
from app.games.modos.mechanics.checks import PLAINLY, Effort
from app.games.modos.mechanics.requests import Approach
from app.games.modos.mechanics.scene import Scene
from app.games.modos.rules import handles
from app.games.modos.rules.kinds.gear import UNARMED, AnyWeapon, WeaponGiven, weapon_of
from app.games.modos.rules.names import ATTRIBUTES, AttributeWord
from app.games.modos.sheet import ModosSeat


def initiative_effort(
    scene: Scene, seat: ModosSeat, approach: Approach = PLAINLY, attribute: AttributeWord | None = None
) -> Effort:
    def bonus(one: AttributeWord) -> int:
        return seat.sheet.standing(one).bonus - burden(seat, one)

    return Effort(scene, seat, attribute or max(ATTRIBUTES, key=bonus), approach, tags=["initiative"])


def roll_initiative(effort: Effort, in_hand: Sequence[WeaponGiven] | None = None) -> None:
    seat, rules, speed = effort.seat, effort.rules, 0
    if rules.has(handles.WEAPON_SPEED):
        rule = rules.rule(handles.WEAPON_SPEED)

        def speed_of(weapon: AnyWeapon) -> int:
            sizes = (rule.counts_as[name] for name in (weapon.key, *weapon.types) if name in rule.counts_as)
            return rule.bonuses[next(sizes, weapon.size)]

        weapons = [weapon_of(rules, given) for given in (seat.sheet.weapons if in_hand is None else in_hand)]
        slowest = min(weapons or [rules.rule(UNARMED)], key=speed_of)
        speed = speed_of(slowest)
        seat.note(rule, f"{slowest.name}: initiative {speed:+}")
    effort.roll("initiative", speed)
    seat.note(handles.TURN, f"Takes a turn at {effort.total}")

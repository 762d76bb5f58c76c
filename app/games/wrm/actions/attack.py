"""A turn's attacks with weapons or claws."""

from collections import Counter
from typing import Annotated, Any

from pydantic import StrictBool

from app.common.errors import Invalid
from app.common.models import Count, Name, Report, Several
from app.engine.action import Action, Public, Secret
from app.engine.actors import Acting, Targeted
from app.engine.fields import Key
from app.engine.references import Flaws, Ref
from app.engine.ruleset import Ruleset
from app.engine.table import refusal
from app.engine.timing import Allowed, Turn, once
from app.engine.trust import Trusted, Untrusted
from app.games.wrm.mechanics.ability import require_able
from app.games.wrm.mechanics.blows import Blow, refuse_if_untouchable, strike
from app.games.wrm.mechanics.checks import Attempt, stated
from app.games.wrm.mechanics.limited import Called, call_on
from app.games.wrm.mechanics.riding import ManeuverOutcome, Move, perform, setback, start_afresh
from app.games.wrm.mechanics.swings import (
    Stance,
    Swing,
    check_loaded,
    free_hands,
    with_both_hands,
    with_nature,
    with_weapon,
)
from app.games.wrm.mechanics.turns import DEED, MANEUVER
from app.games.wrm.rules import handles
from app.games.wrm.rules.kinds.gear import Weapon
from app.games.wrm.rules.names import ARMS, WeaponName
from app.games.wrm.sheet import WrmSeat, WrmSheet, WrmTable
from app.games.wrm.traits import traits


class Attack(Attempt):
    """One character's attacks for a turn."""

    attacker: Acting[WrmSheet]
    """Who attacks."""
    target: Targeted[WrmSheet]
    """Who is attacked."""
    weapon: Trusted[Annotated[Name, Ref(*ARMS)] | None] = None
    """A weapon, or a natural one such as `bite`. Default: all natural attacks, else the first of `weapons`."""
    distance: Trusted[Count | None] = None
    """Yards to the target. Default: close enough for the weapon, and at short range."""
    thrown: Trusted[StrictBool | None] = None
    """Whether a dagger or spear is thrown. Default: only if the target is out of its reach."""
    off_hand: Trusted[StrictBool] = False
    """Whether the one attack is made with the off hand."""
    off_hand_weapon: Trusted[WeaponName | None] = None
    """Makes this a Double Attack, with a second blow from this weapon."""
    later_targets: Several[Targeted[WrmSheet]] = ()
    """The targets of the second and later blows, in order. Any blows left over go to `target`."""
    stow_shield: Trusted[StrictBool] = False
    """Moves the shield into `gear` first, to free the hand."""
    enemy_of: Untrusted[Several[Key]] = ()
    """The causes that the targets are enemies of, for Champion."""
    riding: Trusted[Move | None] = None
    """The maneuver under way on a mount or vehicle. It is rolled first, and a failure leaves no attack."""

    def flaws(self, ruleset: Ruleset[Any]) -> Flaws:
        if self.off_hand and self.off_hand_weapon:
            yield ("off_hand",), "With `off_hand_weapon`, `weapon` is in the main hand."


class AttackOutcome(Report):
    """How the attacks went."""

    hit: Public[bool]
    """Whether any blow landed."""
    total: int | None
    """The first blow's attack roll. Null if a failed maneuver left no attack."""
    damage: Public[int]
    """The damage of all the blows."""
    felled: Secret[bool]
    """Whether any blow brought its target to 0 HP."""
    blows: list[Blow]
    """Each swing or shot, in order."""
    maneuver: ManeuverOutcome | None
    """The maneuver, if `riding` was given."""


def attack(request: Attack, table: WrmTable) -> AttackOutcome:
    """Attack with a weapon, with one in each hand, or with all of a creature's own attacks.

    Dice: any maneuver check. Then for each blow the attack roll and, on a hit, the weapon's damage, any extra
    damage dice, any poison, and the minutes until a zombie's victim rises.
    """
    attacker, riding = table.seat(request.attacker), request.riding
    facts = stated(request.circumstances, table) | {f"enemy_of:{cause}" for cause in request.enemy_of}
    if riding:
        start_afresh(attacker)
        facts |= {riding.tag}
    own, foe = require_able(attacker, facts), table.seat(request.target).name
    stance = Stance(table.rules, own, facts, request.distance or 0, request.thrown, foe)
    swings = _swings(request, attacker, stance)
    aimed = list(zip(swings, _targets(request, table, len(swings)), strict=True))
    for swing, target in aimed:
        tags = stance.traits.tags | swing.facts
        swing.effects.refuse_if_forbidden("attack", tags, f"this attack with {swing.arm.name}")
        refuse_if_untouchable(target, swing.facts)
    called: Called = ()
    if request.use:
        chances = [(on, swing.facts | {"skilled"}) for swing in swings for on in ("check", "damage")]
        called = call_on(attacker, request.use, chances)

    maneuver = perform(attacker, riding, facts, fighting=True) if riding else None
    if maneuver and not maneuver.success:
        table.say(f"{attacker} fails the maneuver, cannot attack, and {setback(maneuver)}.")
        return AttackOutcome(hit=False, total=None, damage=0, felled=False, blows=[], maneuver=maneuver)
    blows = []
    for number, (swing, target) in enumerate(aimed, 1):
        with table.step(f"blow{number}"):
            blows.append(blow := strike(attacker, target, swing, stance.distance, request.modifier, called))
        table.say(_told(attacker, target, swing, blow))
    return AttackOutcome(
        hit=any(blow.hit for blow in blows),
        total=blows[0].total,
        damage=sum(blow.damage for blow in blows),
        felled=any(blow.felled for blow in blows),
        blows=blows,
        maneuver=maneuver,
    )


def _swings(request: Attack, seat: WrmSeat, stance: Stance) -> list[Swing]:
    rules = stance.rules
    name = request.weapon or (None if seat.sheet.attacks else next(iter(seat.sheet.weapons), None))
    if not (name or seat.sheet.attacks):
        raise Invalid(f"Name a weapon, since the sheet of {seat} lists none. `unarmed` is one.", at="/weapon")
    main = rules.named(ARMS, name) if name else None
    if not isinstance(main, Weapon):
        if request.off_hand or request.off_hand_weapon or request.thrown or request.stow_shield:
            raise refusal(handles.HANDS, "A natural attack is neither held in a hand nor thrown.")
        return with_nature(seat, stance, name)

    weapons = [main, rules.get(Weapon, request.off_hand_weapon)] if request.off_hand_weapon else [main]
    free_hands(seat, weapons, off_hand=request.off_hand or len(weapons) > 1, stow_shield=request.stow_shield)
    check_loaded(seat, weapons)
    if request.stow_shield:
        stance = stance._replace(traits=traits(seat))
    if len(weapons) > 1:
        return with_both_hands(seat, stance, main, weapons[1])
    return [with_weapon(stance, main.key, off_hand=request.off_hand)]


def _targets(request: Attack, table: WrmTable, blows: int) -> list[WrmSeat]:
    listed = [table.seat(actor) for actor in (request.target, *request.later_targets)]
    if len(listed) > blows:
        raise Invalid(f"There are {len(listed)} targets, and blows for only {blows}.", at="/later_targets")
    return listed + listed[:1] * (blows - len(listed))


def _told(attacker: WrmSeat, target: WrmSeat, swing: Swing, blow: Blow) -> str:
    how = f"{target} ({swing.arm.name}, {blow.total})"
    if not blow.hit:
        return f"{attacker} misses {how}."
    return f"{attacker} hits {how} for {blow.damage} damage{', a felling blow' if blow.felled else ''}."


def _timing(request: Attack, table: WrmTable, turn: Turn) -> Allowed:
    """A Double Attack, or all of a creature's own, is one call."""
    return once(turn, DEED, *[MANEUVER] * bool(request.riding))


def _claims(request: Attack, table: WrmTable) -> Flaws:
    seat = table.seat(request.attacker)
    sheet, left = seat.sheet, Counter(seat.sheet.weapons) + Counter(seat.sheet.gear)
    usual = None if sheet.attacks else next(iter(sheet.weapons), None)
    for field, name in (("weapon", request.weapon or usual), ("off_hand_weapon", request.off_hand_weapon)):
        weapon = table.rules.find(("weapon",), name or "")
        if isinstance(weapon, Weapon) and weapon.key != "unarmed":
            for needed in filter(None, (weapon.key, weapon.ammunition)):
                if not left[needed]:
                    yield (field,), f"{seat} does not carry the {needed.replace('_', ' ')} for this."
                left[needed] -= 1


ACTION = Action(
    attack,
    example={
        "attacker": {
            "name": "Borin",
            "race": "dwarf",
            "attributes": {"warrior": 5, "rogue": 3, "mage": 2},
            "skills": ["swords"],
        },
        "target": "npc:bandit",
        "weapon": "sword",
    },
    timing=_timing,
    claims=_claims,
)

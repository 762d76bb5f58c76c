"""Coming out of a rage."""

from typing import Literal

from app.common.models import Report, Several
from app.engine.action import Action, Call, Public
from app.engine.actors import Acting, Targeted
from app.engine.table import refusal
from app.engine.timing import once_a_turn
from app.games.wrm.mechanics.ability import can_act, require_alive
from app.games.wrm.mechanics.checks import check_dice
from app.games.wrm.mechanics.clock import MINUTE
from app.games.wrm.mechanics.conditions import inflict, lasting
from app.games.wrm.mechanics.rage import end_rage
from app.games.wrm.mechanics.spends import roll
from app.games.wrm.rules import handles
from app.games.wrm.sheet import WrmSeat, WrmSheet, WrmTable
from app.games.wrm.traits import traits


class EndBerserk(Call):
    """A berserker with no enemy left tries to stop."""

    actor: Acting[WrmSheet]
    """The berserker."""
    enemies: Several[Targeted[WrmSheet]] = ()
    """The enemies, to have it confirmed that all of them are down. With none, the caller vouches for it."""


class EndBerserkOutcome(Report):
    """How the rage ended, or did not."""

    success: Public[bool]
    """Whether the rage is over."""
    total: int
    """The Mage check."""
    difficulty: int
    """The total to reach."""
    result: Public[Literal["attacks_ally", "unconscious", "dead_or_dying"]]
    """What becomes of the berserker. After `attacks_ally`, try again next turn."""
    damage: Public[int] = 0
    """The noted damage that has now landed."""
    minutes: int = 0
    """How long the berserker lies unconscious."""


def end_berserk(request: EndBerserk, table: WrmTable) -> EndBerserkOutcome:
    """An unmodified Easy Mage check. On a success the noted damage lands and the berserker drops; on a failure
    the nearest ally is next.

    Dice: the check, which never explodes, and then 2d6 minutes for a survivor.
    """
    actor, rule, rage = table.seat(request.actor), table.rule(handles.END_CHECK), table.rule(handles.BERSERK)
    if not actor.sheet.under(rage.key):
        raise refusal(rule, f"{actor} is not berserk.")
    require_alive(actor)
    for enemy in map(table.seat, request.enemies):
        if can_act(enemy):
            raise refusal(rule, f"{enemy} is still standing, so the rage goes on.")
    own = traits(actor)
    score = own.usual[rule.attribute] if table.options.berserk_end_mage == "normal" else 0
    actor.note(rule, f"{rule.attribute.title()} {score:+}, and nothing else")
    dice = check_dice(actor.note, table.rules, own.effects, own.tags | {f"attribute:{rule.attribute}"}, False)
    total = roll(actor, dice, "check", score)
    actor.note(rule, f"{total} against {rule.difficulty}")
    outcome = EndBerserkOutcome(
        success=total >= rule.difficulty, total=total, difficulty=rule.difficulty, result="attacks_ally"
    )
    if outcome.success:
        outcome.damage = end_rage(actor, rule)
        _collapse(actor, outcome)
    else:
        actor.note(handles.FAILED_CHECK, "Must attack the nearest ally, and check again next turn")
        table.say(f"{actor} rages on ({total} against {rule.difficulty}), and must attack the nearest ally.")
    return outcome


def _collapse(actor: WrmSeat, outcome: EndBerserkOutcome) -> None:
    table = actor.table
    if actor.sheet.hp <= 0:
        outcome.result = "dead_or_dying"
        table.say(f"The rage ends, and {actor} falls, dead or dying.")
        return
    outcome.result, outcome.minutes = (
        "unconscious",
        max(0, roll(actor, table.rule(handles.COLLAPSE).minutes, "minutes")),
    )
    asleep = lasting(table.rule(handles.UNCONSCIOUS).key, outcome.minutes * MINUTE)
    inflict(actor, asleep, handles.COLLAPSE, f"Unconscious for {outcome.minutes} minutes")
    table.say(f"The rage ends, and {actor} lies unconscious for {outcome.minutes} minutes.")


ACTION = Action(
    end_berserk,
    example={
        "actor": {
            "name": "Grukk",
            "race": "orc",
            "attributes": {"warrior": 6, "rogue": 2, "mage": 2},
            "conditions": [{"name": "berserk"}],
            "deferred_damage": 10,
        }
    },
    needs=handles.BERSERKER,
    timing=once_a_turn("try at ending the rage"),
)

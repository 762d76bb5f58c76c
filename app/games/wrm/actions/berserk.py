"""Going berserk."""

from app.common.models import Report
from app.engine.action import Action, Call
from app.engine.actors import Acting
from app.engine.table import refusal
from app.games.wrm.mechanics.ability import require_able
from app.games.wrm.mechanics.rage import begin_rage
from app.games.wrm.rules import handles
from app.games.wrm.sheet import WrmSheet, WrmTable
from app.games.wrm.traits import traits


class Berserk(Call):
    """One character flies into a rage."""

    actor: Acting[WrmSheet]
    """A character with the Berserker talent."""


class BerserkOutcome(Report):
    """The attributes while the rage lasts."""

    warrior: int
    """Warrior, raised."""
    mage: int
    """Mage, lost."""


def berserk(request: Berserk, table: WrmTable) -> BerserkOutcome:
    """Go berserk: Warrior and damage rise, damage taken is only noted down, and magic and shooting are out."""
    actor, rage = table.seat(request.actor), table.rule(handles.BERSERK)
    own = require_able(actor)
    leave = own.first("allow", "berserk")
    if leave is None or actor.sheet.under(rage.key):
        raise refusal(handles.BERSERKER, f"{actor} is already berserk." if leave else f"{actor} is no berserker.")
    actor.note(leave.rule, f"{leave.name}: goes berserk")
    begin_rage(actor)
    raging = traits(actor)
    table.say(f"{actor} goes berserk.")
    return BerserkOutcome(warrior=raging.scores["warrior"], mage=raging.scores["mage"])


ACTION = Action(
    berserk,
    example={"actor": {"name": "Grukk", "race": "orc", "attributes": {"warrior": 6, "rogue": 2, "mage": 2}}},
    rolls=False,
    needs=handles.BERSERKER,
)

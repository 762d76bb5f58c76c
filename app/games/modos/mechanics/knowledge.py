"""The skills and powers that a character can call on."""

from app.common.errors import UnknownName
from app.common.names import fold, hint
from app.engine.table import refusal
from app.games.modos.rules import handles
from app.games.modos.rules.kinds.character import Skill
from app.games.modos.rules.kinds.magic import AnyPower, Power
from app.games.modos.sheet import ModosSeat


def known_skill(seat: ModosSeat, name: str, at: str | None = None) -> str:
    """The key of a skill that the ruleset or the sheet lists."""
    rules = seat.table.rules
    if rule := rules.find(("skill", "power"), name):
        return rule.key
    if own := next((skill for skill in seat.sheet.skills if fold(skill) == fold(name)), None):
        return own
    nearest = hint(name, [skill.key for skill in rules.all(Skill)])
    raise UnknownName(
        f"Neither {rules.ref} nor the sheet of {seat} has a skill '{name}'.{nearest}"
        " A sheet can list any skill, even at 0 points.",
        at=at,
    )


def require_known(caster: ModosSeat, power: AnyPower) -> None:
    """A caster is taken to know a power that is described and not listed."""
    if isinstance(power, Power) and power.key not in caster.sheet.powers and not caster.sheet.skills.get(power.key):
        raise refusal(handles.POWER, f"{caster} does not know {power.name}. It goes in the sheet's powers.")

"""The skills and powers that a character can call on."""

from app.common.errors import UnknownName
from app.common.names import by_name, fold, hint
from app.engine.table import refusal
from app.games.modos.rules import handles
from app.games.modos.rules.kinds.character import Skill
from app.games.modos.rules.kinds.magic import AnyPower, Power
from app.games.modos.sheet import ModosSeat, ModosSheet


def known_skill(seat: ModosSeat, name: str, at: str | None = None) -> str:
    """The key of a skill that the ruleset or the sheet lists."""
    rules = seat.table.rules
    rule, own = rules.find(("skill", "power"), name), by_name(name, seat.sheet.skills)
    if own and (not rule or fold(own) == fold(name)):
        return own
    if rule:
        return rule.key
    nearest = hint(name, [skill.key for skill in rules.all(Skill)])
    raise UnknownName(
        f"Neither {rules.ref} nor the sheet of {seat} has a skill '{name}'.{nearest}"
        " A sheet can list any skill, even at 0 points.",
        at=at,
    )


def skill_in(sheet: ModosSheet, power: AnyPower) -> str | None:
    """The power's own skill, if the sheet has points in it."""
    skill = by_name(power.key, sheet.skills)
    return skill if skill and sheet.skills[skill] else None


def knows(sheet: ModosSheet, power: Power) -> bool:
    return power.key in sheet.powers or bool(sheet.skills.get(power.key))


def require_known(caster: ModosSeat, power: AnyPower) -> None:
    """A caster is taken to know a power that is described and not listed."""
    if isinstance(power, Power) and not knows(caster.sheet, power):
        raise refusal(handles.POWER, f"{caster} does not know {power.name}. It goes in the sheet's powers.")

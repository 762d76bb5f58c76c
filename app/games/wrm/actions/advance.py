"""Spending an advance."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal

from pydantic import StrictBool

from app.common.models import AnyCase, Report
from app.engine.action import Action, Call
from app.engine.actors import Targeted
from app.engine.references import Flaws
from app.engine.ruleset import Ruleset
from app.engine.table import refusal
from app.engine.timing import between_fights
from app.engine.trust import Untrusted
from app.engine.verdict import Finding
from app.games.wrm.derived import max_mana, starting_fate
from app.games.wrm.legality import skill_faults, talent_faults
from app.games.wrm.mechanics.ability import require_able
from app.games.wrm.mechanics.conditions import full_hp
from app.games.wrm.mechanics.spends import roll
from app.games.wrm.rules import handles
from app.games.wrm.rules.kinds.character import Skill, Talent
from app.games.wrm.rules.names import SkillName, TalentPick
from app.games.wrm.sheet import WrmSeat, WrmSheet, WrmTable
from app.games.wrm.traits import traits


class Advance(Call):
    """The GM grants one advance. Give one of `improve`, `skill` and `talent`."""

    actor: Targeted[WrmSheet]
    """Who has earned it."""
    improve: Untrusted[Annotated[Literal["warrior", "rogue", "mage", "hp", "mana"], AnyCase] | None] = None
    """An attribute to raise, or a maximum."""
    skill: Untrusted[SkillName | None] = None
    """A skill to learn."""
    talent: Untrusted[TalentPick | None] = None
    """A talent to gain."""
    approved: Untrusted[StrictBool] = False
    """The GM's approval, for a talent that needs it."""

    def flaws(self, ruleset: Ruleset[Any]) -> Flaws:
        if [self.improve, self.skill, self.talent].count(None) != 2:
            yield ("improve",), "An advance buys exactly one of improve, skill and talent."
        if self.approved and not self.talent:
            yield ("approved",), "Only a talent needs approval."


class AdvanceOutcome(Report):
    """What the advance gave."""

    gained: int
    """The points of attribute, HP or mana, or 1 for a skill or talent."""


def advance(request: Advance, table: WrmTable) -> AdvanceOutcome:
    """Raise an attribute, HP or mana, or gain a skill or talent. Current values rise with their maximums.

    Dice: 1d6 for HP or mana, which does not explode.
    """
    actor, rule = table.seat(request.actor), table.rule(handles.ADVANCE)
    require_able(actor, calm=True)
    sheet, before, gained = actor.sheet, _maximums(actor), 1
    if request.skill:
        skill = table.rules.get(Skill, request.skill)
        _refuse(skill_faults(sheet, skill, sheet.skills))
        actor.change(skill, f"Learns {skill.name}", skills=(*sheet.skills, skill.key))
        what = skill.name
    elif request.talent:
        what = _gain_talent(actor, request.talent, request.approved)
    elif request.improve in ("hp", "mana"):
        gained = _deepen(actor, str(request.improve))
        what = f"{gained} {'HP' if request.improve == 'hp' else 'mana'}"
    else:
        name, gained = str(request.improve), rule.attribute_gain
        raised = sheet.attributes.but(**{name: getattr(sheet.attributes, name) + gained})
        actor.change(rule, f"{name.title()} {gained:+}", attributes=raised)
        what = f"{gained} {name.title()}"
    actor.change(rule, f"Advance {sheet.advances + 1}", advances=sheet.advances + 1)
    for field, now in _maximums(actor).items():
        if (rise := now - before[field]) and (field != "hp" or sheet.hp):
            actor.change(
                handles.DERIVED,
                f"Current {field} {rise:+}",
                **{field: max(int(field == "hp"), getattr(sheet, field) + rise)},
            )
    table.say(f"{actor} advances, and gains {what}.")
    return AdvanceOutcome(gained=gained)


def _maximums(seat: WrmSeat) -> dict[str, int]:
    rules, own, sheet = seat.table.rules, traits(seat), seat.sheet
    return {
        "hp": full_hp(seat),
        "mana": max_mana(rules, own, sheet.listed, sheet.gained_mana),
        "fate": starting_fate(rules, own),
    }


def _deepen(seat: WrmSeat, pool: str) -> int:
    rule = seat.table.rule(handles.ADVANCE)
    points = rule.flat if seat.table.options.flat_advancement else roll(seat, rule.dice, f"{pool} gain")
    points = max(0, traits(seat).adjust(points, f"{pool}_advance", note=seat.note))
    field = f"gained_{pool}"
    seat.change(rule, f"Full {pool} {points:+}", **{field: getattr(seat.sheet, field) + points})
    return points


def _gain_talent(seat: WrmSeat, name: str, approved: bool) -> str:
    rules, sheet = seat.table.rules, seat.sheet
    [pick] = rules.held(Talent, [name])
    approvals = tuple(dict.fromkeys((*sheet.approved, pick.pick))) if approved else sheet.approved
    _refuse(talent_faults(rules, pick, traits(seat).talents, approvals))
    seat.change(pick.rule, f"Gains {pick.name}", talents=(*sheet.talents, pick.pick), approved=approvals)
    return pick.name


def _refuse(faults: Iterable[Finding]) -> None:
    if found := list(faults):
        raise refusal(found[0].rule, " ".join(fault.detail for fault in found))


ACTION = Action(
    advance,
    example={"actor": {"attributes": {"warrior": 4, "rogue": 3, "mage": 3}}, "improve": "hp"},
    timing=between_fights,
)

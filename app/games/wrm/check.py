"""A check: one die and an attribute against a difficulty."""

from typing import Annotated, Literal

from app.common.models import AnyCase, Count, Model, Name, Report, Several, Signed
from app.dice.formula import d, exploding
from app.engine.action import Call
from app.engine.actors import Acting
from app.engine.effects import Effects
from app.engine.references import Ref
from app.engine.rules import Handle, Procedure, Rule
from app.engine.ruleset import Ruleset
from app.engine.sheet import FULL, Recomputed, Sheet
from app.engine.table import Table, refusal

Attribute = Annotated[Literal["warrior", "rogue", "mage"], AnyCase]
SkillName = Annotated[Name, Ref("skill")]


class Options(Model):
    """Close calls and optional rules."""


class Skill(Rule):
    kind: Literal["skill"] = "skill"
    attribute: Attribute


class Talent(Rule):
    kind: Literal["talent"] = "talent"


class CheckRule(Procedure):
    skill_bonus: Count


CHECK = Handle("wrm.check", CheckRule)


class Attributes(Model):
    """The three attributes."""

    warrior: Count
    rogue: Count
    mage: Count


class Derived(Report):
    """What follows from the rest of the sheet."""

    max_hp: int


class WrmSheet(Sheet):
    """A Warrior, Rogue & Mage character."""

    game: Literal["wrm"] = "wrm"
    attributes: Attributes
    skills: Several[SkillName] = ()
    talents: Several[Annotated[Name, Ref("talent")]] = ()
    hp: Count = FULL
    derived: Recomputed[Derived] = None


def complete(rules: Ruleset[Options], sheet: WrmSheet) -> WrmSheet:
    derived = Derived(max_hp=6 + sheet.attributes.warrior)
    return sheet.but(hp=derived.max_hp if sheet.hp == FULL else sheet.hp, derived=derived)


class Check(Call):
    """One character tries something."""

    actor: Acting[WrmSheet]
    """Who tries."""
    attribute: Attribute
    skill: SkillName | None = None
    difficulty: Signed


class CheckOutcome(Report):
    """How the check went."""

    success: bool
    """Whether the total reached the difficulty."""
    total: int
    difficulty: int


def check(request: Check, table: Table[WrmSheet, Options]) -> CheckOutcome:
    """Roll 1d6 and an attribute against a difficulty. Dice: the d6, and its explosions."""
    rule, actor = table.rule(CHECK), table.seat(request.actor)
    plus = getattr(actor.sheet.attributes, request.attribute)
    skilled = request.skill in actor.sheet.skills
    if skilled and not plus:
        raise refusal(rule, "A skill whose attribute is 0 cannot be used.")
    actor.note(rule, f"{request.attribute.title()} {plus:+}")
    if skilled and request.skill:
        actor.note(table.rules.get(Skill, request.skill), f"Skill {rule.skill_bonus:+}")
        plus += rule.skill_bonus
    effects = Effects(table.rules.held(Talent, actor.sheet.talents))
    plus = effects.adjust(plus, "check", {f"skill:{request.skill}"}, note=actor.note)
    total = actor.roll(exploding(d(6)) if skilled else d(6), "check", plus)
    success = total >= request.difficulty
    table.say(f"{actor} {'succeeds' if success else 'fails'}: {total} against {request.difficulty}.")
    return CheckOutcome(success=success, total=total, difficulty=request.difficulty)

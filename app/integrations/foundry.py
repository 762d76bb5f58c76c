"""Rolls as the data that Foundry VTT's `Roll.fromData` takes."""

from typing import Any, NamedTuple

from app.dice.formula import COMPARISONS, OPERATIONS, Dice, Explosion, Formula, Number, Operation, Value, comparison
from app.dice.notation import reread
from app.dice.roller import Roll, as_total
from app.dice.throw import Die, Throw
from app.engine.calls.resolve import Resolution
from app.integrations.escaping import inert

Data = dict[str, Any]

_SUM, _PRODUCT, _ATOM = range(3)
_BINDING = {"+": _SUM, "-": _SUM, "*": _PRODUCT, "/": _PRODUCT, "%": _PRODUCT}


def foundry_rolls(resolution: Resolution) -> list[dict[str, Any]]:
    """One for each of the resolution's rolls, in order."""
    return [
        _Writer(roll).write(reread(roll.notation)).as_roll() | {"options": _options(roll.purpose)}
        for roll in resolution.rolls
    ]


class _Expression(NamedTuple):
    """Foundry keeps a formula as a flat list of terms, with a nested roll inside each bracket."""

    terms: list[Data]
    formula: str
    value: Value
    binding: int = _ATOM

    def as_roll(self) -> Data:
        return {
            "class": "Roll",
            "options": {},
            "dice": [],
            "formula": self.formula,
            "terms": self.terms,
            "total": as_total(self.value),
            "evaluated": True,
        }

    def bracketed(self, label: str = "") -> "_Expression":
        term = _term("ParentheticalTerm", label, term=self.formula, roll=self.as_roll())
        return _Expression([term], f"({self.formula})", self.value)


class _Writer:
    """Throws each term again with the faces it had, which gives the value of every part of the formula."""

    def __init__(self, roll: Roll) -> None:
        self._faces = (die.face for die in roll.dice)

    def write(self, formula: Formula) -> _Expression:
        if isinstance(formula, Number):
            return _number(formula.value, formula.label)
        if isinstance(formula, Dice):
            return _dice(formula, Throw(formula, lambda sides, origin: next(self._faces)))
        expression = _operation(formula, [self.write(operand) for operand in formula.operands])
        return expression.bracketed(formula.label) if formula.label else expression


def _operation(operation: Operation, operands: list[_Expression]) -> _Expression:
    name, values = operation.name, [operand.value for operand in operands]
    value = operation.apply(values)
    if name in _BINDING:
        return _infix(operands[0], name, operands[1])
    if name == "neg":
        return _infix(operands[0], "*", _number(-1))
    if name == "//":
        return _function("floor", _infix(operands[0], "/", operands[1]), value)
    if name in COMPARISONS:  # Foundry has no such operator, but a pool of one can count it
        difference = _infix(operands[0], "-", operands[1])
        return _pool([difference], f"cs{name}0", [{"active": True, "success": bool(value), "count": int(value)}], value)
    if name == "group":
        kept = operation.keep.kept(values) if operation.keep else range(len(values))
        states = [{"active": True} if i in kept else {"active": False, "discarded": True} for i in range(len(values))]
        return _pool(operands, str(operation.keep or ""), states, value)
    return _function(name, operands[0], value)


def _infix(left: _Expression, sign: str, right: _Expression) -> _Expression:
    binding = _BINDING[sign]
    left = left.bracketed() if left.binding < binding else left
    right = right.bracketed() if right.binding <= binding else right
    terms = [*left.terms, _term("OperatorTerm", operator=sign), *right.terms]
    value = OPERATIONS[sign](left.value, right.value)
    return _Expression(terms, f"{left.formula} {sign} {right.formula}", value, binding)


def _function(name: str, argument: _Expression, value: Value) -> _Expression:
    term = _term("FunctionTerm", fn=name, terms=[argument.formula], rolls=[argument.as_roll()], result=as_total(value))
    return _Expression([term], f"{name}({argument.formula})", value)


def _pool(members: list[_Expression], modifier: str, states: list[Data], value: Value) -> _Expression:
    formulas = [member.formula for member in members]
    term = _term(
        "PoolTerm",
        terms=formulas,
        modifiers=[modifier] if modifier else [],
        rolls=[member.as_roll() for member in members],
        results=[{"result": as_total(member.value), **state} for member, state in zip(members, states, strict=True)],
    )
    return _Expression([term], f"{{{', '.join(formulas)}}}{modifier}", value)


def _number(value: int, label: str = "") -> _Expression:
    return _Expression([_term("NumericTerm", label, number=value)], str(value), value)


def _dice(dice: Dice, throw: Throw) -> _Expression:
    modifiers = _modifiers(dice)
    results = [_result(die, counted=dice.successes is not None) for die in throw.dice]
    kind = "FateDie" if dice.fate else "Die"
    term = _term(kind, dice.label, number=dice.count, faces=dice.sides, modifiers=modifiers, results=results)
    return _Expression([term], f"{dice.count}d{'f' if dice.fate else dice.sides}{''.join(modifiers)}", throw.total)


def _modifiers(dice: Dice) -> list[str]:
    """In Foundry's dialect. It has no word for compounding or for `only`; the results carry their effect."""
    explode = ""
    if dice.explode:
        on = "" if dice.explode == range(dice.sides, dice.sides + 1) else comparison(dice.explode, dice.sides)
        explode = ("xo" if dice.explosion is Explosion.ONCE else "x") + on
    keep = str(dice.keep or "")
    modifiers = [
        f"{'r' if dice.reroll_once else 'rr'}{comparison(dice.reroll, dice.sides)}" if dice.reroll else "",
        "" if dice.at_least is None else f"min{dice.at_least}",
        "" if dice.at_most is None else f"max{dice.at_most}",
        *((keep, explode) if dice.explosion in (Explosion.KEPT, Explosion.AGAIN) else (explode, keep)),
        "" if dice.successes is None else f"cs{comparison(dice.successes)}",
    ]
    return [modifier for modifier in modifiers if modifier]


def _result(die: Die, counted: bool) -> Data:
    result: Data = {"result": die.shown, "active": die.kept}
    if die.kept and counted:
        result |= {"success": bool(die.value), "count": die.value}
    elif die.kept and die.value != die.shown:
        result["count"] = die.value
    if not die.kept:
        result["rerolled" if die.rerolled else "discarded"] = True
    if die.exploded:
        result["exploded"] = True
    return result


def _term(kind: str, label: str = "", **fields: object) -> Data:
    return {"class": kind, "options": _options(label), "evaluated": True, **fields}


def _options(label: str) -> Data:
    return {"flavor": inert(label)} if label else {}

"""A defined game's conditions."""

from collections.abc import Iterator
from typing import Any

from app.common.names import loosely
from app.engine.mechanics.conditions import impose, lift, run_down
from app.engine.ruleset import Ruleset
from app.engine.table import Seat
from app.games.common.bookkeeping import Borne, Conditions, Wanted
from app.games.common.custom import age_custom_conditions
from app.games.defined.characters import Characters
from app.games.defined.checking import Mistake
from app.games.defined.expressions import expression
from app.games.defined.frames import ITSELF, Frame, World, is_called
from app.games.defined.sheet import BorneCondition, Condition, DefinedSheet


class ConditionSet:
    def __init__(self, characters: Characters, immune_to: str | None) -> None:
        self.characters, self._immunities = characters, None
        self.support: Conditions[Any] = Conditions(borne=borne, add=self.add, remove=_remove, rule=characters.rule)
        if immune_to:
            with characters.terms.checker.at(("immune_to",)):
                self._immunities = code = expression(immune_to, characters.scope(), ("immune_to",))
                if code.type.form != "list" or not (code.type.item and code.type.item.is_named):
                    raise Mistake(f"This needs a list of conditions, and has {code.type}.")

    def add(self, seat: Seat[Any], wanted: Wanted) -> str | None:
        rule = seat.table.rules.find(("condition",), wanted.name)
        if not isinstance(rule, Condition):
            return None
        immunities = self._immunities.run(Frame(World(seat.table.rules), {ITSELF: seat})) if self._immunities else ()
        if any(is_called(one, loosely(rule.key)) for one in immunities):
            seat.note(rule, f"Is immune to being {rule.name}")
            seat.table.say(f"{seat} is immune to being {rule.name}.")
            return rule.name
        new = BorneCondition.model_construct(name=rule.key, rounds=wanted.rounds or rule.rounds, note=wanted.note)
        earlier = [one for one in seat.sheet.conditions if one.name == rule.key]
        impose(seat, new, rule, f"Is now: {rule.name}", ending=earlier)
        return rule.name

    def remove_named(self, seat: Seat[Any], name: str) -> None:
        rule = seat.table.rules.get(Condition, name)
        lift(seat, [one for one in seat.sheet.conditions if one.name == rule.key], rule, f"{rule.name} ends")

    def run_timers(self, seat: Seat[Any], rounds: int = 1) -> list[str]:
        ended = []
        for one in borne(seat.table.rules, seat.sheet):
            assert isinstance(one.record, BorneCondition)
            rule = seat.table.rules.get(Condition, one.key)
            ended += [one.name] * run_down(seat, one.record, rounds, rule, ends=f"{one.name} ends")
        return ended + age_custom_conditions(seat, rounds, self.characters.rule)


def borne(rules: Ruleset[Any], sheet: DefinedSheet) -> Iterator[Borne]:
    for one in sheet.conditions:
        rule = rules.get(Condition, one.name.partition(":")[0])
        yield Borne(rule.name, rule.key, one, one.rounds, one.note)


def _remove(seat: Seat[Any], one: Borne) -> None:
    lift(seat, [one.record], seat.table.rules.get(Condition, one.key), f"{one.name} ends")

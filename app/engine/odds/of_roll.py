"""The odds of any notation, with no game behind it."""

import math

from app.dice.budget import Budget
from app.dice.distribution import combine, distribution, gather
from app.dice.formula import nodes
from app.dice.roller import Roller, as_total
from app.engine.calls.free_roll import FreeRoll, plan_roll
from app.engine.calls.roll_actor import RollActor
from app.engine.odds.compute import Tally, odds
from app.engine.odds.deadline import Deadline
from app.engine.odds.report import Odds

# Dice thrown and operations applied, over all the samples of one odds request.
_SAMPLING_WORK = 120_000


def odds_of_roll(request: FreeRoll, deadline: Deadline | None = None, actor: RollActor | None = None) -> Odds:
    """Repeats are alike, so these are the odds of any one of them."""
    plan = plan_roll(request, actor)
    effort = _WorkLimit(deadline or Deadline())
    size = sum(1 for _ in nodes(plan.message.formula))

    def exactly(budget: Budget) -> tuple[Tally, float]:
        totals = distribution(plan.roll.formula, budget)
        tally: Tally = {"total": gather((as_total(total), chance) for total, chance in totals.items())}
        if plan.comparison:
            others = distribution(plan.comparison.operands[1], budget)
            tally["success"] = combine(plan.comparison, (totals, others), budget)
        return tally, min(math.fsum(chances.values()) for chances in tally.values())

    def once(roller: Roller) -> dict[str, object]:
        total, success = plan.throw(roller)
        effort.work += size + len(roller.faces)
        return {"total": total} | ({"success": success} if plan.comparison else {})

    return odds(actor.ruleset if actor else None, exactly, once, effort)


class _WorkLimit(Deadline):
    """Takes fewer samples of a large roll, and the same number on every machine that can keep up."""

    def __init__(self, host: Deadline) -> None:
        self.work = 0
        self._host = host

    def allows_exact(self) -> bool:
        return self._host.allows_exact()

    def allows_sample(self) -> bool:
        return self.work < _SAMPLING_WORK and self._host.allows_sample()

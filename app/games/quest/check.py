"""Characteristic tests."""

from app.common.models import Report, Signed
from app.engine.action import Action, Call
from app.engine.actors import Acting
from app.games.quest.dice import D6
from app.games.quest.figure import Circumstances, Figure, QuestTable
from app.games.quest.procedures import CHECK as CHECK_RULE
from app.games.quest.sheet import QuestSheet
from app.games.quest.spends import refuse_unpaid_spends
from app.games.quest.stats import Stat, label


class Check(Call):
    """One characteristic test."""

    actor: Acting[QuestSheet]
    """Who is tested."""
    stat: Stat | None = None
    """The statistic to add. Leave it out for a plain roll, such as one in an alehouse."""
    difficulty: Signed | None = None
    """The total to reach. Default: 7."""
    modifier: Signed = 0
    """Added to the roll."""
    circumstances: Circumstances = ()
    """What the test is about, for feats and flaws: `acrobatic`, `knowledge`, `delicate`, `alehouse`."""


class CheckOutcome(Report):
    """How the test went."""

    success: bool
    """Whether the total reached the difficulty, on anything but a natural 1."""
    total: int
    """The die, the statistic and all modifiers."""
    difficulty: int
    """The total that was needed."""


def check(request: Check, table: QuestTable) -> CheckOutcome:
    """Test a characteristic: a d6 plus the statistic against the difficulty. A natural 1 fails. Dice: the d6."""
    rule, stat, plus = table.rule(CHECK_RULE), request.stat, request.modifier
    actor = Figure(table.seat(request.actor), request.circumstances)
    tags = [f"stat:{stat}"] if stat else []
    refuse_unpaid_spends(table)
    actor.refuse_if_forbidden("check", "make this roll", tags)
    actor.note_circumstances()
    if plus:
        actor.seat.note(rule, f"Modifier {plus:+}")
    if stat:
        plus += (score := actor.stat(stat, tags))
        actor.seat.note(rule, f"{label(stat)} {score:+}")
    difficulty = rule.difficulty if request.difficulty is None else request.difficulty
    total, natural, _ = actor.roll(D6, "check", actor.adjust(plus, "check", tags), tags)
    success = natural > 1 and total >= difficulty
    score_line = f"{total} against {difficulty}" + ("" if natural > 1 else ", on a natural 1")
    actor.seat.note(rule, score_line)
    table.say(f"{actor} {'passes' if success else 'fails'} the {f'{label(stat)} ' if stat else ''}test: {score_line}.")
    return CheckOutcome(success=success, total=total, difficulty=difficulty)


CHECK = Action(
    check,
    example={
        "actor": {"feats": ["athletic"], "stats": {"initiative": 4}},
        "stat": "initiative",
        "circumstances": ["acrobatic"],
    },
)

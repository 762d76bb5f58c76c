"""Characteristic tests."""

from typing import Any

from app.common.models import Report, Signed
from app.engine.action import Action, Call, Public
from app.engine.actors import Acting
from app.engine.mechanics.spends import refuse_unaffordable
from app.engine.references import Flaws
from app.engine.ruleset import Ruleset
from app.engine.trust import Trusted, Untrusted
from app.games.common.forms import DifficultyWord, NamedDifficulty
from app.games.quest.mechanics.ability import require_aware
from app.games.quest.mechanics.checks import roll
from app.games.quest.mechanics.creature import Circumstances, Creature
from app.games.quest.mechanics.dice import D6
from app.games.quest.mechanics.spends import PURSES
from app.games.quest.rules import handles
from app.games.quest.rules.kinds.stats import Stat, label
from app.games.quest.sheet import QuestSheet, QuestTable

# Added to the usual difficulty.
_NAMED: dict[DifficultyWord, int] = {"easy": -2, "routine": 0, "challenging": 1, "hard": 2, "extreme": 3}


class Check(Call):
    """One characteristic test."""

    actor: Acting[QuestSheet]
    """Who is tested."""
    stat: Trusted[Stat | None] = None
    """The statistic to add. Leave it out for a plain roll, such as one in an alehouse."""
    skill: Trusted[Stat | None] = None
    """The same as `stat`, in a word that every game takes."""
    attribute: Trusted[Stat | None] = None
    """Another word for `stat`."""
    difficulty: Trusted[Signed | NamedDifficulty | None] = None
    """The total to reach, or a name, whose number is assumed. Default: 7."""
    modifier: Untrusted[Signed] = 0
    """Added to the roll."""
    circumstances: Untrusted[Circumstances] = ()
    """What the test is about, for feats and flaws: `acrobatic`, `knowledge`, `delicate`, `alehouse`."""

    def flaws(self, ruleset: Ruleset[Any]) -> Flaws:
        if len({self.stat, self.skill, self.attribute} - {None}) > 1:
            yield ("stat",), "A test has one statistic: give just one of stat, skill and attribute."


class CheckOutcome(Report):
    """How the test went."""

    success: Public[bool]
    """Whether the total reached the difficulty, on anything but a natural 1."""
    total: int
    """The die, the statistic and all modifiers."""
    difficulty: int
    """The total that was needed."""


def check(request: Check, table: QuestTable) -> CheckOutcome:
    """Test a characteristic: a d6 plus the statistic against the difficulty. A natural 1 fails. Dice: the d6."""
    rule, stat, plus = table.rule(handles.CHECK), request.stat or request.skill or request.attribute, request.modifier
    actor = Creature(table.seat(request.actor), request.circumstances)
    tags = ["characteristic_test", *([f"stat:{stat}"] if stat else [])]
    require_aware(actor, "take a test")
    refuse_unaffordable(table, PURSES)
    actor.refuse_if_forbidden("check", "make this roll", tags)
    actor.note_circumstances()
    if plus:
        actor.seat.note(rule, f"Modifier {plus:+}")
    if stat:
        plus += (score := actor.stat(stat, tags))
        actor.seat.note(rule, f"{label(stat)} {score:+}")
    difficulty = rule.difficulty if request.difficulty is None else request.difficulty
    if isinstance(difficulty, str):
        difficulty = rule.difficulty + _NAMED[difficulty]
        table.note(rule, f"Assumed, as the game names no difficulties: {request.difficulty} is {difficulty}")
    total, natural, _ = roll(actor, D6, "check", actor.adjust(plus, "check", tags), tags)
    success = natural > 1 and total >= difficulty
    score_line = f"{total} against {difficulty}" + ("" if natural > 1 else ", on a natural 1")
    actor.seat.note(rule, score_line)
    table.say(f"{actor} {'passes' if success else 'fails'} the {f'{label(stat)} ' if stat else ''}test: {score_line}.")
    return CheckOutcome(success=success, total=total, difficulty=difficulty)


ACTION = Action(
    check,
    example={
        "actor": {"feats": ["athletic"], "stats": {"initiative": 4}},
        "stat": "initiative",
        "circumstances": ["acrobatic"],
    },
)

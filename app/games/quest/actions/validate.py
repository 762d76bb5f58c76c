"""Judging a build."""

from app.common.models import Several
from app.engine.action import Action, Call
from app.engine.actors import Acting
from app.engine.timing import any_time
from app.engine.trust import Trusted
from app.engine.verdict import Verdict
from app.games.common.building import name_of
from app.games.quest.legality import violations
from app.games.quest.mechanics import books, equipment
from app.games.quest.mechanics.books import Shelf
from app.games.quest.mechanics.equipment import Ban
from app.games.quest.mechanics.gold import gold_cap
from app.games.quest.mechanics.picks import pick_warnings, picks_left
from app.games.quest.mechanics.points import LedgerEntry, budget, entry, is_waived, points_left
from app.games.quest.rules import handles
from app.games.quest.rules.kinds.stats import Stats
from app.games.quest.rules.names import RaceName
from app.games.quest.sheet import QuestSheet, QuestTable
from app.games.quest.traits import build_of


class Validate(Call):
    """A build to judge."""

    sheet: Acting[QuestSheet]
    """The warrior."""
    companions: Trusted[Several[RaceName]] = ()
    """The races of the rest of the party, for the flaws that limit it."""


class ValidateOutcome(Verdict):
    """Whether the build is legal, and what it comes to."""

    points: int
    """The points there were to spend."""
    points_left: int
    """What is left after flaws and purchases. Negative if overspent."""
    picks_left: int
    """How many more feats and flaws there is room for. Negative if there are too many."""
    ledger: list[LedgerEntry]
    """Everything chosen, with its points."""
    grants: list[LedgerEntry]
    """Everything that comes free with the career."""
    extras: list[str]
    """What else the career gives, which the ruleset has no rule for."""
    stats: Stats
    """The final statistics, after feats, flaws and equipment."""
    bans: list[Ban]
    """The equipment that is forbidden, rule by rule."""
    armor_cap: int | None
    """The most armor that may be worn, if that is limited."""
    gold_cap: int | None
    """The most gold that may be kept, if that is limited."""
    casting: str | None
    """The career's casting method."""
    shelves: list[Shelf]
    """The books of magic that are open, and how many spells may be prepared from them."""


def validate(request: Validate, table: QuestTable) -> ValidateOutcome:
    """Judge a build: every violation and warning at once, with the points ledger and the final statistics. No dice."""
    rules, seat = table.rules, table.seat(request.sheet)
    sheet = seat.sheet
    build, stats = build_of(rules, sheet), sheet.figures.stats
    career = build.career
    points, left = budget(rules, sheet, build), points_left(rules, sheet, build)
    shelves = books.shelves(rules, sheet, build)
    found = violations(rules, sheet, request.companions)
    warnings = [
        *pick_warnings(build),
        *equipment.gear_warnings(rules, sheet, build),
        *books.spell_warnings(shelves),
    ]
    ledger = [entry(one, free=is_waived(one, build)) for one in build.chosen] + ([entry(career)] if career else [])

    for rule, _ in build.held:
        if rule.kind in ("race", "class"):
            table.note(rule, f"{rule.kind.title()}: {rule.name}")
    table.note(handles.POINTS, f"{points} points to spend")
    for line in ledger:
        table.note(line.rule, f"{line.name}: {line.points:+}")
    table.note(handles.POINTS, f"{left} left")
    verdict = f"is not legal: {found[0].detail}" if found else f"is legal, with {left} of {points} points left."
    more = f" And {len(found) - 1} more." if len(found) > 1 else ""
    table.say(f"{name_of(request.sheet, seat, 'The build')} {verdict}{more}")
    most_gold = gold_cap(build)
    return ValidateOutcome(
        legal=not found,
        violations=found,
        warnings=warnings,
        points=points,
        points_left=left,
        picks_left=picks_left(rules, build),
        ledger=ledger,
        grants=[entry(one, free=True) for one in build.granted],
        extras=list(career.rule.extras) if career else [],
        stats=stats,
        bans=equipment.equipment_bans(rules, build),
        armor_cap=equipment.armor_cap(build),
        gold_cap=most_gold[0] if most_gold else None,
        casting=career.rule.casting if career else None,
        shelves=shelves,
    )


ACTION = Action(
    validate,
    rolls=False,
    example={
        "sheet": {
            "race": "human",
            "class": "fighter",
            "points": 5,
            "feats": ["ambidextrous", "lucky"],
            "flaws": ["half_wit", "armour_restriction:2"],
            "skills": ["dual_weapon_fighting"],
            "stats": {"weapon_skill": 4, "strength": 4, "toughness": 4, "attacks": 1, "wounds": 10},
        }
    },
    timing=any_time,
)

"""Judging a build."""

from app.common.models import Several
from app.engine.action import Action, Call
from app.engine.table import Table
from app.engine.verdict import Verdict
from app.games.quest.building import books, outfit
from app.games.quest.building.books import Shelf
from app.games.quest.building.ledger import LedgerEntry, budget, entry, is_waived, points_left
from app.games.quest.building.outfit import Ban
from app.games.quest.building.picks import Findings, finding, pick_violations, pick_warnings, picks_left
from app.games.quest.complete import complete, derived_of
from app.games.quest.gold import gold_cap
from app.games.quest.kit import Build, Rules, Traits, traits_of
from app.games.quest.names import RaceName
from app.games.quest.options import Options
from app.games.quest.procedures import LEVELS, POINTS, PROFILE
from app.games.quest.sheet import QuestSheet
from app.games.quest.stats import Stats


class Validate(Call):
    """A build to judge."""

    sheet: QuestSheet
    """The warrior."""
    companions: Several[RaceName] = ()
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


def validate(request: Validate, table: Table[QuestSheet, Options]) -> ValidateOutcome:
    """Judge a build: every violation and warning at once, with the points ledger and the final statistics. No dice."""
    rules = table.rules
    sheet = complete(rules, request.sheet)
    traits, stats = traits_of(rules, Build.of(sheet)), derived_of(sheet).stats
    career = traits.career
    points, left = budget(sheet, traits), points_left(sheet, traits)
    shelves = books.shelves(rules, sheet, traits)
    violations = [
        *_profile_violations(rules, sheet, traits),
        *([finding(POINTS, f"The build is overspent by {-left}.")] if left < 0 else []),
        *pick_violations(rules, sheet, traits),
        *outfit.outfit_violations(rules, sheet, traits),
        *outfit.party_violations(sheet, traits, stats.willpower, request.companions),
        *books.spell_violations(rules, sheet, shelves),
    ]
    warnings = [*pick_warnings(traits), *outfit.outfit_warnings(rules, sheet, traits), *books.spell_warnings(shelves)]
    ledger = [entry(one, free=is_waived(one, traits)) for one in traits.chosen] + ([entry(career)] if career else [])

    for rule, _ in traits.held:
        if rule.kind in ("race", "class"):
            table.note(rule, f"{rule.kind.title()}: {rule.name}")
    table.note(POINTS, f"{points} points to spend")
    for line in ledger:
        table.note(line.rule, f"{line.name}: {line.points:+}")
    table.note(POINTS, f"{left} left")
    verdict = (
        f"is not legal: {violations[0].detail}" if violations else f"is legal, with {left} of {points} points left."
    )
    more = f" And {len(violations) - 1} more." if len(violations) > 1 else ""
    table.say(f"{sheet.name or 'The build'} {verdict}{more}")
    most_gold = gold_cap(traits)
    return ValidateOutcome(
        legal=not violations,
        violations=violations,
        warnings=warnings,
        points=points,
        points_left=left,
        picks_left=picks_left(rules, traits),
        ledger=ledger,
        grants=[entry(one, free=True) for one in traits.granted],
        extras=list(career.rule.extras) if career else [],
        stats=stats,
        bans=outfit.equipment_bans(rules, traits),
        armor_cap=outfit.armor_cap(traits),
        gold_cap=most_gold[0] if most_gold else None,
        casting=career.rule.casting if career else None,
        shelves=shelves,
    )


def _profile_violations(rules: Rules, sheet: QuestSheet, traits: Traits) -> Findings:
    for what, given in (("race", sheet.race), ("class", sheet.class_)):
        if not given:
            yield finding(PROFILE, f"A warrior needs a {what}.")
    if sheet.is_monster or sheet.abilities:
        yield finding(PROFILE, "A warrior is built with no monster type, categories or abilities.")
    if sheet.battle_level > (highest := rules.rule(LEVELS).highest):
        yield finding(LEVELS, f"The highest battle level is {highest}.")
    if sheet.leader and (ban := traits.effects.first("forbid", "lead", traits.tags)):
        yield finding(ban.rule, f"{ban.name} rules out leading the party.")


VALIDATE = Action(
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
)

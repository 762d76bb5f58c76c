"""What a half-built warrior can still take."""

from collections.abc import Sequence

from app.common.errors import LimitExceeded
from app.common.models import Report
from app.engine.action import Action, Call
from app.engine.rules import Held
from app.engine.verdict import Finding, finding
from app.games.quest.mechanics.picks import pick_violations, picks_left
from app.games.quest.mechanics.points import points_left
from app.games.quest.rules import handles
from app.games.quest.rules.kinds.character import Career, Feat, Flaw, Skill, Trait
from app.games.quest.rules.options import Rules
from app.games.quest.sheet import QuestSheet, QuestTable
from app.games.quest.traits import build_of, taking

# Each entry is tried against every pick on the sheet.
_MOST_TRIALS = 10_000


class Choices(Call):
    """A build in progress."""

    sheet: QuestSheet
    """As much of the warrior as is settled. Until it has a race or a class, that bars nothing."""


class Pick(Report):
    """Something that could be written on the sheet."""

    pick: str
    """As a sheet writes it."""
    name: str
    """As people say it."""
    points: int
    """What taking it does to the points left: negative for a purchase, positive for a flaw."""
    taken: bool
    """The warrior has it already, by choice or from the career."""
    available: bool
    """It can be taken now: `reasons` is empty."""
    eligible: bool
    """Nothing but its price stands in the way, so a flaw could still pay for it."""
    reasons: list[Finding]
    """Why it cannot be taken now."""


class Offer(Pick):
    """A feat, flaw, skill or career. If it takes a choice, it is as available as its most available variant."""

    id: str
    """The rule's id."""
    text: str
    """What it does."""
    choice: str | None
    """What must be chosen with it, if anything."""
    variants: list[Pick]
    """One for each value of the choice, where those can be listed."""


class ChoicesOutcome(Report):
    """Every entry of the ruleset, and whether it is open to this build."""

    points_left: int
    """Negative if overspent."""
    picks_left: int
    """How many more feats and flaws there is room for."""
    feats: list[Offer]
    """In the ruleset's order."""
    flaws: list[Offer]
    """In the ruleset's order."""
    skills: list[Offer]
    """In the ruleset's order."""
    careers: list[Offer]
    """In the ruleset's order. Each is judged as taking the place of any that the sheet has."""


def choices(request: Choices, table: QuestTable) -> ChoicesOutcome:
    """List what a partial sheet can still take, and why not for the rest. No dice."""
    rules = table.rules
    builder = _Builder(rules, request.sheet)
    kinds: tuple[Sequence[Trait], ...] = (rules.all(Feat), rules.all(Flaw), rules.all(Skill), rules.all(Career))
    entries = sum(len(_values(rules, rule)) or 1 for kind in kinds for rule in kind)
    if entries * (len(builder.build.chosen) + 1) > _MOST_TRIALS:
        raise LimitExceeded(f"Entries in the ruleset times picks on the sheet are limited to {_MOST_TRIALS:,}.")
    feats, flaws, skills, careers = ([builder.offer(rule) for rule in kind] for kind in kinds)
    available = sum(offer.available for offer in (*feats, *flaws, *skills, *careers))
    table.note(handles.POINTS, f"{builder.left} left")
    table.say(f"{request.sheet.name or 'The build'} has {builder.left} points left, and {available} entries open.")
    return ChoicesOutcome(
        points_left=builder.left,
        picks_left=picks_left(rules, builder.build),
        feats=feats,
        flaws=flaws,
        skills=skills,
        careers=careers,
    )


def _values(rules: Rules, rule: Trait) -> Sequence[str]:
    if rule.choice and rule.choice.kind:
        return [one.key for one in rules.all(rules.vocabulary.models[rule.choice.kind])]
    return rule.choice.among if rule.choice else ()


class _Builder:
    """Tries each entry on the sheet, and reports the violations that it would add."""

    def __init__(self, rules: Rules, sheet: QuestSheet) -> None:
        self.rules, self.sheet = rules, sheet
        self.build = build = build_of(rules, sheet)
        self.left = points_left(sheet, build)
        self.standing = {(one.rule, one.detail) for one in pick_violations(rules, sheet, build)}
        owned = (*build.chosen, *build.granted, *([build.career] if build.career else []))
        self.owned = {name for one in owned for name in (one.pick, one.rule.key)}

    def offer(self, rule: Trait) -> Offer:
        variants = [self._try(Held(rule, value)) for value in _values(self.rules, rule)]
        # A free choice has no list to try, and any value is as good as another.
        tried = variants or [self._try(Held(rule, "0" if rule.choice else None))]
        best = max(tried, key=lambda one: (one.available, one.eligible))
        return Offer(
            pick=rule.key,
            name=rule.name,
            points=best.points,
            taken=rule.key in self.owned,
            available=best.available,
            eligible=best.eligible,
            reasons=best.reasons,
            id=rule.id,
            text=rule.text,
            choice=rule.choice.of if rule.choice else None,
            variants=variants,
        )

    def _try(self, held: Held[Trait]) -> Pick:
        rule, taken = held.rule, held.pick in self.owned
        build = build_of(self.rules, taking(self.sheet, held))
        found = pick_violations(self.rules, self.sheet, build)
        reasons = [one for one in found if (one.rule, one.detail) not in self.standing]
        if taken:
            reasons = [finding(rule, f"The warrior has {held.name} already.")]
        eligible, left = not reasons, points_left(self.sheet, build)
        if left < min(0, self.left) and not taken:
            reasons.append(finding(handles.POINTS, f"It would leave the build overspent by {-left}."))
        return Pick(
            pick=held.pick,
            name=held.name,
            points=-rule.price(held.choice) if taken or isinstance(rule, Career) else left - self.left,
            taken=taken,
            available=not reasons,
            eligible=eligible,
            reasons=reasons,
        )


ACTION = Action(
    choices,
    rolls=False,
    example={"sheet": {"race": "elf", "class": "academic", "points": 10, "stats": {"intelligence": 4}}},
)

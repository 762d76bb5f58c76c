"""What a half-built warrior can still take."""

from collections.abc import Iterator, Sequence

from app.common.errors import LimitExceeded
from app.common.models import Report
from app.engine.action import Action, Call
from app.engine.actors import Acting
from app.engine.rules import Held
from app.engine.timing import any_time
from app.engine.verdict import Finding, finding
from app.games.common.building import (
    MOST_TRIALS,
    BuildChoices,
    Builder,
    BuildGroup,
    BuildNeed,
    Candidate,
    draft_of,
    option,
    sole,
    values_of,
    variants,
    without_last,
)
from app.games.quest.derived import base_stat, complete
from app.games.quest.legality import violations
from app.games.quest.mechanics import outfitting
from app.games.quest.mechanics.picks import pick_violations, picks_left
from app.games.quest.mechanics.points import points_left
from app.games.quest.rules import handles
from app.games.quest.rules.kinds.character import Career, Class, Feat, Flaw, Race, Skill, Trait
from app.games.quest.rules.kinds.stats import STATS, Stats, label
from app.games.quest.rules.options import Rules
from app.games.quest.sheet import QuestSheet, QuestTable
from app.games.quest.status import status
from app.games.quest.traits import Build, build_of, taken_fields, taking

_TYPED_IN = BuildGroup(
    id="statistics",
    name="Statistics",
    text="This ruleset has no racial profiles and no budgets. Type in those of your book, or ask your GM.",
    left=None,
    options=[],
)


class Choices(Call):
    """A build in progress."""

    sheet: Acting[QuestSheet] | None = None
    """As much of the warrior as is settled. Until it has a race or a class, that bars nothing. Default: a blank one."""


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


class ChoicesOutcome(BuildChoices):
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
    sheet = table.seat(request.sheet).sheet if request.sheet else complete(rules, QuestSheet())
    builder = _Builder(rules, sheet)
    kinds: tuple[Sequence[Trait], ...] = (rules.all(Feat), rules.all(Flaw), rules.all(Skill), rules.all(Career))
    entries = sum(len(values_of(rules, rule)) or 1 for kind in kinds for rule in kind)
    if entries * (len(builder.build.chosen) + 1) > MOST_TRIALS:
        raise LimitExceeded(f"Entries in the ruleset times picks on the sheet are limited to {MOST_TRIALS:,}.")
    feats, flaws, skills, careers = ([builder.offer(rule) for rule in kind] for kind in kinds)
    available = sum(offer.available for offer in (*feats, *flaws, *skills, *careers))
    table.note(handles.POINTS, f"{builder.left} left")
    table.say(f"{sheet.name or 'The build'} has {builder.left} points left, and {available} entries open.")
    offered = zip(("Feats", "Flaws", "Skills", "Career"), kinds, (feats, flaws, skills, careers), strict=True)
    draft = draft_of(request.sheet, sheet, {})
    needs = [] if rules.has(handles.CREATION) else list(_needs(sheet, builder.build))
    return ChoicesOutcome(
        draft=draft,
        legal=not violations(rules, sheet),
        groups=[
            *_origins(rules, sheet),
            *([_TYPED_IN] if needs else outfitting.statistics(rules, sheet)),
            *(builder.group(*one) for one in offered),
            *outfitting.spells(rules, sheet),
            *outfitting.equipment(rules, sheet, has_purse="gold" in draft),
        ],
        needs=needs,
        status=status(rules, sheet),
        points_left=builder.left,
        picks_left=picks_left(rules, builder.build),
        feats=feats,
        flaws=flaws,
        skills=skills,
        careers=careers,
    )


def _needs(sheet: QuestSheet, build: Build) -> Iterator[BuildNeed]:
    """The published rules have no racial profiles and no budgets."""
    if not (build.race and build.race.points is not None):
        yield BuildNeed(
            pointer="/points", label="Points to spend", required=False, group=_TYPED_IN.id, value=sheet.points
        )
    for stat in STATS:
        if base_stat(build, Stats(), stat) is None:
            value = getattr(sheet.stats, stat)
            required = value is None and stat != "move"
            yield BuildNeed(
                pointer=f"/stats/{stat}", label=label(stat), required=required, group=_TYPED_IN.id, value=value
            )


def _origins(rules: Rules, sheet: QuestSheet) -> list[BuildGroup]:
    builder = Builder(sheet, lambda one: pick_violations(rules, one, build_of(rules, one)), picks=0)
    races = [sole(one, "race", sheet.race) for one in rules.all(Race)]
    if rules.has(handles.CREATION) and sheet.race and sheet.stats != Stats():
        races = [_afresh(one) for one in races]
    classes = [sole(one, "class_", sheet.class_) for one in rules.all(Class)]
    return [builder.group("Race", int(not sheet.race), races), builder.group("Class", int(not sheet.class_), classes)]


def _afresh(race: Candidate) -> Candidate:
    """Statistics are bought from the race's own, so they go back with it."""
    if race.drop:
        return race._replace(drop={**race.drop, "stats": Stats()})
    return race._replace(fields={**race.fields, "stats": Stats()})


class _Builder:
    """Tries each entry on the sheet, and reports the violations that it would add."""

    def __init__(self, rules: Rules, sheet: QuestSheet) -> None:
        self.rules, self.sheet = rules, sheet
        self.build = build = build_of(rules, sheet)
        self.left = points_left(rules, sheet, build)
        self.standing = {(one.rule, one.detail) for one in pick_violations(rules, sheet, build)}
        self.held = (*build.chosen, *build.granted, *([build.career] if build.career else []))
        self.owned = {name for one in self.held for name in (one.pick, one.rule.key)}

    def offer(self, rule: Trait) -> Offer:
        picks = [self._try(Held(rule, value)) for value in values_of(self.rules, rule)]
        # A free choice has no list to try, and any value is as good as another.
        tried = picks or [self._try(Held(rule, "0" if rule.choice else None))]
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
            variants=picks,
        )

    def group(self, name: str, rules: Sequence[Trait], offers: Sequence[Offer]) -> BuildGroup:
        """The same offers, in the form that every game has."""
        options = []
        for rule, offer in zip(rules, offers, strict=True):
            tried = {one.pick: one for one in offer.variants}
            for held in variants(self.rules, [rule], self.held):
                pick = tried.get(held.pick) or (self._try(held) if held.pick in self.owned else offer)
                options.append(option(self.sheet, self._candidate(held, pick.taken), pick.reasons))
        text = f"There is room for {picks_left(self.rules, self.build)} more, of feats and flaws together."
        is_capped = name in ("Feats", "Flaws")
        return BuildGroup(
            id=name.lower(), name=name, text=text * is_capped, left=self.left, budget="Points", options=options
        )

    def _candidate(self, held: Held[Trait], is_taken: bool) -> Candidate:
        """What the career grants is taken, and cannot be given back."""
        fields = taken_fields(self.sheet, held)
        [field] = fields
        now, drop = getattr(self.sheet, field), None
        if held.pick in (now if isinstance(now, tuple) else [now]):
            drop = {field: without_last(now, held.pick) if isinstance(now, tuple) else None}
        return Candidate(held, fields, is_taken, drop=drop, price=held.rule.price(held.choice))

    def _try(self, held: Held[Trait]) -> Pick:
        rule, taken = held.rule, held.pick in self.owned
        build = build_of(self.rules, taking(self.sheet, held))
        found = pick_violations(self.rules, self.sheet, build)
        reasons = [one for one in found if (one.rule, one.detail) not in self.standing]
        if taken:
            reasons = [finding(rule, f"The warrior has {held.name} already.")]
        eligible, left = not reasons, points_left(self.rules, self.sheet, build)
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
    timing=any_time,
)

"""Where the points went."""

from app.common.models import Report
from app.engine.rules import Held
from app.games.quest.rules.kinds.character import Trait
from app.games.quest.sheet import QuestSheet
from app.games.quest.traits import Build


class LedgerEntry(Report):
    """One feat, flaw, skill or career that the warrior has."""

    rule: str
    """Its id."""
    kind: str
    """`feat`, `flaw`, `skill` or `career`."""
    pick: str
    """As a sheet writes it."""
    name: str
    """As people say it."""
    points: int
    """What it does to the points left: negative for a purchase, positive for a flaw, 0 for a grant."""


def budget(sheet: QuestSheet, build: Build) -> int:
    if sheet.points is None:
        return (build.race and build.race.points) or 0
    return sheet.points


def is_waived(held: Held[Trait], build: Build) -> bool:
    return build.career is not None and held.rule.key in build.career.rule.waives


def paid_for(build: Build) -> list[Held[Trait]]:
    """What was chosen and counts, the career last."""
    picks = [one for one in build.chosen if not is_waived(one, build)]
    return [*picks, build.career] if build.career else picks


def points_left(sheet: QuestSheet, build: Build) -> int:
    return budget(sheet, build) - sum(one.rule.price(one.choice) for one in paid_for(build))


def entry(held: Held[Trait], *, free: bool = False) -> LedgerEntry:
    points = 0 if free else -held.rule.price(held.choice)
    return LedgerEntry(rule=held.rule.id, kind=held.rule.kind, pick=held.pick, name=held.name, points=points)

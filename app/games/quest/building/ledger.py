"""Where the points went."""

from app.common.models import Report
from app.engine.rules import Held
from app.games.quest.kinds.traits import Trait
from app.games.quest.kit import Traits
from app.games.quest.sheet import QuestSheet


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


def budget(sheet: QuestSheet, traits: Traits) -> int:
    if sheet.points is None:
        return (traits.race and traits.race.points) or 0
    return sheet.points


def is_waived(held: Held[Trait], traits: Traits) -> bool:
    return traits.career is not None and held.rule.key in traits.career.rule.waives


def paid_for(traits: Traits) -> list[Held[Trait]]:
    """What was chosen and counts, the career last."""
    picks = [one for one in traits.chosen if not is_waived(one, traits)]
    return [*picks, traits.career] if traits.career else picks


def points_left(sheet: QuestSheet, traits: Traits) -> int:
    return budget(sheet, traits) - sum(one.rule.price(one.choice) for one in paid_for(traits))


def entry(held: Held[Trait], *, free: bool = False) -> LedgerEntry:
    points = 0 if free else -held.rule.price(held.choice)
    return LedgerEntry(rule=held.rule.id, kind=held.rule.kind, pick=held.pick, name=held.name, points=points)

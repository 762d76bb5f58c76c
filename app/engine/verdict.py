"""The outcome of every game's `validate`."""

from app.common.models import Report
from app.engine.table import Cited


class Finding(Report):
    """Something that a rule has to say about a sheet."""

    rule: str
    """The rule's id."""
    detail: str
    """What is wrong, or worth a look."""


def finding(rule: Cited, detail: str) -> Finding:
    return Finding(rule=rule if isinstance(rule, str) else rule.id, detail=detail)


class Verdict(Report):
    """Whether a sheet is a legal build."""

    legal: bool
    """True when there are no violations."""
    violations: list[Finding]
    """Everything that makes it illegal."""
    warnings: list[Finding]
    """What is legal, but probably not meant."""

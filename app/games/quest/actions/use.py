"""Using anything that has a table of its own."""

from typing import Annotated

from app.common.models import Name, Report, Several, Signed
from app.engine.action import Action, Call, Secret
from app.engine.actors import Acting, Targeted
from app.engine.references import Ref
from app.engine.timing import Allowed, Turn, once
from app.engine.trust import Trusted, Untrusted
from app.games.quest.mechanics.creature import Circumstances, Creature, creatures
from app.games.quest.mechanics.tables import TableRoll, feature_of, use_on
from app.games.quest.rules.names import FEATURES
from app.games.quest.sheet import QuestSheet, QuestTable

FeatureName = Annotated[Name, Ref(*FEATURES, bare=True)]


class Use(Call):
    """Someone uses a feat or skill, or contends with a flaw or condition."""

    actor: Acting[QuestSheet]
    """Who has it."""
    trait: Trusted[FeatureName]
    """The feat, flaw, skill, career, ability or condition: `trap_master`, `berserk`, `webbed`."""
    targets: Several[Targeted[QuestSheet]] = ()
    """Those it is used on. For Berserk, everyone adjacent."""
    modifier: Untrusted[Signed] = 0
    """Added to the roll."""
    circumstances: Untrusted[Circumstances] = ()
    """Facts that choose among its tables, such as `searching` or `town`."""


class UseTarget(Report):
    """What was done to one target."""

    actor: str
    """The request's name for the target."""
    healed: Secret[int]
    """Wounds regained."""
    damage: int
    """The damage taken."""


class UseOutcome(TableRoll):
    """The row that came up, and what it did."""

    targets: list[UseTarget]
    """One entry for each target."""


def use(request: Use, table: QuestTable) -> UseOutcome:
    """Roll on the table of a feat, flaw, skill or condition, and apply the result.

    Dice: the table's roll, if it has one; then those of the result, in order, for each target in turn.
    """
    actor = Creature(table.seat(request.actor), request.circumstances)
    targets = creatures(table, request.targets, request.circumstances, bystander=True)
    attempt, result = use_on(actor, feature_of(actor, request.trait), targets, request.modifier)
    each = [UseTarget(actor=one.seat.role, healed=attempt.healed[one], damage=attempt.damage[one]) for one in targets]
    return UseOutcome(**vars(result), targets=each)


def _timing(request: Use, table: QuestTable, turn: Turn) -> Allowed:
    """Or a failed roll could be made again and again."""
    return once(turn, f"try at {feature_of(Creature(table.seat(request.actor)), request.trait).rule.name}")


ACTION = Action(
    use,
    example={"actor": {"feats": ["trap_master"]}, "trait": "trap_master", "circumstances": ["searching"]},
    timing=_timing,
)

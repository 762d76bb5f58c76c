"""Using anything that has a table of its own."""

from collections.abc import Sequence
from typing import Annotated

from app.common.models import Name, Report, Several, Signed
from app.engine.action import Action, Call, Secret
from app.engine.actors import Acting, Targeted
from app.engine.references import Ref
from app.engine.rules import Held
from app.engine.table import refusal
from app.games.quest.figure import Circumstances, Figure, QuestTable, figures
from app.games.quest.kinds.tables import Feature
from app.games.quest.names import TRAITS
from app.games.quest.rolling import Attempt, TableRoll
from app.games.quest.sheet import QuestSheet
from app.games.quest.spends import refuse_unpaid_spends

_KINDS = (*TRAITS, "condition", "ability")
FeatureName = Annotated[Name, Ref(*_KINDS, bare=True)]


class Use(Call):
    """Someone uses a feat or skill, or contends with a flaw or condition."""

    actor: Acting[QuestSheet]
    """Who has it."""
    trait: FeatureName
    """The feat, flaw, skill, career, ability or condition: `trap_master`, `berserk`, `webbed`."""
    targets: Several[Targeted[QuestSheet]] = ()
    """Those it is used on. For Berserk, everyone adjacent."""
    modifier: Signed = 0
    """Added to the roll."""
    circumstances: Circumstances = ()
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
    actor = Figure(table.seat(request.actor), request.circumstances)
    targets = figures(table, request.targets, request.circumstances, bystander=True)
    attempt, result = use_on(actor, feature_of(actor, request.trait), targets, request.modifier)
    each = [UseTarget(actor=one.seat.role, healed=attempt.healed[one], damage=attempt.damage[one]) for one in targets]
    return UseOutcome(**vars(result), targets=each)


def use_on(
    actor: Figure, held: Held[Feature], targets: Sequence[Figure], modifier: int = 0
) -> tuple[Attempt, TableRoll]:
    refuse_unpaid_spends(actor.table)
    attempt = Attempt.chosen(actor, held, targets)
    if modifier and attempt.table.dice is None and not attempt.table.test:
        raise refusal(held.rule, f"{held.rule.name} has no roll for a modifier to change.")
    actor.note_circumstances()
    attempt.announce(result := attempt.roll(modifier))
    return attempt, result


def feature_of(actor: Figure, name: str) -> Held[Feature]:
    for held in actor.kit.features:
        if name in (held.pick, held.rule.key):
            return held
    rule = actor.table.rules.find(_KINDS, name.partition(":")[0])
    assert rule, "a request's names are checked before it is played"
    raise refusal(rule, f"{actor} does not have {rule.name}.")


USE = Action(
    use,
    example={"actor": {"feats": ["trap_master"]}, "trait": "trap_master", "circumstances": ["searching"]},
)

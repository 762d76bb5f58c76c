"""What a game lets its rulesets say."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Generic, NamedTuple, TypeVar

from app.common.models import Model
from app.common.weak_cache import cached_by_last
from app.engine.effect import Target
from app.engine.random_table import RandomTable
from app.engine.rules import Circumstance, Handle, Procedure, Rule

__all__ = ["Family", "O", "Target", "Vocabulary", "kind_of"]


O = TypeVar("O", bound=Model)  # noqa: E741


class Family(NamedTuple):
    """Tags written `family:value`. The value is a rule's key, one of some words, or with neither anything."""

    text: str
    kind: str | None = None
    among: tuple[str, ...] = ()


@dataclass(frozen=True)
class Vocabulary(Generic[O]):
    options: type[O]
    """One field for each close call or optional rule, each a `Literal` or a `bool`, with a default."""
    kinds: Sequence[type[Rule]]
    handles: Sequence[Handle[Rule]]
    targets: Mapping[str, Target]
    tags: Mapping[str, str] = field(default_factory=dict)
    """The tags that the code sets, and when. A ruleset's circumstances are tags too."""
    families: Mapping[str, Family] = field(default_factory=dict)
    procedure: type[Procedure] = Procedure
    """The base of this game's procedures, if they all have a field of their own."""

    @cached_property
    def models(self) -> dict[str, type[Rule]]:
        models: list[type[Rule]] = [self.procedure, Circumstance, RandomTable, *self.kinds]
        return {kind_of(model): model for model in models}

    @cached_property
    def handle_by_id(self) -> dict[str, Handle[Rule]]:
        return {handle.id: handle for handle in self.handles}


@cached_by_last
def kind_of(model: type[Rule]) -> str:
    kind: str = model.model_fields["kind"].default
    return kind

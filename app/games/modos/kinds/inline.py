"""Things described on a sheet or in a request, because the published lists are short."""

from typing import Annotated, Any, ClassVar

from pydantic import Field

from app.common.models import Name
from app.common.names import slug
from app.engine.effect import CHOICE, Effect
from app.engine.references import Checked, Flaws
from app.engine.rules import Held, Rule
from app.engine.ruleset import Ruleset


class Inline(Checked):
    """Has a rule's `id`, `key`, `name` and `effects`, so that code treats it like a listed one."""

    id: ClassVar[str]  # of the general rule that traces cite for it

    name: Name
    """What to call it."""
    effects: Annotated[tuple[Effect, ...], Field(max_length=20)] = ()
    """What it does to the rolls and numbers of whoever has it, written as in a ruleset."""

    @property
    def key(self) -> str:
        return slug(self.name)

    def flaws(self, ruleset: Ruleset[Any]) -> Flaws:
        for index, effect in enumerate(self.effects):
            if effect.amount == CHOICE or any(CHOICE in tag for tag in effect.tags):
                yield ("effects", index), f"Only a ruleset's rule can use {CHOICE}."


def as_held(thing: Rule | Inline) -> Held[Rule]:
    if isinstance(thing, Rule):
        return Held(thing)
    return Held(Rule.model_construct(id=thing.id, kind="inline", name=thing.name, effects=thing.effects))

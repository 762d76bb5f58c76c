"""Things described on a sheet or in a request, because the published lists are short."""

from collections.abc import Iterable
from typing import Any, ClassVar, TypeVar

from app.common.errors import UnknownName
from app.common.models import Name
from app.common.names import by_name, fold, slug
from app.engine.references import Checked, Flaws
from app.engine.rules import Held, Rule
from app.engine.ruleset import Ruleset, spellings
from app.games.common.custom import OwnEffects, choice_flaws


class Inline(Checked):
    """Has a rule's `id`, `key`, `name` and `effects`, so that code treats it like a listed one."""

    id: ClassVar[str]  # of the general rule that traces cite for it

    name: Name
    """What to call it."""
    effects: OwnEffects = ()
    """What it does to the rolls and numbers of whoever has it, written as in a ruleset."""

    @property
    def key(self) -> str:
        return slug(self.name)

    def flaws(self, ruleset: Ruleset[Any]) -> Flaws:
        return choice_flaws(self.effects)


T = TypeVar("T", bound=Inline)


def own_or_listed(rules: Ruleset[Any], kind: str, name: str, owned: Iterable[T | str]) -> T | str:
    """What a request's field `kind` names: something described on the actor's sheet, or else a rule's key."""
    own = by_name(name, [one for one in owned if not isinstance(one, str)], lambda one: one.name)
    rule = rules.find((kind,), name)
    if own and (fold(own.name) == fold(name) or not (rule and fold(name) in spellings(rule))):
        return own
    if rule:
        return rule.key
    raise UnknownName(rules.no_such((kind,), name), at=f"/{kind}")


def as_held(thing: Rule | Inline) -> Held[Rule]:
    if isinstance(thing, Rule):
        return Held(thing)
    return Held(Rule.model_construct(id=thing.id, kind="inline", name=thing.name, effects=thing.effects))

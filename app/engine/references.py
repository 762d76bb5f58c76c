"""Names of rules, wherever they stand: in a request, on a sheet, or in another rule.

Mark a field `Annotated[str, Ref("weapon")]`. It is then checked against a ruleset and rewritten as the
rule's key, so that game code only ever sees `two_handed_sword`, however it was typed.
"""

from collections.abc import Iterator, Mapping
from typing import Any

from pydantic import GetJsonSchemaHandler
from pydantic_core import CoreSchema

from app.common.models import Model
from app.common.pointers import Path

Flaws = Iterator[tuple[Path, str]]


class Ref:
    """Marks a string as naming a rule of one of these kinds or, with no kind, as any rule's whole id.

    `needs` is the rule to name in the refusal when a ruleset lacks this whole part of the game.
    `bare` lets a rule that takes a choice stand without one. `acyclic` forbids a rule to reach itself.
    `synonyms` has the names to try for words that the ruleset lacks.
    """

    def __init__(
        self,
        *kinds: str,
        needs: str | None = None,
        bare: bool = False,
        acyclic: bool = False,
        synonyms: Mapping[str, str] | None = None,
    ) -> None:
        self.synonyms = synonyms or {}
        self.kinds, self.needs, self.bare, self.acyclic = kinds, needs, bare, acyclic

    def __get_pydantic_json_schema__(self, schema: CoreSchema, handler: GetJsonSchemaHandler) -> Any:
        """Tells a form which rules to offer."""
        return handler(schema) | ({"x-rule-kinds": list(self.kinds)} if self.kinds else {})


class Checked(Model):
    """A model with checks that need the ruleset. They run once the names in it are known to be good."""

    def flaws(self, ruleset: Any) -> Flaws:
        """Each thing wrong, with its path inside this model.

        A `Ruleset` is made of such models, so only a subclass can name that as the argument's type.
        """
        yield from ()

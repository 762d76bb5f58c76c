"""A game's `building`: the steps in which a character is made, and how one is rolled."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from app.common.names import hint
from app.common.pointers import Path, pointer
from app.games.common.building import BuildRoll
from app.games.defined.actions import DefinedAction
from app.games.defined.characters import Characters
from app.games.defined.checking import Mistake
from app.games.defined.entries import Entries
from app.games.defined.fields import Declarations, Declared
from app.games.defined.format import BuildStepSpec, Definition, FieldSpec, OfferSpec
from app.games.defined.offers import Items, Offer, Picks, Plain, leaves
from app.games.defined.places import title
from app.games.defined.value_types import UNKNOWN, Type

_MONEY = Declared(Type("int", least=0), int, FieldSpec(), 0)


class BuildStep(NamedTuple):
    name: str
    text: str
    offers: Sequence[Offer]


class Plan:
    def __init__(
        self,
        characters: Characters,
        declarations: Declarations,
        definition: Definition,
        actions: Sequence[DefinedAction],
        pools: Collection[tuple[str, ...]],
    ) -> None:
        self._characters, self._declarations, self._checker = characters, declarations, characters.terms.checker
        self._fields = {**characters.fields, "money": _MONEY}
        self.starting_money, spec = definition.starting_money, definition.building
        self.steps = list(self._usual(pools) if spec.steps is None else self._written(spec.steps))
        self.roll: BuildRoll | None = None
        with self._checker.at(("building", "roll")):
            if spec.roll:
                self.roll = self._roll(spec.roll, definition.actions, actions)

    def _usual(self, pools: Collection[tuple[str, ...]]) -> Iterator[BuildStep]:
        """Pools, and fields that start as others are, are the state of play."""
        characters = self._characters
        chosen = {name: one for name, one in characters.fields.items() if not one.spec.start and (name,) not in pools}
        plain = [leaf for name, one in chosen.items() for leaf in leaves(one, (name,))]

        def of(*forms: str) -> list[Offer]:
            return [Plain(characters.rule, path, one) for path, one in plain if one.type.form in forms]

        yield BuildStep("Scores", "", of("int"))
        for name, one in chosen.items():
            if Picks.fits(one) and (one.type.item or one.type).name != "condition":
                yield BuildStep(title(name), "", [Picks(name, one, ())])
        yield BuildStep("Details", "", of("text", "dice"))
        yield BuildStep("Items", "", [Items(characters, characters.belongings.kinds, (), None)])

    def _written(self, steps: Sequence[object]) -> Iterator[BuildStep]:
        names = set()
        for index, given in enumerate(steps):
            with self._checker.at(at := ("building", "steps", index)):
                spec: BuildStepSpec = self._checker.read(BuildStepSpec, given, at)
                if spec.name.lower() in names:
                    raise Mistake(f"There is a step '{spec.name}' already.")
                names.add(spec.name.lower())
                offers: list[Offer] = []
                for number, offer in enumerate(spec.offer):
                    with self._checker.at(place := (*at, "offer", number)):
                        written = {"field": offer} if isinstance(offer, str) else offer
                        offers += self._offers(self._checker.read(OfferSpec, written, place), place)
                yield BuildStep(spec.name, spec.text, offers)

    def _offers(self, spec: OfferSpec, at: Path) -> list[Offer]:
        characters, name = self._characters, spec.field
        if name == "items":
            _takes_only(spec, "from_", "without", "own")
            kinds = characters.belongings.kinds
            if spec.from_ and spec.from_ not in kinds:
                raise Mistake(f"There is no kind '{spec.from_}' to carry.{hint(spec.from_, kinds)}")
            return [Items(characters, (spec.from_,) if spec.from_ else kinds, spec.without, spec.own)]
        if name not in self._fields:
            raise Mistake(f"The sheet has no '{name}'.{hint(name, (*self._fields, 'items'))}")
        if (declared := self._fields[name]).type is UNKNOWN:
            raise Mistake
        if Picks.fits(declared):
            _takes_only(spec, "without")
            return [Picks(name, declared, spec.without)]
        if declared.type.item:
            _takes_only(spec, "label", "from_", "without", "value", "own", "new")
            source = self._declarations.listed(spec.from_) if spec.from_ else None
            return [Entries(characters, spec, declared, source, at)]
        _takes_only(spec, *([] if declared.members else ["label", "text"]))
        if spec.text is not None:
            declared = replace(declared, spec=declared.spec.but(text=spec.text))
        return [Plain(characters.rule, path, one, spec.label) for path, one in leaves(declared, (name,))]

    def _roll(self, name: str, written: Mapping[str, object], actions: Sequence[DefinedAction]) -> BuildRoll:
        action = next((one for one in actions if one.name == name), None)
        if action is None:
            raise Mistake(f"There is no action '{name}'.{hint(name, written)}" * (name not in written))
        if any(one.is_required() for one in action.request.model_fields.values()):
            raise Mistake(f"A character is rolled with an empty request, and '{name}' needs more.")
        paths = [path for key, one in self._fields.items() for path, _ in leaves(one, (key,))]
        places = {path[-1]: path for path in sorted(paths, key=len, reverse=True)}  # the outermost of a name
        pointers = {key: pointer(places[key]) for key in action.spec.outcome if key in places}
        if not pointers:
            raise Mistake(f"Nothing in the outcome of '{name}' has the name of a field of the sheet.")
        return BuildRoll(action=name, pointers=pointers)


def _takes_only(spec: OfferSpec, *keys: str) -> None:
    for key in sorted(spec.model_fields_set - {"field", *keys}):
        raise Mistake(f"'{key.rstrip('_')}' does not go with `{spec.field}`.")

"""From a ruleset's `define` to a `Game`."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial, update_wrapper
from typing import Annotated, Any, Literal, cast

from pydantic import Field

from app.common.errors import Fault, RefereeError
from app.common.models import Model
from app.common.names import hint
from app.common.pointers import pointer
from app.common.validation import read
from app.engine.action import Action
from app.engine.effect import Target
from app.engine.game import Defined, Game
from app.engine.rules import Handle, Procedure, Rule
from app.engine.ruleset import Ruleset
from app.engine.rulesets.linking import link
from app.engine.sheet import StatLine
from app.engine.status import HEALTH
from app.engine.timing import any_time, between_fights
from app.engine.trust import Trust
from app.engine.verdict import Verdict
from app.engine.vocabulary import Vocabulary
from app.games.common.actions import with_common_actions
from app.games.common.building import Recruited
from app.games.common.support import Support
from app.games.defined import building
from app.games.defined.actions import DefinedAction
from app.games.defined.belongings import OTHER
from app.games.defined.bookkeeping import adjustable, status_reader
from app.games.defined.characters import BUILT_IN, Characters
from app.games.defined.checking import Checker, Mention, Mistake, require_name
from app.games.defined.clock import Clock, PassTime, PassTimeOutcome
from app.games.defined.conditions import ConditionSet
from app.games.defined.fields import BUILT_IN_TYPES, Declarations, Declared
from app.games.defined.format import ActionSpec, Definition, Described
from app.games.defined.moves import drafts
from app.games.defined.plan import Plan
from app.games.defined.pools import PoolSet, own_fields, pool_specs
from app.games.defined.procedures import SHEET, Procedures
from app.games.defined.sheet import Condition, UnlistedEntry, Ware
from app.games.defined.value_types import BOOL, INT, TEXT, UNKNOWN, Type

EVERY_GAMES_ACTIONS = "moves adjust condition give equip sell table validate choices recruit pass_time"
_EVERY_GAMES_KINDS = ("procedure", "circumstance", "table", "npc", OTHER, *BUILT_IN_TYPES)
_ABOUT_SHEETS = Described(
    name="Sheets and time",
    text="Pools, conditions, belongings, initiative and legal characters are as this game's definition gives them.",
)


def define_game(
    game_id: str, name: str, written: Mapping[str, Any], stat_line: str, found: list[Fault]
) -> Game[Any, Any]:
    """Its mistakes are added to `found`. If there are any, the game serves only to check the rest of its ruleset."""
    checker, prefix = Checker(found), game_id.replace("-", "_")
    definition = _read(checker, written)
    declarations = Declarations(checker, prefix, definition.types, _kind_names(checker, definition))
    kinds = list(_kinds(checker, definition, declarations))
    options = _defaulted(checker, declarations.all(definition.options, ("options",), dir(Model)), "options")
    specs = pool_specs(checker, definition)
    fields = _defaulted(checker, declarations.all(definition.sheet, ("sheet",), BUILT_IN, "start"), "sheet")
    fields |= declarations.all(own_fields(specs, definition), ("pools",), BUILT_IN, "start")
    for old, new in definition.renamed.items():
        if new not in fields:
            checker.fault(("renamed", old), f"The sheet has no '{new}'.{hint(new, fields)}")
    options_type = Type("record", "options", fields={key: one.type for key, one in options.items()})
    rule: Handle[Rule] = Handle(f"{prefix}.{SHEET}", Procedure)
    characters = Characters(checker, definition, declarations, fields, options_type, rule)
    health = specs[HEALTH].field or HEALTH if HEALTH in specs else "1"
    characters.define("down", definition.down or (f"{health} <= 0" if health.split(".")[0] in fields else "false"))
    characters.define("can_act", definition.can_act or "not down")
    sheet, derived = characters.model(game_id)
    pools = PoolSet(checker, characters, specs, definition.more_pools)
    conditions = ConditionSet(characters, definition.immune_to)
    procedures = Procedures(checker, definition, prefix, declarations, conditions)
    procedures.describe(SHEET, _ABOUT_SHEETS)
    own = _actions(checker, definition, procedures, sheet)
    clock, legality = Clock(definition, procedures), building.Legality(characters, definition)
    plan = Plan(characters, declarations, definition, own, [one.path for one in pools.fixed])
    line: Any = StatLine
    game = Game(
        id=game_id,
        name=name,
        sheet=sheet,
        complete=pools.completing(derived, list(derived.__dataclass_fields__)),
        vocabulary=Vocabulary(
            options=declarations.model("options", Model, {k: v.as_field() for k, v in options.items()}, "Options."),
            kinds=[*kinds, declarations.model("npc", line[sheet], {}, StatLine.__doc__ or "")],
            handles=[Handle(one["id"], Procedure) for one in procedures.rules],
            targets={
                key: Target(f"The derived {key}.")
                for key, one in characters.derived.items()
                if one.type in (INT, UNKNOWN)
            },
        ),
        actions=[],
        fight=clock.fight,
        violations=legality.violations,
        unearned=partial(building.unearned, characters, definition.starting_money),
        status=status_reader(characters, pools, definition.stats),
    )
    example = definition.example
    actions = [
        *(one.action(example) for one in own),
        *_standard(game, declarations, legality, clock, plan, example, stat_line),
    ]
    support: Support[Any] = Support(
        game=replace(game, actions=actions),
        pools=adjustable(pools, procedures),
        conditions=conditions.support,
        inventory=characters.belongings.inventory,
        moves=partial(drafts, own),
        require_able=characters.require_able,
        example=example | {"money": 10, "items": [{"name": "sword", "equipped": True}]},
    )
    checks = partial(_check_against, game, checker.mentions, example, actions[: len(own)], definition)
    return replace(with_common_actions(support), defined=Defined(written, procedures.rules, checks, definition.renamed))


def _read(checker: Checker, written: Mapping[str, Any]) -> Definition:
    """Without the parts that are wrong, so that the mistakes in the rest are found too."""
    before = len(checker.found)
    with suppress(Mistake):
        return checker.read(Definition, written, ())  # type: ignore[no-any-return]
    wrong = {fault.pointer.split("/")[2] for fault in checker.found[before:]}
    rest = {key: value for key, value in written.items() if key in Definition.model_fields.keys() - wrong}
    with suppress(RefereeError):
        return read(Definition, {"pools": {HEALTH: {}}} | rest)
    return Definition.model_construct(pools={HEALTH: {}})  # type: ignore[dict-item]


def _kind_names(checker: Checker, definition: Definition) -> list[str]:
    names = ["condition"]
    for name in definition.kinds:
        with checker.at(("kinds", name)):
            require_name(name, _EVERY_GAMES_KINDS)
            names.append(name)
    for index, name in enumerate(definition.carried):
        if name not in names[1:] or name == "condition":
            checker.fault(("carried", index), f"There is no kind '{name}' to carry.{hint(name, definition.kinds)}")
    return list(dict.fromkeys(names))


def _kinds(checker: Checker, definition: Definition, declarations: Declarations) -> Iterator[type[Rule]]:
    for name in definition.types:
        with checker.at(("types", name)):
            declarations.named(name)
    inline = {}
    for name, kind in declarations.kinds.items():
        base: type[Rule] = Condition if name == "condition" else Ware if name in definition.carried else Rule
        taken = (*base.model_fields, *dir(base), "count", "equipped", "op")
        own = declarations.all(definition.kinds.get(name, {}), ("kinds", name), taken)
        built_in = {Condition: {"helpless": BOOL}, Ware: {"price": INT, "slot": TEXT, "count": INT, "equipped": BOOL}}
        kind.fields.update({key: one.type for key, one in own.items()} | built_in.get(base, {}))
        fields = {key: one.as_field() for key, one in own.items()}
        yield declarations.model(f"{name}_rule", base, {"kind": (Literal[name], Field(name))} | fields, f"A {name}.")
        if base is not Condition:
            stated = {key: one.as_field(Trust.UNTRUSTED) for key, one in own.items()}
            text = f"An entry of the kind `{name}` that the ruleset does not list."
            inline[name] = declarations.model(name, UnlistedEntry, stated, text)
    declarations.inline_models = inline


def _defaulted(checker: Checker, fields: dict[str, Declared], section: str) -> dict[str, Declared]:
    """So that an empty sheet is one, and a ruleset need set no option."""
    for name, one in fields.items():
        if one.default is ...:
            checker.fault((section, name), "This needs a `default`, or else `optional: true`.")
            fields[name] = replace(one, default=None)
        elif section == "options" and not (one.type.is_scalar or one.type is UNKNOWN):
            checker.fault((section, name), "An option is a number, true or false, or a word.")
    return fields


def _actions(checker: Checker, definition: Definition, procedures: Procedures, sheet: type) -> list[DefinedAction]:
    for name in definition.procedures:
        with suppress(Mistake):
            procedures.procedure(name)
    actions = []
    for name, given in definition.actions.items():
        with checker.at(("actions", name)):
            require_name(name, (*EVERY_GAMES_ACTIONS.split(), SHEET, "fight"))
            if name.endswith("_odds"):
                raise Mistake("The odds of an action have the name that ends in _odds. Choose another.")
            actions.append(DefinedAction(name, checker.read(ActionSpec, given, ("actions", name)), procedures, sheet))
    return actions


def _standard(
    game: Game[Any, Any],
    declarations: Declarations,
    legality: building.Legality,
    clock: Clock,
    plan: Plan,
    example: Any,
    stat_line: str,
) -> list[Action]:
    def bound(rule: Callable[..., Any], *first: object) -> Any:
        return update_wrapper(partial(rule, *first), rule)

    def taking(request: Any) -> Any:
        return request[game.sheet]

    with_sheet = {"sheet": Annotated[game.sheet, Field(description="With its current and derived values filled in.")]}
    judged = declarations.report_of("validate_outcome", Verdict, with_sheet, Verdict.__doc__ or "")
    made = declarations.report_of("recruit_outcome", Recruited, with_sheet, "The individual.")
    quiet: dict[str, Any] = {"rolls": False, "timing": any_time}
    return [
        Action(
            clock.pass_time,
            {"actors": [example], "rounds": 1},
            rolls=clock.rolls,
            takes=taking(PassTime),
            gives=PassTimeOutcome,
            timing=between_fights,
        ),
        Action(
            bound(building.validate, legality, judged),
            {"sheet": example},
            takes=taking(building.Validate),
            gives=judged,
            **quiet,
        ),
        Action(
            bound(building.choices, game, legality, plan),
            {},
            takes=taking(building.Choices),
            **quiet,
        ),
        Action(bound(building.recruit, game, made), {"npc": stat_line}, gives=made, **quiet),
    ]


def _check_against(
    game: Game[Any, Any],
    mentions: list[Mention],
    example: Mapping[str, Any],
    actions: list[Action],
    definition: Definition,
    ruleset: Ruleset[Any],
) -> Iterator[Fault]:
    """What a definition says that only a ruleset can bear out."""
    for kind, name, at in dict.fromkeys(mentions):
        if not ruleset.find((kind,), name):
            yield Fault(pointer=pointer(("define", *at)), detail=ruleset.no_such((kind,), name))
    assert game.status
    for key, what, given in (("sheet", "A sheet with only its defaults", {}), ("example", "The example", example)):
        try:
            game.status(ruleset, game.complete(ruleset, link(read(game.sheet, given), ruleset)))
        except RefereeError as error:
            yield Fault(pointer=f"/define/{key}", detail=f"{what} cannot be played. {error.detail}")
            return
    for action in (one for one in actions if "example" in cast(dict[str, Any], definition.actions[one.name])):
        try:
            link(read(action.request, action.example), ruleset)
        except RefereeError as error:
            yield Fault(pointer=f"/define/actions/{action.name}/example", detail=error.detail)

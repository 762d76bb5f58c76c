"""What a ruleset writes under `define`. Each part is read by itself, so that one mistake does not hide the next."""

from typing import Annotated, Literal, Self, TypeVar

from pydantic import BeforeValidator, Field, JsonValue, SkipValidation, StrictBool, model_validator

from app.common.models import AnyCase, Large, Model, Name, Positive, Prose, Several, Signed
from app.engine.rules import Origin
from app.games.common.drafts import Kind

T = TypeVar("T")
Named = Annotated[dict[str, SkipValidation[T]], Field(max_length=100)]


def _as_text(given: object) -> object:
    return str(given).lower() if isinstance(given, int) else given


Expression = Annotated[str, Field(min_length=1, max_length=500), BeforeValidator(_as_text, str | int | bool)]
Template = Annotated[str, Field(min_length=1, max_length=500, pattern=r"^[^\x00-\x1f\x7f]*$")]


class FieldSpec(Model):
    """A field of a sheet, a catalogue, a request or an outcome."""

    type: Name | None = None
    """`int`, `bool`, `text`, `dice`, or a name from `types` or `kinds`. Default: as the other keys imply."""
    among: Annotated[Several[Name], Field(min_length=1)] | None = None
    """It is one of these words."""
    list_of: "SkipValidation[FieldGiven | None]" = None
    """It is a list of these."""
    map_of: "SkipValidation[FieldGiven | None]" = None
    """It has one of these under each of some free names."""
    fields: "Named[FieldGiven] | None" = None
    """It is a record with these fields."""
    default: JsonValue = None
    """What it is if it is left out."""
    optional: StrictBool = False
    """It can be left out, with no default. `given()` tells."""
    min: Signed | None = None
    """For a number. A change stops there."""
    max: Signed | None = None
    """For a number. A change stops there."""
    text: Prose = ""
    """What it means."""
    start: Expression | None = None
    """On a sheet: what it is if it is left out, worked out from the fields above it."""
    from_: Expression | None = Field(None, alias="from")
    """For an input: a list to pick it from by name, such as `attacker.attacks`. Default: the first."""
    trusted: StrictBool | None = None
    """For an input: whether a player in a strict campaign may state it. Default: only a word, or one with `from`."""
    shown: Literal["always", "never"] | None = None
    """For an outcome: whether a player reads it if someone in the call is hidden. Default: unless that one acts."""


FieldGiven = FieldSpec | Name | StrictBool | Signed
Fields = Named[FieldGiven]
FieldSpec.model_rebuild()

VERBS = (
    *("require", "let", "roll", "change", "do", "then", "each", "repeat", "append", "stop"),
    *("add_condition", "remove_condition", "gain", "use_up", "wait"),
)
_GOES_WITH = {
    "refusal": ("require",),
    "as_": ("roll", "each", "repeat"),
    "plus": ("roll",),
    "times": ("roll",),
    "for_": ("roll",),
    "with_": ("do",),
    "else_": ("then",),
    "steps": ("each", "repeat"),
    "rounds": ("add_condition",),
    "count": ("gain", "use_up"),
}
_NEEDS = {"require": ("refusal",), "roll": ("as_",), "each": ("as_", "steps"), "repeat": ("steps",), "else_": ("if_",)}


def _none_cut_off(given: object) -> object:
    """In braces, YAML ends a value at a comma, and takes the rest for a key with no value."""
    for key in (key for key, value in given.items() if value is None) if isinstance(given, dict) else ():
        raise ValueError(f"'{str(key)[:50]}' has no value. If it follows a comma in a value, put all of that in quotes")
    return given


Assignments = Annotated[dict[str, Expression], Field(min_length=1, max_length=50), BeforeValidator(_none_cut_off)]


class Step(Model):
    """One thing that happens. It has one verb, or only `trace` or `say`."""

    if_: Expression | None = Field(None, alias="if")
    """The step happens only if this holds."""
    require: Expression | None = None
    """Refuse the call unless this holds. It comes before any roll."""
    refusal: Template | None = None
    """Why it is refused."""
    let: Assignments | None = None
    """Names, and their new values, in order."""
    roll: Expression | None = None
    """Dice notation, in which `{an expression}` stands for a number or dice. Or an expression that is dice."""
    as_: Name | None = Field(None, alias="as")
    """The name for the roll's total, for each item, or for the count from 1."""
    plus: Expression | None = None
    """Added to the roll."""
    times: Expression | None = None
    """Roll so many times, and keep a list of the totals."""
    for_: Name | None = Field(None, alias="for")
    """What the roll is for, in a word or two. Default: its name."""
    change: Assignments | None = None
    """Fields of sheets, such as `target.hp`, and their new values, in order."""
    do: Name | None = None
    """Carry out one of `procedures`."""
    with_: Assignments | None = Field(None, alias="with")
    """What it takes. Default: the values that have the same names here."""
    then: "Steps | None" = None
    """Steps, for when `if` holds."""
    else_: "Steps | None" = Field(None, alias="else")
    """Steps, for when it does not."""
    each: Expression | None = None
    """Do `steps` for each item of this list."""
    repeat: Expression | None = None
    """Do `steps` so many times, at most 100."""
    steps: "Steps | None" = None
    """What is done each time."""
    append: Expression | None = None
    """Add a record to this list, in the outcome or on a sheet, from the values that have its fields' names."""
    stop: Literal[True] | None = None
    """End the action or the procedure here."""
    add_condition: Template | None = None
    """The name of a condition that `who` comes under."""
    rounds: Expression | None = None
    """How long it lasts. Default: as its rule says."""
    remove_condition: Template | None = None
    """The name of a condition that ends for `who`."""
    gain: Template | None = None
    """The name of an item that `who` gets."""
    use_up: Template | None = None
    """The name of an item that `who` loses. Without it the call is refused."""
    count: Expression | None = None
    """How many. Default: 1."""
    wait: Expression | None = None
    """So many rounds come off the durations of `who`, as for a rest."""
    who: Expression | None = None
    """Who rolls, or whom the step is about. Default: the first role, or the first actor that a procedure takes."""
    trace: Template | None = None
    """A line for the trace, written after the step."""
    say: Template | None = None
    """A sentence for the summary, written after the step."""
    rule: Expression | None = None
    """What to cite: another action or procedure, or an entry of a catalogue. Default: the one that it is in."""

    @property
    def verb(self) -> str | None:
        return next((verb for verb in VERBS if getattr(self, verb) is not None), None)

    @model_validator(mode="before")
    @classmethod
    def _is_whole(cls, given: object) -> object:
        return _none_cut_off(given)

    @model_validator(mode="after")
    def _is_one_step(self) -> Self:
        given = {name for name, value in vars(self).items() if value is not None}
        if len(verbs := given.intersection(VERBS)) > 1:
            raise ValueError(f"A step has one verb, and this has {' and '.join(sorted(verbs))}")
        if not (verbs or self.trace or self.say):
            raise ValueError(f"A step needs one of: {', '.join(VERBS)}, trace, say")
        for name in sorted(given):
            if name in _GOES_WITH and verbs.isdisjoint(_GOES_WITH[name]):
                raise ValueError(f"'{name.rstrip('_')}' goes with {' or '.join(_GOES_WITH[name])}")
            for other in sorted(set(_NEEDS.get(name, ())) - given):
                raise ValueError(f"'{name.rstrip('_')}' needs '{other.rstrip('_')}'")
        return self


Steps = Annotated[list[SkipValidation[Step]], Field(max_length=200)]
Step.model_rebuild()


class Described(Model):
    """It becomes a rule of kind `procedure`, which its steps cite."""

    name: Name | None = None
    """What players call it."""
    text: Prose = ""
    """The rule, in plain words."""
    origin: Annotated[Origin, AnyCase] | None = None
    """Default: the ruleset's."""
    assumed: Several[Prose] = ()
    """The parts of it that no source settles, and what is done about each."""


class ProcedureSpec(Described):
    """Steps that several actions share."""

    takes: Fields = Field(default_factory=dict)
    """What it is given. The type `actor` is a character."""
    gives: Fields = Field(default_factory=dict)
    """What it leaves behind, under these names."""
    steps: Steps = Field(default_factory=list)
    """What it does. With none, it is only a rule to cite."""


RoleWord = Literal["acts", "pays", "target", "targets", "optional target", "optional targets"]


class ActionSpec(Described):
    """Something that a caller can ask for. It gets a route, odds and moves."""

    roles: Annotated[dict[str, RoleWord], Field(max_length=10)] = Field(default_factory=dict)
    """The characters in a request, and the part that each plays. `targets` is a list."""
    inputs: Fields = Field(default_factory=dict)
    """The request's other fields."""
    outcome: Fields = Field(default_factory=dict)
    """The answer's fields. Each has the last value that was given to its name."""
    steps: Steps
    """What it does."""
    move: Kind | Literal[False] = "other"
    """The kind of its moves, or false if it is not offered."""
    moves_by: Several[Name] = ()
    """Inputs for each of whose values there is a move. Default: the first one that must be picked."""
    turn: Literal["action", "free", "any", "never"] = "action"
    """In a strict fight: once a turn, freely on one's turn, at any time, or not at all."""
    even_if_unable: StrictBool = False
    """A character who cannot act may still do it."""
    gm_only: StrictBool = False
    """A strict campaign refuses it from a player."""
    example: dict[str, JsonValue] | None = None
    """A request that works, for the contract and the playground."""


class PoolSpec(Model):
    """Something that is used up, which `adjust` can change."""

    name: Name | None = None
    """What the game calls it."""
    field: Name | None = None
    """The number on the sheet that holds it. Default: a new one with the pool's id, which starts full."""
    max: Expression | None = None
    """What it holds when full. Default: it has no limit."""
    harm: Name | None = None
    """A procedure that takes an actor and a number, in place of subtracting it."""
    restore: Name | None = None
    """A procedure that takes an actor and a number, in place of adding it."""


class Requirement(Model):
    """Something that holds of a legal new character."""

    require: Expression
    """What must hold."""
    refusal: Template
    """What is wrong if it does not."""


class OfferSpec(Model):
    """A field of the sheet, as a character builder offers it."""

    field: Name
    """One of the sheet's, or `items` or `money`."""
    label: Name | None = None
    """What to call it. Default: its name."""
    text: Prose | None = None
    """For a plain field, what to say of it. Default: the field's own."""
    from_: Name | None = Field(None, alias="from")
    """For `items`, a map or a list of named records: the catalogue, or the type of words, that has an option each."""
    without: Several[Name] = ()
    """Entries of the catalogue that are not offered."""
    value: JsonValue = None
    """What such an option puts there. Numbers and tests in it are expressions, and text has `{holes}`."""
    own: Name | None = None
    """For `items`, a map or a list of named records: the name of an option with which a player adds their own."""
    new: JsonValue = None
    """What that option puts in the map or the list, as it is written and with no name."""


class BuildStepSpec(Model):
    """One group of `choices`."""

    name: Name
    """What to call it."""
    text: Prose = ""
    """What to know before choosing."""
    offer: Annotated[list[SkipValidation[OfferSpec | Name]], Field(min_length=1, max_length=50)]
    """Its fields. A name alone will do."""


class BuildingSpec(Model):
    """How a character is made."""

    roll: Name | None = None
    """An action that needs nothing, whose outcome has fields with the names of the sheet's."""
    steps: Annotated[list[SkipValidation[BuildStepSpec]], Field(max_length=20)] | None = None
    """In order. Default: the sheet's numbers, its catalogues, its text, and what can be carried."""


class Definition(Model):
    """A game."""

    options: Fields = Field(default_factory=dict)
    """What a house ruleset can set, and expressions read as `options.name`."""
    types: Fields = Field(default_factory=dict)
    """Names for types that are used more than once."""
    kinds: Annotated[dict[str, Fields], Field(max_length=20)] = Field(default_factory=dict)
    """Catalogues, and the fields of their entries. `condition` is always one."""
    carried: Several[Name] = ()
    """The kinds that can be among a character's `items`."""
    sheet: Fields = Field(default_factory=dict)
    """A character's fields."""
    renamed: Annotated[dict[str, Name], Field(max_length=100)] = Field(default_factory=dict)
    """The sheet's fields that earlier versions called otherwise, by their old names."""
    derived: Named[Expression] = Field(default_factory=dict)
    """What follows from them. Effects can act on each that is a number."""
    pools: Named[PoolSpec]
    """By id. One is `health`."""
    more_pools: Name | None = None
    """A map on the sheet whose entries, each with `current` and `max`, are pools too."""
    stats: Several[Name] | None = None
    """The fields and derived values that a status shows. Default: every number that is no pool."""
    down: Expression | None = None
    """Whether a character is out of the fight. Default: its health is 0 or less."""
    can_act: Expression | None = None
    """Default: it is not down. A condition that is `helpless` stops it too."""
    immune_to: Expression | None = None
    """A list of the conditions that a character cannot come under."""
    legal: Several[SkipValidation[Requirement]] = ()
    """What `validate` checks."""
    advised: Several[SkipValidation[Requirement]] = ()
    """What `validate` only warns of."""
    building: BuildingSpec = BuildingSpec()
    """What `choices` offers."""
    starting_money: Large | None = None
    """The most that a player's new character is worth in a strict campaign. Default: as the richest playable one."""
    round_seconds: Positive = 6
    """How long a round is."""
    initiative: Expression | None = None
    """A roll, in the sheet's terms, or a procedure that takes an actor and gives numbers. Default: joining order."""
    each_round: Name | None = None
    """A procedure that takes an actor, for each round that passes."""
    after_fight: Name | None = None
    """A procedure that takes an actor, for when its fight is over."""
    procedures: Named[ProcedureSpec] = Field(default_factory=dict)
    """By name."""
    actions: Annotated[Named[ActionSpec], Field(max_length=50)] = Field(default_factory=dict)
    """By name."""
    example: dict[str, JsonValue] = Field(default_factory=dict)
    """A sheet for the examples in the contract and the playground."""

"""Casting a spell, a prayer or a song."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from app.common.errors import Invalid, UnknownName
from app.common.models import Count, Name, Positive, Report, Several, Signed
from app.common.names import by_name, hint
from app.engine.action import Action, Call, Public, Secret
from app.engine.actors import Acting, Targeted
from app.engine.effects import Tags
from app.engine.fields import Notation
from app.engine.mechanics.spends import refuse_unaffordable
from app.engine.references import Flaws
from app.engine.table import refusal
from app.engine.trust import Trusted, Untrusted
from app.games.quest.mechanics.ability import require_able
from app.games.quest.mechanics.books import casting_of, require_known, require_open
from app.games.quest.mechanics.casting import Raised, raise_power, refuse_without_power
from app.games.quest.mechanics.checks import roll, saves
from app.games.quest.mechanics.conditions import inflict, relieve
from app.games.quest.mechanics.creature import Circumstances, Creature, creatures
from app.games.quest.mechanics.dice import D6
from app.games.quest.mechanics.harm import Hurt, announce_hurt, count_kill, require_for_harm, suffer
from app.games.quest.mechanics.healing import restore
from app.games.quest.mechanics.spends import PURSES
from app.games.quest.mechanics.tables import TableRoll
from app.games.quest.mechanics.triggers import require_for, take_tests, triggered
from app.games.quest.rules import handles
from app.games.quest.rules.kinds.conditions import Condition
from app.games.quest.rules.kinds.magic import Casting, Harm, Spell
from app.games.quest.sheet import Face, QuestSheet, QuestTable


class Cast(Call):
    """One attempt at magic. Give a `spell`, or a `difficulty`, or both for a prepared spell that has none."""

    caster: Acting[QuestSheet]
    """Who casts. Their career decides the method."""
    spell: Trusted[Annotated[Name, Field(json_schema_extra={"x-rule-kinds": ["spell"]})] | None] = None
    """A spell of the ruleset, or one that is prepared on the caster's sheet."""
    difficulty: Untrusted[Count | None] = None
    """The spell's difficulty."""
    damage: Untrusted[Harm | None] = None
    """With `difficulty`: what it does to each target."""
    healing: Untrusted[Notation | None] = None
    """With `difficulty`: the Wounds that it restores to each target."""
    targets: Several[Targeted[QuestSheet]] = ()
    """Those it is cast on."""
    power_die: Untrusted[Face | None] = None
    """This turn's power die, if the caster's sheet lacks it. Default: it is rolled."""
    spells_per_turn: Untrusted[Positive | None] = None
    """How many attempts a turn the caster's level allows. Default: the method's limit."""
    modifier: Untrusted[Signed] = 0
    """Added to the casting roll."""
    circumstances: Untrusted[Circumstances] = ()
    """Stated facts."""

    @model_validator(mode="after")
    def _one_spell(self) -> Self:
        if self.spell is None and self.difficulty is None:
            raise ValueError("Give a spell or a difficulty")
        has_effect = self.damage or self.healing is not None
        if has_effect and (self.difficulty is None or not self.targets):
            raise ValueError("'damage' and 'healing' go with difficulty and targets")
        return self


class CastTarget(Report):
    """What the spell did to one target."""

    actor: str
    """The request's name for the target."""
    resisted: bool
    """Whether Magic Resistance kept it off."""
    damage: int
    """The damage taken."""
    healed: Secret[int]
    """Wounds regained."""
    felled: Secret[bool]
    """Whether it took the target to 0 Wounds."""
    results: Secret[list[TableRoll]]
    """The rolls of flaws such as Fear of Magic."""


class CastOutcome(Report):
    """Whether the magic worked, and on whom."""

    success: Public[bool]
    """Whether it was cast. A target may still resist."""
    total: int
    """The die and the power put with it. For a method with no roll, the power."""
    difficulty: Secret[int]
    """After fear of the targets, and their size."""
    cost: int
    """Power points spent."""
    power_die: int
    """This turn's power die."""
    resisted: int
    """How many targets resisted."""
    damage: Public[int]
    """The damage to all targets together."""
    healed: Secret[int]
    """The Wounds regained by all targets together."""
    targets: list[CastTarget]
    """One entry for each target, or none if the casting failed."""


def cast(request: Cast, table: QuestTable) -> CastOutcome:
    """Cast by the method of the caster's career, or of a monster's sheet.

    Dice: the power die, if it is not known; a test that a stated circumstance calls for; the casting die, except for
    hedge magic; then for each target Magic Resistance, fear of magic, Ignore Blow, damage and healing, each only if it
    applies.
    """
    caster = Creature(table.seat(request.caster), request.circumstances)
    targets = creatures(table, request.targets, request.circumstances, bystander=True)
    method = _method(caster, request)
    tags = ("spell", "arcane") if method.arcane else ("spell",)
    require_able(caster, "cast", tags, calm=True)
    caster.refuse_if_forbidden("cast", "cast", tags)
    refuse_unaffordable(table, PURSES)
    spell = _spell(caster, request)
    if len(targets) > (spell.most_targets or len(targets)):
        raise refusal(spell, f"{spell.name} takes no more targets than {spell.most_targets}.")
    for target in targets:
        _require(target, spell, tags)
    caster.note_circumstances()
    difficulty = _difficulty(caster, method, spell.difficulty, targets, tags)
    power_die = _power_die(caster, method, request.power_die, difficulty)

    caster.seat.change(
        handles.TURN, f"Power die: {power_die}", power_die=power_die, spells_cast=caster.sheet.spells_cast + 1
    )
    if method.sustained_as:
        relieve(caster, method.sustained_as, method)
    if request.modifier:
        caster.seat.note(method, f"Modifier {request.modifier:+}")
    success, total, cost = Raised(False, 0)
    if all(result.success for result in take_tests(caster)):
        success, total, cost = raise_power(caster, method, power_die, difficulty, request.modifier, tags)
    caster.seat.note(method, f"{'Cast' if success else 'Fails'} with {total}")
    table.say(f"{caster} {'casts' if success else 'fails to cast'} {spell.name}, with {total}.")
    if success and method.sustained_as:
        inflict(caster, method.sustained_as)
    landed = []
    for number, target in enumerate(targets if success else (), 1):
        with table.step(f"target{number}"):
            landed.append(_land(caster, target, spell, tags))
    return CastOutcome(
        success=success,
        total=total,
        difficulty=difficulty,
        cost=cost,
        power_die=power_die,
        resisted=sum(one.resisted for one in landed),
        damage=sum(one.damage for one in landed),
        healed=sum(one.healed for one in landed if one.healed is not None),
        targets=landed,
    )


def _method(caster: Creature, request: Cast) -> Casting:
    if not (method := casting_of(caster.table.rules, caster.sheet, caster.traits.build)):
        raise refusal(handles.BOOKS, f"{caster} has no career that uses magic, and no `casting` on the sheet.")
    limit = request.spells_per_turn or method.spells_per_turn
    if limit and caster.sheet.spells_cast >= limit:
        raise refusal(method, f"{caster} has made all of this turn's attempts to cast: {limit}.")
    if request.modifier and method.method == "pay":
        raise refusal(method, f"{method.name} has no roll for a modifier to change.")
    return method


def _spell(caster: Creature, request: Cast) -> Spell:
    """One that the ruleset lacks is made of the request's numbers, or else of the sheet's."""
    rules, name = caster.table.rules, request.spell
    if isinstance(listed := rules.find(("spell",), name or ""), Spell):
        if request.difficulty is not None:
            raise Invalid(f"Give exactly one of spell and difficulty: {listed.name} has its own.", at="/difficulty")
        require_known(caster.seat, caster.traits.build, listed)
        caster.seat.note(listed, f"{listed.name}: difficulty {listed.difficulty}")
        return listed
    own = by_name(name, caster.sheet.spells, lambda one: one.name) if name else None
    if name and not own:
        near = hint(name, (one.name for one in caster.sheet.spells))
        raise UnknownName(f"{rules.no_such(('spell',), name)}{near}", at="/spell")
    numbers = own if own and request.difficulty is None else request
    if numbers.difficulty is None:
        raise Invalid(f"{name} has no difficulty on the sheet or in the ruleset. Give one.", at="/difficulty")
    if own:
        require_open(caster.seat, caster.traits.build, own.name, own.book)
    return Spell.model_construct(
        id=handles.WOUNDS.id,
        name=own.name if own else "the spell",
        book="",
        difficulty=numbers.difficulty,
        damage=numbers.damage,
        healing=numbers.healing,
    )


def _require(target: Creature, spell: Spell, tags: Tags) -> None:
    if spell.damage:
        require_for_harm(target, spell.damage)
    if spell.healing is not None:
        target.require("wounds")
    if "arcane" in tags:
        require_for(target, "arcane_spell", tags)


def _difficulty(caster: Creature, method: Casting, base: int, targets: list[Creature], tags: Tags) -> int:
    """The hardest target sets it."""
    caster.seat.note(method, f"Difficulty {base}")
    against = [
        target.adjust(caster.adjust(base, "spell_difficulty", {*tags, *target.as_foe}), "difficulty_against", tags)
        for target in targets
    ]
    return max(0, max(against) if against else caster.adjust(base, "spell_difficulty", tags))


def _power_die(caster: Creature, method: Casting, given: int | None, difficulty: int) -> int:
    known = caster.sheet.power_die or given
    if given and given != known:
        raise refusal(handles.TURN, f"This turn's power die is {known}. Use pass_time to start another turn.")
    refuse_without_power(caster, method, known or D6.sides, difficulty)
    return known or caster.table.roll(D6, "power die")


def _land(caster: Creature, target: Creature, spell: Spell, tags: Tags) -> CastTarget:
    table, arcane = caster.table, "arcane" in tags
    resisted = arcane and saves(target, "magic_resistance", tags) is not None
    results = [attempt.roll() for attempt in triggered(target, "arcane_spell", tags)] if arcane else []
    hurt, healed = Hurt(), 0
    if resisted:
        table.say(f"{target} resists.")
    if spell.damage and not resisted:
        hurt = suffer(target, spell.damage, {*tags, "magical"}, caster)
        announce_hurt(target, hurt)
        if hurt.felled:
            count_kill(caster, target)
    if spell.healing is not None and not resisted:
        amount = roll(caster, spell.healing, "healing", tags=tags).total
        healed = restore(target, amount, spell)
        table.say(f"{target} regains {healed} Wounds.")
    if spell.impose and not (resisted or target.down):
        inflict(target, spell.impose, spell.turns)
        table.say(f"{target} is now: {table.rules.get(Condition, spell.impose.partition(':')[0]).name}.")
    role = target.seat.role
    return CastTarget(
        actor=role, resisted=resisted, damage=hurt.damage, healed=healed, felled=hurt.felled, results=results
    )


def _stated_faces(request: Cast, table: QuestTable) -> Flaws:
    if request.power_die not in (None, table.seat(request.caster).sheet.power_die):
        yield ("power_die",), "the power die"


ACTION = Action(
    cast,
    example={
        "caster": {"career": "colour_wizard:fire", "stored_power": 4},
        "difficulty": 8,
        "power_die": 3,
        "damage": {"roll": "2d6"},
        "targets": ["npc:daemonette"],
    },
    stated_faces=_stated_faces,
)

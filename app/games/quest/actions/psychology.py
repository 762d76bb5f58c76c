"""Fear, Terror and Greater Daemons."""

from typing import Annotated, NamedTuple

from pydantic import Field

from app.common.models import Report, Signed
from app.engine.action import Action, Call, Public, Secret
from app.engine.actors import Acting, Targeted
from app.engine.effects import Active, Tags
from app.engine.mechanics.spends import refuse_unaffordable
from app.engine.rules import Held
from app.engine.timing import any_time
from app.engine.trust import Untrusted
from app.games.quest.mechanics.ability import is_aware, require_aware, require_standing
from app.games.quest.mechanics.checks import roll
from app.games.quest.mechanics.conditions import inflict
from app.games.quest.mechanics.creature import Circumstances, Creature, creatures
from app.games.quest.mechanics.dice import D6
from app.games.quest.mechanics.spends import PURSES
from app.games.quest.mechanics.triggers import require_for, triggered
from app.games.quest.rules import handles
from app.games.quest.rules.kinds.monsters import Ability, Dread
from app.games.quest.sheet import QuestSheet, QuestTable


class Psychology(Call):
    """Some warriors meet one type of monster."""

    actors: Annotated[tuple[Acting[QuestSheet], ...], Field(min_length=1, max_length=49)]
    """The warriors on the board section."""
    monster: Targeted[QuestSheet]
    """One monster of the type."""
    modifier: Untrusted[Signed] = 0
    """Added to every test."""
    circumstances: Untrusted[Circumstances] = ()
    """Stated facts."""


class Nerve(Report):
    """How one warrior takes it."""

    actor: str
    """The request's name for the warrior."""
    success: bool
    """Whether they are unafraid."""
    total: int | None
    """Their test. Null if they took none."""
    condition: str | None
    """What they are left under, such as `afraid:minotaur`."""


class PsychologyOutcome(Report):
    """Who kept their nerve."""

    success: Public[bool]
    """Whether everyone did."""
    failures: int
    """How many did not."""
    total: int | None
    """The first warrior's test. Null if they took none."""
    difficulty: Secret[int]
    """The monster's value, which a test must be above. Null if it forces no test."""
    actors: list[Nerve]
    """One entry for each warrior, in the request's order."""


class _Test(NamedTuple):
    ability: Held[Ability]
    dread: Dread
    value: int


def psychology(request: Psychology, table: QuestTable) -> PsychologyOutcome:
    """Test a party against a monster's Fear, Terror or Greater Daemon value, and roll for phobias.

    Dice: a d6 for each warrior who must test or has a phobia of it, inspiring warriors first. Those who have already
    faced this type in this combat keep their result.
    """
    party = creatures(table, request.actors, request.circumstances)
    monster = Creature(table.seat(request.monster), request.circumstances, bystander=True)
    refuse_unaffordable(table, PURSES)
    require_standing(monster, "frighten anyone")
    require_aware(next(filter(is_aware, party), party[0]), "take a test")
    test = _worst_test(monster)
    tags = monster.as_foe | ({f"dread:{test.ability.rule.key}"} if test else set())
    for warrior in party:
        require_for(warrior, "failed_psychology", tags)
    party[0].note_circumstances()
    nerves: dict[Creature, Nerve] = {}
    inspiration: list[tuple[int, Active]] = []
    for warrior in sorted(party, key=lambda one: not one.traits.effects.acts_on("allies_psychology")):
        if not is_aware(warrior):
            warrior.seat.note(handles.PSYCHOLOGY, "Is aware of nothing, and takes no test")
            nerves[warrior] = Nerve(actor=warrior.seat.role, success=True, total=None, condition=None)
            continue
        best = max(inspiration, key=lambda offer: offer[0], default=None)
        nerves[warrior] = nerve = _earlier(warrior, monster) or _face(
            warrior, monster, test, request.modifier, best, tags
        )
        if nerve.success:
            inspiration += [
                (warrior.traits.size(one), one) for one in warrior.traits.each("add", "allies_psychology", tags)
            ]
    shaken = [str(warrior) for warrior in party if not nerves[warrior].success]
    table.say(f"{monster} frightens {', '.join(shaken)}." if shaken else f"{monster} frightens nobody.")
    return PsychologyOutcome(
        success=not shaken,
        failures=len(shaken),
        total=nerves[party[0]].total,
        difficulty=test.value if test else None,
        actors=[nerves[warrior] for warrior in party],
    )


def _worst_test(monster: Creature) -> _Test | None:
    abilities = monster.table.rules.held(Ability, monster.sheet.abilities)
    tests = [_Test(one, one.rule.dread, int(one.choice or 0)) for one in abilities if one.rule.dread]
    test = max(tests, key=lambda one: one.value, default=None)
    if test:
        monster.seat.note(test.ability.rule, f"{test.ability.name}: a test must be above {test.value}")
    return test


def _earlier(warrior: Creature, monster: Creature) -> Nerve | None:
    table = warrior.table
    steady, afraid = table.rule(handles.STEADY).key, table.rule(handles.AFRAID).key
    dreads = [one.rule.dread for one in table.rules.held(Ability, monster.sheet.abilities) if one.rule.dread]
    for key in (*(key for one in dreads for key in (one.failed, one.milder) if key), afraid, steady):
        if warrior.sheet.under(condition := monster.mark(key)):
            warrior.seat.note(handles.PSYCHOLOGY, "Has already faced this type of monster in this combat")
            role, unafraid = warrior.seat.role, key == steady
            return Nerve(actor=role, success=unafraid, total=None, condition=None if unafraid else condition)
    return None


def _face(
    warrior: Creature, monster: Creature, test: _Test | None, plus: int, inspired: tuple[int, Active] | None, tags: Tags
) -> Nerve:
    table = warrior.table
    total, failed = None, None
    warrior.size_up(monster)
    if test and (spared := warrior.traits.first("forbid", "psychology", tags)):
        warrior.seat.note(spared.rule, f"{spared.name}: no test")
    elif test:
        if inspired:
            warrior.seat.note(inspired[1].rule, f"{inspired[1].name}: psychology {inspired[0]:+}")
        total, failed = _take_test(warrior, test, plus, inspired[0] if inspired else 0, tags)
    if not failed and _phobic(warrior, tags, tested=total is not None):
        failed = table.rule(handles.AFRAID).key
    inflict(warrior, condition := monster.mark(failed or table.rule(handles.STEADY).key))
    return Nerve(actor=warrior.seat.role, success=not failed, total=total, condition=condition if failed else None)


def _take_test(warrior: Creature, test: _Test, modifier: int, inspired: int, tags: Tags) -> tuple[int, str | None]:
    """The total, and the condition if it fails."""
    level, dread = warrior.sheet.battle_level, test.dread
    warrior.seat.note(handles.PSYCHOLOGY, f"Battle level {level:+}" + (f", modifier {modifier:+}" if modifier else ""))
    total, natural, _ = roll(
        warrior, D6, "psychology", warrior.adjust(level + modifier + inspired, "psychology", tags), tags
    )
    if dread.natural_1 and natural == 1:
        inflict(warrior, dread.natural_1)
    elif total > test.value:
        warrior.seat.note(handles.PSYCHOLOGY, f"Passes with {total}")
        return total, None
    warrior.seat.note(handles.PSYCHOLOGY, f"Fails with {total}")
    for attempt in triggered(warrior, "failed_psychology", tags):
        attempt.roll()
    if dread.milder and (calm := warrior.traits.first("allow", "milder_dread", tags)):
        warrior.seat.note(calm.rule, f"{calm.name}: the milder effect")
        return total, dread.milder
    return total, dread.failed


def _phobic(warrior: Creature, tags: Tags, *, tested: bool) -> bool:
    if horror := warrior.traits.first("allow", "automatic_fear", tags):
        warrior.seat.note(horror.rule, f"{horror.name}: always afraid")
        return True
    phobia = max(warrior.traits.each("set", "phobia", tags), key=warrior.traits.size, default=None)
    if tested or phobia is None:
        return False
    natural = roll(warrior, D6, "phobia").natural
    warrior.seat.note(
        phobia.rule, f"{phobia.name}: rolls {natural}, and is afraid on {warrior.traits.size(phobia)} or less"
    )
    return natural <= warrior.traits.size(phobia)


ACTION = Action(
    psychology,
    needs=handles.PSYCHOLOGY,
    example={"actors": [{"feats": ["inspiring"]}, {"feats": ["courageous"]}], "monster": "npc:minotaur"},
    timing=any_time,
)

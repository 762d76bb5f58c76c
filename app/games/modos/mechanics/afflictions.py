"""Poison, stagger, paralysis and disease, whether a hit carries them or a call states them."""

from collections.abc import Sequence
from typing import NamedTuple

from app.common.models import Report
from app.games.modos import catalog
from app.games.modos.conditions import Diseased, Exposed, Paralyzed, Poisoned
from app.games.modos.kinds.afflictions import Carrier, DiseaseGiven, Paralyzing, disease_of
from app.games.modos.mechanics.contest import Fixed, GmRoll, settle
from app.games.modos.mechanics.effort import PLAINLY, Effort
from app.games.modos.mechanics.learning import learn
from app.games.modos.mechanics.outfit import outfit_of
from app.games.modos.mechanics.pools import hurt
from app.games.modos.mechanics.scene import Scene
from app.games.modos.mechanics.spans import seconds_in
from app.games.modos.requests import Skilled, Threat
from app.games.modos.sheet import ModosSeat, ModosSheet
from app.games.modos.words import ATTRIBUTES, Result, counted


class Afflicted(Report):
    """What a hit did besides its own damage."""

    poison_damage: int = 0
    """The poison's first point, which lands at once."""
    staggered: bool = False
    """Whether the target lost an action."""
    paralyzed: bool = False
    """Whether the target was paralyzed."""
    exposed: bool = False
    """Whether the target must defend against a disease when the combat ends."""


class Resisted(NamedTuple):
    result: Result
    total: int | None
    opposing: int


def strength_of(threat: Threat) -> Fixed | int | str:
    return Fixed(threat.attack_total or 0) if threat.difficulty is None else threat.difficulty


def resist(effort: Effort, purpose: str, against: Fixed | int | str, plus: int = 0) -> Resisted:
    """A free defense against an attack's total, or against the GM's roll with a difficulty."""
    effort.seat.note(catalog.NON_ACTION, f"The {purpose} takes no action")
    effort.roll(purpose, plus)
    halved = effort.approach.halves("opposition")
    theirs = against if isinstance(against, Fixed) else GmRoll(effort.scene.table, against, halved=halved)
    result = settle(effort, theirs, defending=True)
    learn(effort)
    return Resisted(result, effort.total, theirs.total)


def poison(seat: ModosSeat, rating: int) -> tuple[int, int]:
    """Deliver a dose. Returns how many rounds it lasts, this one included, and the damage that lands now."""
    rules, sheet = seat.table.rules, seat.sheet
    rule, rounds = rules.rule(catalog.POISON_DAMAGE), rating
    if rules.has(catalog.POISON_RESISTANCE) and (resistance := sheet.facts.poison_resistance):
        outfit_of(rules, sheet).effects.adjust(sheet.poison_resistance, "poison_resistance", note=seat.note)
        rounds = max(0, rating - resistance)
        seat.note(catalog.POISON_RESISTANCE, f"Resistance {resistance} cuts {rating} rounds of poison to {rounds}")
    if not rounds:
        return 0, 0
    later, conditions = rounds - 1, sheet.conditions
    if rules.options.poison_stacking == "refresh":
        doses = sheet.under(Poisoned)
        later, conditions = max([later, *(dose.rounds for dose in doses)]), sheet.without(*doses)
    if later:
        conditions = (*conditions, Poisoned(kind="poisoned", rounds=later))
    seat.change(rule, f"Poisoned for {counted(rounds, 'round')}, starting now", conditions=conditions)
    hurt(seat, rule.pool, rule.per_round)
    return rounds, rule.per_round


def actions_left(sheet: ModosSheet) -> int:
    return sheet.actions + sum(max(0, sheet.standing(one).bonus_actions - sheet.used[one]) for one in ATTRIBUTES)


def against_stagger(scene: Scene, seat: ModosSeat, approach: Skilled = PLAINLY) -> Effort:
    return Effort(scene, seat, scene.rules.rule(catalog.STAGGER).attribute, approach, tags=["resist:stagger"])


def can_be_staggered(seat: ModosSeat) -> bool:
    if not (left := actions_left(seat.sheet)):
        seat.note(catalog.STAGGER, "No actions left to lose")
    return left > 0


def lose_actions(seat: ModosSeat) -> None:
    """Ordinary actions go before bonus actions."""
    rule = seat.table.rule(catalog.STAGGER)
    for _ in range(rule.actions):
        sheet = seat.sheet
        spare = [one for one in ATTRIBUTES if sheet.standing(one).bonus_actions > sheet.used[one]]
        if sheet.actions:
            seat.change(rule, "Staggered: loses an action", actions=sheet.actions - 1)
        elif spare:
            used = sheet.used.having(spare[0], sheet.used[spare[0]] + 1)
            seat.change(rule, "Staggered: loses a bonus action", used=used)


def against_paralysis(scene: Scene, seat: ModosSeat, how: Paralyzing, approach: Skilled = PLAINLY) -> Effort:
    attribute = how.attribute or scene.rules.rule(catalog.PARALYSIS).attribute
    return Effort(scene, seat, attribute, approach, tags=["resist:paralysis"])


def paralyze(victim: Effort, how: Paralyzing, total: int) -> None:
    """Of two paralyses, the one with the higher total holds."""
    seat, earlier = victim.seat, victim.seat.sheet.under(Paralyzed)
    if any(held.total > total for held in earlier):
        seat.note(catalog.PARALYSIS, "A stronger paralysis already holds")
        return
    seconds = seconds_in(victim.rules, how.duration) if how.duration else None
    # Not validated, as that would look at a total which the odds keep unknown.
    held = Paralyzed.model_construct(kind="paralyzed", total=total, attribute=victim.attribute, seconds=seconds)
    conditions = (*seat.sheet.without(*earlier), held)
    seat.change(catalog.PARALYSIS, f"Paralyzed, until an escape beats {total}", conditions=conditions)


def expose(seat: ModosSeat, given: DiseaseGiven) -> bool:
    """Note a disease to defend against later. False if the character already has it."""
    rules, sheet = seat.table.rules, seat.sheet
    disease = disease_of(rules, given)
    if any(disease_of(rules, one.disease).key == disease.key for one in sheet.under(Diseased)):
        seat.note(catalog.DISEASE, f"Already has {disease.name}")
        return False
    if not any(disease_of(rules, one.disease).key == disease.key for one in sheet.under(Exposed)):
        conditions = (*sheet.conditions, Exposed(kind="exposed", disease=given))
        seat.change(catalog.DISEASE, f"Exposed to {disease.name}", conditions=conditions)
    return True


def against_disease(scene: Scene, seat: ModosSeat, approach: Skilled = PLAINLY) -> Effort:
    return Effort(scene, seat, scene.rules.rule(catalog.DISEASE).attribute, approach, tags=["resist:disease"])


def face_exposure(effort: Effort, exposure: Exposed, *, resisting: bool = True) -> bool:
    """Roll the defense that follows a combat. True if the disease takes hold."""
    seat, disease = effort.seat, disease_of(effort.rules, exposure.disease)
    seat.note(disease.id, f"Faces {disease.name}")
    infected = not resisting or resist(effort, "disease defense", disease.difficulty).result == "con"
    caught = [Diseased(kind="diseased", disease=exposure.disease)] if infected else []
    verb = "catches" if infected else "resists"
    conditions = (*seat.sheet.without(exposure), *caught)
    seat.change(catalog.DISEASE, f"{verb.capitalize()} {disease.name}", conditions=conditions)
    seat.table.say(f"{seat} {verb} {disease.name}.")
    return infected


def afflict(
    scene: Scene,
    seat: ModosSeat,
    carriers: Sequence[Carrier],
    total: int,
    approach: Skilled = PLAINLY,
    diseases: Sequence[DiseaseGiven] = (),
) -> Afflicted:
    """What follows a Pro, in order: poison, stagger, paralysis, then exposure to any disease."""
    done = Afflicted()
    for carrier in carriers:
        if carrier.poison:
            done.poison_damage += poison(seat, carrier.poison)[1]
    if any(carrier.stagger for carrier in carriers) and can_be_staggered(seat):
        effort = against_stagger(scene, seat, approach)
        done.staggered = resist(effort, "stagger defense", Fixed(total)).result == "con"
        if done.staggered:
            lose_actions(seat)
        else:
            seat.note(catalog.STAGGER, "Keeps their footing")
    if how := next((carrier.paralysis for carrier in carriers if carrier.paralysis), None):
        effort = against_paralysis(scene, seat, how, approach)
        done.paralyzed = resist(effort, "paralysis defense", Fixed(total)).result == "con"
        if done.paralyzed:
            paralyze(effort, how, total)
        else:
            seat.note(catalog.PARALYSIS, "Shakes off the paralysis")
    for disease in (*(carrier.disease for carrier in carriers if carrier.disease), *diseases):
        done.exposed |= expose(seat, disease)
    return done


def in_words(afflicted: Sequence[Afflicted]) -> str:
    """Such as "poisoned and staggered"."""
    words = {"poison_damage": "poisoned", "staggered": "staggered", "paralyzed": "paralyzed", "exposed": "exposed"}
    return " and ".join(word for field, word in words.items() if any(getattr(one, field) for one in afflicted))

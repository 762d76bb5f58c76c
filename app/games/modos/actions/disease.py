"""Catching a disease, and being cured of one."""

from typing import Any, TypeVar

from pydantic import StrictBool

from app.common.models import Report
from app.common.names import by_name, hint, with_article
from app.engine.action import Action, Call, Secret
from app.engine.actors import Acting, Targeted
from app.engine.fields import Key
from app.engine.mechanics.conditions import lift
from app.engine.references import Flaws
from app.engine.ruleset import Ruleset
from app.engine.table import refusal
from app.engine.trust import Untrusted
from app.games.modos.conditions import Diseased, Exposed
from app.games.modos.mechanics.afflictions.disease import against_disease, expose, face_exposure
from app.games.modos.mechanics.checks import Effort
from app.games.modos.mechanics.pools import resettle
from app.games.modos.mechanics.requests import Skilled
from app.games.modos.mechanics.scene import Earned, Scene
from app.games.modos.rules import handles
from app.games.modos.rules.kinds.conditions import DiseaseGiven, disease_of
from app.games.modos.rules.names import spoken
from app.games.modos.sheet import ModosSeat, ModosSheet, ModosTable

Sick = TypeVar("Sick", Exposed, Diseased)


class Disease(Skilled, Call):
    """A character defends against disease, or with `cure` is rid of it."""

    target: Targeted[ModosSheet]
    """Who is exposed, or is cured."""
    disease: Untrusted[DiseaseGiven | None] = None
    """Default: every disease that the target has been exposed to, or with `cure` every one that it has."""
    resist: Untrusted[StrictBool] = True
    """False declines the roll, and catches it."""
    cure: Untrusted[Key | None] = None
    """What cures it: `potion` or `healer`."""
    healer: Acting[ModosSheet] | None = None
    """Who gives the cure, and must be able to act. Their owner can commit it."""

    def flaws(self, ruleset: Ruleset[Any]) -> Flaws:
        cures = ruleset.rule(handles.DISEASE).cures
        if self.cure and self.cure not in cures:
            yield ("cure",), f"'{self.cure}' cures no disease.{hint(self.cure, cures)}"
        if self.healer and not self.cure:
            yield ("cure",), "A healer needs a cure to give."


class DiseaseOutcome(Report):
    """What was caught or cured."""

    infected: bool
    """Whether any disease took hold."""
    caught: list[str]
    """The names of those that did."""
    cured: Secret[list[str]]
    """The names of those that were cured."""
    earned: Secret[list[Earned]]
    """Any skill points that the target earned."""


def disease(request: Disease, table: ModosTable) -> DiseaseOutcome:
    """Roll one Physical defense for each disease, against a d20 and its difficulty. A Con infects until cured.

    Dice, for each disease: the target's d20; the GM's d20; a d8 if a natural 19 or 20 may earn a skill point.
    A cure rolls none.
    """
    scene, target = Scene(table, combat=False), table.seat(request.target)
    if request.cure:
        if request.healer:
            Effort(scene, table.seat(request.healer), "physical").require()
        return DiseaseOutcome(infected=False, caught=[], cured=_cure(target, request, request.cure), earned=[])
    effort = against_disease(scene, target, request)
    if request.disease and not expose(target, request.disease):
        raise refusal(handles.DISEASE, f"{target} already has {disease_of(table.rules, request.disease).name}.")
    exposures = _meant(table, request, target.sheet.under(Exposed))
    if not exposures:
        raise refusal(handles.DISEASE, f"{target} has been exposed to no disease. Name one in `disease`.")
    caught = [one.disease for one in exposures if face_exposure(effort, one, resisting=request.resist)]
    resettle(target)
    names = [disease_of(table.rules, given).name for given in caught]
    return DiseaseOutcome(infected=bool(names), caught=names, cured=[], earned=scene.earned)


def _meant(table: ModosTable, request: Disease, among: list[Sick]) -> list[Sick]:
    if not request.disease:
        return among
    keys = [disease_of(table.rules, one.disease).key for one in among]
    meant = by_name(disease_of(table.rules, request.disease).key, keys)
    return [one for one, key in zip(among, keys, strict=True) if key == meant]


def _cure(target: ModosSeat, request: Disease, cure: str) -> list[str]:
    table = target.table
    cured = _meant(table, request, target.sheet.under(Diseased))
    if not cured:
        raise refusal(handles.DISEASE, f"{target} has no such disease to cure.")
    names = [disease_of(table.rules, one.disease).name for one in cured]
    text = f"of {' and '.join(names)} by {with_article(spoken(cure))}"
    lift(target, cured, handles.DISEASE, f"Cured {text}")
    table.say(f"{target} is cured {text}.")
    resettle(target)
    return names


ACTION = Action(
    disease,
    needs=handles.DISEASE,
    example={
        "target": {"name": "Ysolde"},
        "disease": {
            "name": "Marsh fever",
            "difficulty": 2,
            "effects": [{"do": "add", "target": "score", "amount": -2, "when": ["attribute:physical"]}],
        },
    },
)

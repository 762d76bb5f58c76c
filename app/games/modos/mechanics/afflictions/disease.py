"""Exposure to a disease, and the defense that follows the combat."""

from app.engine.mechanics.conditions import impose, lift
from app.games.modos.conditions import Diseased, Exposed
from app.games.modos.mechanics.afflictions.resisting import resist
from app.games.modos.mechanics.checks import PLAINLY, Effort
from app.games.modos.mechanics.requests import Skilled
from app.games.modos.mechanics.scene import Scene
from app.games.modos.rules import handles
from app.games.modos.rules.kinds.conditions import DiseaseGiven, disease_of
from app.games.modos.sheet import ModosSeat


def expose(seat: ModosSeat, given: DiseaseGiven) -> bool:
    """Note a disease to defend against later. False if the character already has it."""
    rules, sheet = seat.table.rules, seat.sheet
    disease = disease_of(rules, given)
    if any(disease_of(rules, one.disease).key == disease.key for one in sheet.under(Diseased)):
        seat.note(handles.DISEASE, f"Already has {disease.name}")
        return False
    if not any(disease_of(rules, one.disease).key == disease.key for one in sheet.under(Exposed)):
        impose(seat, Exposed(kind="exposed", disease=given), handles.DISEASE, f"Exposed to {disease.name}")
    return True


def against_disease(scene: Scene, seat: ModosSeat, approach: Skilled = PLAINLY) -> Effort:
    return Effort(scene, seat, scene.rules.rule(handles.DISEASE).attribute, approach, tags=["resist:disease"])


def face_exposure(effort: Effort, exposure: Exposed, *, resisting: bool = True) -> bool:
    """Roll the defense that follows a combat. True if the disease takes hold."""
    seat, disease = effort.seat, disease_of(effort.rules, exposure.disease)
    seat.note(disease.id, f"Faces {disease.name}")
    infected = not resisting or resist(effort, "disease defense", disease.difficulty).result == "con"
    if infected:
        caught = Diseased(kind="diseased", disease=exposure.disease)
        impose(seat, caught, handles.DISEASE, f"Catches {disease.name}", ending=[exposure])
    else:
        lift(seat, [exposure], handles.DISEASE, f"Resists {disease.name}")
    seat.table.say(f"{seat} {'catches' if infected else 'resists'} {disease.name}.")
    return infected

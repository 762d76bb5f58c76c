"""Being held by a paralysis."""

from app.engine.mechanics.conditions import impose
from app.games.modos.conditions import Paralyzed
from app.games.modos.mechanics.afflictions.resisting import Resisted, Strength, resist
from app.games.modos.mechanics.checks import PLAINLY, Effort
from app.games.modos.mechanics.requests import Skilled
from app.games.modos.mechanics.scene import Scene
from app.games.modos.mechanics.spans import seconds_in
from app.games.modos.rules import handles
from app.games.modos.rules.kinds.conditions import Paralyzing
from app.games.modos.sheet import ModosSeat


def against_paralysis(scene: Scene, seat: ModosSeat, how: Paralyzing, approach: Skilled = PLAINLY) -> Effort:
    attribute = how.attribute or scene.rules.rule(handles.PARALYSIS).attribute
    return Effort(scene, seat, attribute, approach, tags=["resist:paralysis"])


def resist_paralysis(effort: Effort, against: Strength, plus: int = 0) -> Resisted:
    """After a Con, it is for the caller to `paralyze`."""
    resisted = resist(effort, "paralysis defense", against, plus)
    if resisted.result != "con":
        effort.seat.note(handles.PARALYSIS, "Shakes off the paralysis")
    return resisted


def paralyze(victim: Effort, how: Paralyzing, total: int) -> None:
    """Of two paralyses, the one with the higher total holds."""
    seat, earlier = victim.seat, victim.seat.sheet.under(Paralyzed)
    if any(held.total > total for held in earlier):
        seat.note(handles.PARALYSIS, "A stronger paralysis already holds")
        return
    seconds = seconds_in(victim.rules, how.duration) if how.duration else None
    # Not validated, as that would look at a total which the odds keep unknown.
    held = Paralyzed.model_construct(kind="paralyzed", total=total, attribute=victim.attribute, seconds=seconds)
    impose(seat, held, handles.PARALYSIS, f"Paralyzed, until an escape beats {total}", ending=earlier)

"""Losing an action to a stagger."""

from app.games.modos.mechanics.afflictions.resisting import Resisted, Strength, resist
from app.games.modos.mechanics.checks import PLAINLY, Effort
from app.games.modos.mechanics.requests import Skilled
from app.games.modos.mechanics.scene import Scene
from app.games.modos.rules import handles
from app.games.modos.rules.names import ATTRIBUTES
from app.games.modos.sheet import ModosSeat, ModosSheet


def actions_left(sheet: ModosSheet) -> int:
    return sheet.actions + sum(map(sheet.bonus_actions_left, ATTRIBUTES))


def against_stagger(scene: Scene, seat: ModosSeat, approach: Skilled = PLAINLY) -> Effort:
    return Effort(scene, seat, scene.rules.rule(handles.STAGGER).attribute, approach, tags=["resist:stagger"])


def can_be_staggered(seat: ModosSeat) -> bool:
    if not (left := actions_left(seat.sheet)):
        seat.note(handles.STAGGER, "No actions left to lose")
    return left > 0


def resist_stagger(effort: Effort, against: Strength) -> Resisted:
    resisted = resist(effort, "stagger defense", against)
    if resisted.result == "con":
        lose_actions(effort.seat)
    else:
        effort.seat.note(handles.STAGGER, "Keeps their footing")
    return resisted


def lose_actions(seat: ModosSeat) -> None:
    """Ordinary actions go before bonus actions."""
    rule = seat.table.rule(handles.STAGGER)
    for _ in range(rule.actions):
        sheet = seat.sheet
        if sheet.actions:
            seat.change(rule, "Staggered: loses an action", actions=sheet.actions - 1)
        elif spare := next(filter(sheet.bonus_actions_left, ATTRIBUTES), None):
            seat.change(rule, "Staggered: loses a bonus action", used=sheet.used.plus(spare, 1))

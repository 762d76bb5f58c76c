"""The maneuver check, made by itself or before an attack."""

from typing import Annotated, Any, Literal

from pydantic import StrictBool

from app.common.models import Name, Report, Signed
from app.engine.action import Public
from app.engine.mechanics.conditions import lift
from app.engine.references import Checked, Flaws, Ref
from app.engine.ruleset import Ruleset
from app.engine.trust import Trusted, Untrusted
from app.games.wrm.mechanics.checks import Trial, difficulty_level, roll_check
from app.games.wrm.mechanics.conditions import inflict, lasting
from app.games.wrm.mechanics.limited import Called
from app.games.wrm.rules import handles
from app.games.wrm.rules.kinds.character import Maneuver, Skill
from app.games.wrm.rules.names import DifficultyName
from app.games.wrm.sheet import WrmSeat
from app.games.wrm.traits import Tags


class Move(Checked):
    """A move on a mount or in a vehicle. It needs a `maneuver`, a `difficulty`, or both."""

    maneuver: Trusted[Annotated[Name, Ref("maneuver", needs=handles.MOUNTED.id)] | None] = None
    """One of the ruleset's, such as `gallop` or `tight_turn`."""
    difficulty: Untrusted[Signed | DifficultyName | None] = None
    """The GM's own difficulty, in place of the maneuver's."""
    straight: Untrusted[StrictBool | None] = None
    """Whether it is only a pace in a straight line. Default: as the maneuver says, else false."""
    vehicle: Trusted[StrictBool] = False
    """True when driving, false when riding."""
    modifier: Untrusted[Signed] = 0
    """The GM's own bonus or penalty, added to the maneuver check."""

    @property
    def tag(self) -> str:
        return "in_vehicle" if self.vehicle else "mounted"

    def flaws(self, ruleset: Ruleset[Any]) -> Flaws:
        if self.maneuver is None and self.difficulty is None:
            yield ("maneuver",), "Name a maneuver, or give a difficulty."


class ManeuverOutcome(Report):
    """How a maneuver went."""

    success: Public[bool]
    """Whether it came off, which also leaves the character free to attack, cast or reload this turn."""
    total: int | None
    """The check's total. Null if none was needed."""
    difficulty: int | None
    """The total to reach. Null if no check was needed."""
    must_slow: bool
    """Whether the character has to drop to a slower pace at once."""
    risk: Literal["fall", "crash"] | None
    """What the GM may now let happen. A fall's damage is a `hazard` call."""


def start_afresh(seat: WrmSeat) -> None:
    """A new maneuver means a new turn, so the last one's failure no longer holds."""
    seat.table.rule(handles.MOUNTED)
    lift(seat, seat.sheet.under(seat.table.rule(handles.UNSTEADY).key), handles.MANEUVER, "A new maneuver begins")


def perform(seat: WrmSeat, move: Move, tags: Tags, *, fighting: bool, called: Called = ()) -> ManeuverOutcome:
    table = seat.table
    listed = table.rules.get(Maneuver, move.maneuver) if move.maneuver else None
    straight = bool(listed and listed.straight) if move.straight is None else move.straight
    seat.note(handles.MOUNTED, "Drives a vehicle" if move.vehicle else "Rides a mount")
    difficulty = _difficulty(seat, move, listed)
    if straight:
        seat.note(handles.STRAIGHT_LINE, "Goes straight, fighting" if fighting else "Goes straight without fighting")
    if difficulty is None or (straight and not fighting):
        seat.note(handles.MANEUVER_SUCCESS, "No check is needed")
        return ManeuverOutcome(success=True, total=None, difficulty=None, must_slow=False, risk=None)

    total = roll_check(seat, trial_for(seat, move, tags)._replace(called=called), "maneuver")
    seat.note(handles.MANEUVER, f"{total} against {difficulty}")
    if total >= difficulty:
        seat.note(handles.MANEUVER_SUCCESS, "Free to take combat actions")
        return ManeuverOutcome(success=True, total=total, difficulty=difficulty, must_slow=False, risk=None)

    risk: Literal["fall", "crash"] | None = None
    if not straight or table.options.straight_line_fall:
        risk = "crash" if move.vehicle else "fall"
    unsteady = lasting(table.rule(handles.UNSTEADY).key, table.rule(handles.TIME).round_seconds)
    outcome = ManeuverOutcome(success=False, total=total, difficulty=difficulty, must_slow=straight, risk=risk)
    inflict(seat, unsteady, handles.MANEUVER_FAILURE, f"Takes no combat action this turn, and {setback(outcome)}")
    return outcome


def trial_for(seat: WrmSeat, move: Move, tags: Tags) -> Trial:
    rule = seat.table.rule(handles.MANEUVER)
    skill = seat.table.rules.get(Skill, rule.vehicle_skill if move.vehicle else rule.mount_skill)
    return Trial(skill.attribute, skill, tags | {"maneuver", move.tag}, move.modifier)


def setback(outcome: ManeuverOutcome) -> str:
    """What a failure means, in words."""
    slowing = ["must slow down"] if outcome.must_slow else []
    return " and ".join([*slowing, f"may {outcome.risk}"] if outcome.risk else slowing)


def _difficulty(seat: WrmSeat, move: Move, listed: Maneuver | None) -> int | None:
    if listed:
        seat.note(listed, listed.name)
    given = listed.difficulty if listed and move.difficulty is None else move.difficulty
    if given is None:
        return None
    level = difficulty_level(seat.table, given)
    seat.note(handles.MANEUVER_DL, f"Difficulty {level}")
    return level

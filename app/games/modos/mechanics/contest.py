"""Two totals, and what comes of comparing them."""

from app.engine.table import refusal
from app.games.modos.mechanics.checks import Effort
from app.games.modos.mechanics.dice import half
from app.games.modos.mechanics.requests import Opponent
from app.games.modos.rules import handles
from app.games.modos.rules.kinds.character import Difficulty
from app.games.modos.rules.names import Result, dice_of

# Two d20s tie this often in a row once in 10^26 contests.
_MOST_REROLLS = 20


class Fixed:
    """A total that was rolled earlier."""

    def __init__(self, total: int) -> None:
        self.total = total

    def again(self) -> bool:
        return False


class GmRoll:
    """The GM's side of a contest that nobody opposes. Making one rolls it."""

    def __init__(self, against: Effort, difficulty: int | str) -> None:
        table, halved = against.scene.table, against.approach.halves("opposition")
        if isinstance(difficulty, str):
            named = table.rules.get(Difficulty, difficulty)
            table.note(handles.DIFFICULTY_TABLE, f"The task is {named.name}")
            table.note(named, f"Difficulty {named.bonus:+}")
            difficulty = named.bonus
        else:
            table.note(handles.DIFFICULTY, f"Difficulty {difficulty:+}")
        self._table, self._difficulty, self._halved = table, difficulty, halved
        self._die = dice_of(table.rule(handles.CONTEST).die)
        if halved:
            table.note(handles.TAKE_HALF, f"The GM takes half: {half(self._die)}")
        self._show(half(self._die) + difficulty if halved else table.roll(self._die, "opposition", difficulty))

    def again(self) -> bool:
        if not self._halved:
            self._show(self._table.roll(self._die, "opposition again", self._difficulty))
        return not self._halved

    def _show(self, total: int) -> None:
        self.total = total
        self._table.note(handles.DIFFICULTY_CONTEST, f"Opposing total {total}")


Opposition = Effort | Fixed | GmRoll


def settle(mine: Effort, theirs: Opposition | None, *, defending: bool = False) -> Result:
    """The result for `mine`, once both sides have rolled.

    With no opposition it is a Pro, so long as it reaches the minimum result.
    """
    rules, seat = mine.rules, mine.seat
    policy, least = rules.options.tie_policy, rules.options.minimum_result
    for _ in range(_MOST_REROLLS):
        if not defending and rules.has(handles.MINIMUM_RESULT) and mine.total < least:
            seat.note(handles.MINIMUM_RESULT, f"A total below {least} is a Con")
            return "con"
        if theirs is None or mine.total > theirs.total:
            seat.note(handles.CONTEST_RESULT, "Pro" if theirs else "Pro, with no roll to beat")
            return "pro"
        if mine.total < theirs.total:
            seat.note(handles.CONTEST_RESULT, "Con")
            return "con"
        if policy == "pro":
            seat.note(handles.CONTEST_RESULT, "A Tie goes to the side that acts")
            return "con" if defending else "pro"
        seat.note(handles.CONTEST_RESULT, "Tie")
        if policy == "neutral" or not any([mine.again(), theirs.again()]):
            break
    return "tie"


def rival_of(effort: Effort, opponent: Opponent | None) -> Effort | None:
    if opponent is None:
        return None
    seat = effort.scene.table.seat(opponent.actor)
    if seat is effort.seat:
        raise refusal(handles.CONTEST, f"{seat} cannot be their own opponent.")
    return Effort(effort.scene, seat, opponent.attribute or effort.attribute, opponent)


def opposed_by(opponent: Effort | None, purpose: str, *, free: bool = False) -> Effort | None:
    """The opponent, having rolled, or None if there is none who can. Unless `free`, that takes an action."""
    if opponent is None or not opponent.can_react(free=free):
        return None
    if not free:
        opponent.act()
    opponent.roll(purpose)
    return opponent

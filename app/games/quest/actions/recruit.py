"""A fresh sheet from a ready-made profile."""

from typing import Any

from app.common.errors import LimitExceeded
from app.common.models import Name
from app.engine.action import Action, Call
from app.engine.references import Flaws
from app.engine.ruleset import Ruleset
from app.engine.trust import Untrusted
from app.games.common.building import Recruited, StatLineName, recruited
from app.games.quest.derived import complete
from app.games.quest.rules import handles
from app.games.quest.rules.kinds.stats import LARGEST
from app.games.quest.sheet import Npc, QuestSheet, QuestTable
from app.games.quest.status import status


class Recruit(Call):
    """A new warrior or monster."""

    npc: Untrusted[StatLineName | None] = None
    """The ready-made profile: `barbarian`, `dwarf`, `elf`, `wizard`, or a monster."""
    profile: Untrusted[StatLineName | None] = None
    """The same as `npc`. Give one of them."""
    name: Untrusted[Name | None] = None
    """What to call them. Default: the profile's name."""

    def flaws(self, ruleset: Ruleset[Any]) -> Flaws:
        if (self.npc is None) == (self.profile is None):
            yield ("profile",), "Give exactly one of npc and profile."


class RecruitOutcome(Recruited):
    """The newcomer."""

    wounds: int | None
    """Their starting Wounds."""
    sheet: QuestSheet
    """Ready to store, or to use inline."""


def recruit(request: Recruit, table: QuestTable) -> RecruitOutcome:
    """Copy a ready-made profile, rolling a warrior's starting Wounds. Dice: a d6, and another if it is a 1."""
    profile = table.rules.get(Npc, request.npc or request.profile or "")
    sheet = profile.sheet.but(name=request.name or profile.name)
    table.note(profile, f"Uses the stat line of {profile.name}")
    if profile.wounds_roll is not None:
        wounds = max(1, int(table.roll(profile.wounds_roll, "wounds")))
        if wounds > LARGEST:
            raise LimitExceeded(f"Wounds are limited to {LARGEST:,}.")
        table.note(handles.PROFILE, f"Starting Wounds: {wounds}")
        sheet = sheet.but(stats=sheet.stats.but(wounds=wounds))
    sheet = complete(table.rules, sheet)
    table.say(f"{sheet.name} joins{f', with {sheet.wounds} Wounds' if sheet.wounds else ''}.")
    return RecruitOutcome(wounds=sheet.wounds, sheet=sheet, **recruited(sheet, status(table.rules, sheet)))


ACTION = Action(recruit, example={"profile": "barbarian", "name": "Hrolf"})

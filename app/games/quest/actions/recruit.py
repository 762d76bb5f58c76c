"""A fresh sheet from a ready-made profile."""

from typing import Annotated

from app.common.errors import LimitExceeded
from app.common.models import Name, Report
from app.engine.action import Action, Call
from app.engine.references import Ref
from app.games.quest.derived import complete
from app.games.quest.rules import handles
from app.games.quest.rules.kinds.stats import LARGEST
from app.games.quest.sheet import Npc, QuestSheet, QuestTable


class Recruit(Call):
    """A new warrior or monster."""

    profile: Annotated[Name, Ref("npc")]
    """The ready-made profile: `barbarian`, `dwarf`, `elf`, `wizard`, or a monster."""
    name: Name | None = None
    """What to call them. Default: the profile's name."""


class RecruitOutcome(Report):
    """The newcomer."""

    wounds: int | None
    """Their starting Wounds."""
    sheet: QuestSheet
    """Ready to store, or to use inline."""


def recruit(request: Recruit, table: QuestTable) -> RecruitOutcome:
    """Copy a ready-made profile, rolling a warrior's starting Wounds. Dice: a d6, and another if it is a 1."""
    profile = table.rules.get(Npc, request.profile)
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
    return RecruitOutcome(wounds=sheet.wounds, sheet=sheet)


ACTION = Action(recruit, example={"profile": "barbarian", "name": "Hrolf"})

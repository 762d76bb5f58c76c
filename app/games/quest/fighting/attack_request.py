"""What a turn's attacks are asked with, and answered with."""

from typing import Annotated, Self

from pydantic import Field, StrictBool, model_validator

from app.common.models import Count, Positive, Report, Signed
from app.engine.action import Call, Secret
from app.engine.actors import Acting, Targeted
from app.games.quest.fighting.blow import Blow
from app.games.quest.figure import Circumstances
from app.games.quest.names import SkillName
from app.games.quest.rolling import TableRoll
from app.games.quest.sheet import Arm, QuestSheet


class Attack(Call):
    """A warrior's or a monster's attacks for one turn."""

    attacker: Acting[QuestSheet]
    """Who attacks."""
    target: Targeted[QuestSheet]
    """Who is attacked."""
    later_targets: Annotated[tuple[Targeted[QuestSheet], ...], Field(max_length=20)] = ()
    """Others in reach. When one target falls, any deathblow and the remaining attacks go to the next."""
    adjacent: Annotated[tuple[Targeted[QuestSheet], ...], Field(max_length=8)] = ()
    """Anyone else next to the attacker, whom a Berserk roll of 1 wounds. In melee the targets count already."""
    weapon: Arm | None = None
    """By name, or by its numbers. Giving one sets aside both of the sheet's weapons. Default: the sheet's."""
    off_hand_weapon: Arm | None = None
    """A second one-handed weapon. Default: the sheet's."""
    off_hand_attacks: Count | None = None
    """How many of the blows, the last ones, are struck with it. Default: as many as it adds."""
    thrown: StrictBool = False
    """The weapon is one that can be swung or thrown, and it is thrown."""
    skills: Annotated[tuple[SkillName, ...], Field(max_length=10)] = ()
    """Declared for the first blow: `mighty_blow`, `power_shot`, `backstab`, `grapple`, `cut_throat` or
    `reaction_strike`."""
    traded: Positive | None = None
    """The attacks given up for Mighty Blow or Power Shot. Default: all that can be."""
    attacks: Positive | None = None
    """Make only this many, to split a turn between calls. For a sheet with no Attacks, their number."""
    deathblow: StrictBool = False
    """Strike only the deathblow that an earlier call earned."""
    modifier: Signed = 0
    """Added to every roll to hit."""
    circumstances: Circumstances = ()
    """Stated facts, such as `tunnel` or `pinned`."""

    @model_validator(mode="after")
    def _deathblow_is_one_plain_blow(self) -> Self:
        if self.deathblow and (self.skills or self.attacks or self.thrown or self.off_hand_attacks):
            raise ValueError("A deathblow is one plain blow, with no skills, attacks, off_hand_attacks or thrown")
        return self


class AttackOutcome(Report):
    """How the attacks went."""

    hit: bool
    """Whether any blow hit."""
    hits: int
    """How many did."""
    total: Secret[int]
    """The first blow's roll to hit. Null if it needed none, or no blow was struck."""
    damage: int
    """The damage of all blows together."""
    felled: Secret[bool]
    """Whether `target` was taken to 0 Wounds."""
    kills: Secret[int]
    """How many were, `later_targets` included."""
    deathblow: bool
    """Whether any blow earned a deathblow."""
    deathblow_left: bool
    """Whether one was earned with nobody left to strike. Another call can make it, with `deathblow: true`."""
    attacks: int
    """The attacks of this call, not counting deathblows."""
    attacks_left: Secret[int]
    """Those not made, because every target had fallen."""
    blows: list[Blow]
    """One entry for each blow struck, in order."""
    results: list[TableRoll]
    """The rolls that opened the turn, such as Berserk's. Their damage is not counted in `damage`."""

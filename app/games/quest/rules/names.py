"""Field types that name a rule."""

from typing import Annotated

from app.common.models import Name
from app.engine.references import Ref

PICKS = ("feat", "flaw", "skill")
TRAITS = (*PICKS, "career")

RaceName = Annotated[Name, Ref("race")]
ClassName = Annotated[Name, Ref("class")]
SkillName = Annotated[Name, Ref("skill", bare=True)]
TraitName = Annotated[Name, Ref(*TRAITS, bare=True)]
WeaponName = Annotated[Name, Ref("weapon")]
SupplyName = Annotated[Name, Ref("supply")]
BookName = Annotated[Name, Ref("book")]
ConditionName = Annotated[Name, Ref("condition")]
BareConditionName = Annotated[Name, Ref("condition", bare=True)]


FEATURES = (*TRAITS, "condition", "ability")

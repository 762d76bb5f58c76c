"""What a hit carries besides its damage."""

from collections.abc import Sequence

from app.common.models import Report
from app.games.modos.mechanics.afflictions.disease import expose
from app.games.modos.mechanics.afflictions.paralysis import against_paralysis, paralyze, resist_paralysis
from app.games.modos.mechanics.afflictions.poison import give_dose
from app.games.modos.mechanics.afflictions.stagger import against_stagger, can_be_staggered, resist_stagger
from app.games.modos.mechanics.checks import PLAINLY
from app.games.modos.mechanics.contest import Fixed
from app.games.modos.mechanics.requests import Skilled
from app.games.modos.mechanics.scene import Scene
from app.games.modos.rules.kinds.conditions import Carrier, DiseaseGiven
from app.games.modos.sheet import ModosSeat


class Afflicted(Report):
    """What a hit did besides its own damage."""

    poison_damage: int = 0
    """The poison's first point, which lands at once."""
    staggered: bool = False
    """Whether the target lost an action."""
    paralyzed: bool = False
    """Whether the target was paralyzed."""
    exposed: bool = False
    """Whether the target must defend against a disease when the combat ends."""


def afflict(
    scene: Scene,
    seat: ModosSeat,
    carriers: Sequence[Carrier],
    total: int,
    approach: Skilled = PLAINLY,
    diseases: Sequence[DiseaseGiven] = (),
) -> Afflicted:
    """What follows a Pro, in order: poison, stagger, paralysis, then exposure to any disease."""
    done, carriers = Afflicted(), [carrier for carrier in carriers if carrier.afflicts]
    if not (carriers or diseases):
        return done
    done.poison_damage = sum(give_dose(seat, carrier.poison)[1] for carrier in carriers if carrier.poison)
    if any(carrier.stagger for carrier in carriers) and can_be_staggered(seat):
        done.staggered = resist_stagger(against_stagger(scene, seat, approach), Fixed(total)).result == "con"
    if how := next((carrier.paralysis for carrier in carriers if carrier.paralysis), None):
        effort = against_paralysis(scene, seat, how, approach)
        done.paralyzed = resist_paralysis(effort, Fixed(total)).result == "con"
        if done.paralyzed:
            paralyze(effort, how, total)
    for disease in (*(carrier.disease for carrier in carriers if carrier.disease), *diseases):
        done.exposed |= expose(seat, disease)
    return done


def together(each: Sequence[Afflicted]) -> Afflicted:
    if len(each) < 2:
        return each[0] if each else Afflicted()
    return Afflicted(
        poison_damage=sum(one.poison_damage for one in each),
        staggered=any(one.staggered for one in each),
        paralyzed=any(one.paralyzed for one in each),
        exposed=any(one.exposed for one in each),
    )


_IN_WORDS = {"poison_damage": "poisoned", "staggered": "staggered", "paralyzed": "paralyzed", "exposed": "exposed"}


def in_words(afflicted: Afflicted) -> str:
    """Such as "poisoned and staggered"."""
    return " and ".join([word for field, word in _IN_WORDS.items() if getattr(afflicted, field)])

"""What a hit carries besides its damage."""

from collections.abc import Sequence

from app.common.models import Report
from app.games.modos.kinds.afflictions import Carrier, DiseaseGiven
from app.games.modos.mechanics.afflictions.disease import expose
from app.games.modos.mechanics.afflictions.paralysis import against_paralysis, paralyze, resist_paralysis
from app.games.modos.mechanics.afflictions.poison import give_dose
from app.games.modos.mechanics.afflictions.stagger import against_stagger, can_be_staggered, resist_stagger
from app.games.modos.mechanics.contest import Fixed
from app.games.modos.mechanics.effort import PLAINLY
from app.games.modos.mechanics.scene import Scene
from app.games.modos.requests import Skilled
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


_IN_WORDS = {"poison_damage": "poisoned", "staggered": "staggered", "paralyzed": "paralyzed", "exposed": "exposed"}


def in_words(afflicted: Sequence[Afflicted]) -> str:
    """Such as "poisoned and staggered"."""
    done = {field for one in afflicted for field, value in vars(one).items() if value}
    return " and ".join([word for field, word in _IN_WORDS.items() if field in done])

"""A warrior or a monster as any client reads it."""

from app.engine.status import HEALTH, CharacterStatus, StatusPool, stat
from app.games.common.bookkeeping import shown_conditions, shown_items
from app.games.quest.bookkeeping import COUNTERS, borne
from app.games.quest.mechanics.belongings import stacks
from app.games.quest.rules.kinds.stats import STATS, label
from app.games.quest.rules.options import Rules
from app.games.quest.sheet import QuestSheet
from app.games.quest.traits import traits_of


def status(rules: Rules, sheet: QuestSheet) -> CharacterStatus:
    """A sheet that gives no Wounds has a pool of 0, and is not down."""
    stats, down, wounds = sheet.figures.stats, sheet.figures.down, sheet.wounds or 0
    pools = [StatusPool(id=HEALTH, name="Wounds", current=wounds, max=stats.wounds or wounds)]
    for counter in () if sheet.is_monster else COUNTERS:
        left, usual = getattr(sheet, counter), (stats.luck or 0) if counter == "luck" else 0
        pools.append(StatusPool(id=counter, name=label(counter), current=left, max=max(left, usual)))
    scores = {name: getattr(stats, name) for name in STATS if name not in ("wounds", "luck")}
    return CharacterStatus(
        pools=pools,
        down=down,
        can_act=not (down or traits_of(rules, sheet).first("forbid", "act")),
        money=sheet.gold,
        conditions=shown_conditions(borne(rules, sheet), sheet),
        items=shown_items(stacks(rules, sheet)),
        stats=[
            stat("Battle Level", sheet.battle_level),
            *(stat(label(name), score) for name, score in scores.items() if score is not None),
        ],
    )

"""A character as any client reads it. Its pools count down here, though the sheet counts damage up."""

from app.engine.status import CharacterStatus, StatusPool, stat
from app.games.common.bookkeeping import shown_conditions, shown_items
from app.games.modos.bookkeeping import DAMAGE_POOLS, borne
from app.games.modos.conditions import Disabled
from app.games.modos.mechanics.ability import hindrance
from app.games.modos.mechanics.belongings import stacks
from app.games.modos.rules import handles
from app.games.modos.rules.names import ATTRIBUTES
from app.games.modos.rules.options import Rules
from app.games.modos.sheet import ModosSheet
from app.games.modos.traits import traits_of


def status(rules: Rules, sheet: ModosSheet) -> CharacterStatus:
    figures, down = sheet.figures, bool(sheet.under(Disabled))
    standings = {pool: sheet.standing(attribute) for pool, attribute in DAMAGE_POOLS.items()}
    pools = [
        StatusPool(id=pool, name=one.pool, current=one.remaining, max=one.max_damage) for pool, one in standings.items()
    ]
    pools.append(StatusPool(id="actions", name="Actions", current=sheet.actions, max=figures.actions_per_round))
    if rules.has(handles.HERO_POINTS):
        pools.append(
            StatusPool(id="hero_points", name="Hero points", current=sheet.hero_points, max=figures.daily_hero_points)
        )
    return CharacterStatus(
        pools=pools,
        down=down,
        can_act=not hindrance(rules, sheet, traits_of(rules, sheet), ATTRIBUTES) and not down,
        money=sheet.coins,
        conditions=shown_conditions(borne(rules, sheet), sheet),
        items=shown_items(stacks(rules, sheet)),
        stats=[
            stat("Level", figures.level),
            *(stat(one.title(), sheet.standing(one).score) for one in ATTRIBUTES),
            *(stat(f"{one.title()} bonus", sheet.standing(one).bonus) for one in ATTRIBUTES),
        ],
    )

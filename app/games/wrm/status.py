"""A character as any client reads it."""

from app.engine.status import HEALTH, CharacterStatus, StatusPool, stat
from app.games.common.bookkeeping import shown_conditions, shown_items
from app.games.wrm.bookkeeping import borne
from app.games.wrm.derived import starting_fate
from app.games.wrm.mechanics.belongings import stacks
from app.games.wrm.rules.options import Rules
from app.games.wrm.sheet import WrmSheet
from app.games.wrm.traits import traits_of


def status(rules: Rules, sheet: WrmSheet) -> CharacterStatus:
    figures, own = sheet.figures, traits_of(rules, sheet)
    return CharacterStatus(
        pools=[
            StatusPool(id=HEALTH, name="HP", current=sheet.hp, max=figures.max_hp),
            StatusPool(id="mana", name="Mana", current=sheet.mana, max=figures.max_mana),
            StatusPool(id="fate", name="Fate", current=sheet.fate, max=max(sheet.fate, starting_fate(rules, own))),
        ],
        down=figures.dead_or_dying or own.first("forbid", "healing") is not None,
        can_act=not (figures.dead_or_dying or own.first("forbid", "act")),
        money=sheet.silver,
        conditions=shown_conditions(borne(rules, sheet), sheet),
        items=shown_items(stacks(rules, sheet)),
        stats=[
            stat("Warrior", figures.warrior),
            stat("Rogue", figures.rogue),
            stat("Scholar" if rules.options.low_magic else "Mage", figures.mage),
            stat("Defense", figures.defense),
            *([stat("Noted damage", sheet.deferred_damage)] if sheet.deferred_damage else []),
        ],
    )

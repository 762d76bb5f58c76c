"""Modos Roleplaying Game, by Michael Terlisner."""

from app.engine.game import Game
from app.games.common.actions import with_common_actions
from app.games.common.support import Support
from app.games.modos.actions import (
    advance,
    attack,
    buy,
    cast,
    check,
    choices,
    disease,
    heal,
    initiative,
    loot,
    maintain,
    move,
    paralysis,
    pass_time,
    poison,
    recruit,
    reload,
    resist,
    rest,
    stagger,
    validate,
)
from app.games.modos.bookkeeping import CONDITIONS, POOLS
from app.games.modos.derived import complete
from app.games.modos.encounter import FIGHT
from app.games.modos.legality import unearned, violations
from app.games.modos.mechanics.ability import require_able
from app.games.modos.mechanics.belongings import INVENTORY
from app.games.modos.mechanics.spends import SPENDS
from app.games.modos.moves import drafts
from app.games.modos.sheet import ModosSheet
from app.games.modos.status import status
from app.games.modos.vocabulary import VOCABULARY

_CONTESTS = (check, attack, stagger, poison, paralysis, disease, initiative, move, reload)
_POWERS = (cast, resist, maintain)
_BETWEEN_FIGHTS = (heal, rest, pass_time, loot, buy, validate, choices, recruit, advance)
_EXAMPLE = {"name": "Ysolde", "attributes": {"physical": 14}, "weapons": ["sword"], "coins": 20}

_OWN = Game(
    id="modos",
    name="Modos",
    sheet=ModosSheet,
    complete=complete,
    violations=violations,
    unearned=unearned,
    vocabulary=VOCABULARY,
    actions=[module.ACTION for module in (*_CONTESTS, *_POWERS, *_BETWEEN_FIGHTS)],
    fight=FIGHT,
    spends=SPENDS,
    status=status,
)
GAME = with_common_actions(
    Support(
        game=_OWN,
        pools=POOLS,
        conditions=CONDITIONS,
        inventory=INVENTORY,
        moves=drafts,
        require_able=require_able,
        example=_EXAMPLE,
    )
)

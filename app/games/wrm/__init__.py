"""Warrior, Rogue & Mage, by Michael Wolf."""

from app.engine.game import Game
from app.games.common.actions import with_common_actions
from app.games.common.support import Support
from app.games.wrm.actions import (
    advance,
    attack,
    award,
    berserk,
    buy,
    cast,
    charge,
    check,
    choices,
    dismiss,
    end_berserk,
    forage,
    hazard,
    heal,
    initiative,
    maneuver,
    pass_time,
    recruit,
    reload,
    rest,
    ritual,
    spend_fate,
    surprise,
    validate,
)
from app.games.wrm.bookkeeping import CONDITIONS, POOLS
from app.games.wrm.derived import complete
from app.games.wrm.encounter import FIGHT
from app.games.wrm.legality import unearned, violations
from app.games.wrm.mechanics.ability import require_able
from app.games.wrm.mechanics.belongings import INVENTORY
from app.games.wrm.mechanics.spends import SPENDS
from app.games.wrm.moves import drafts
from app.games.wrm.sheet import WrmSheet
from app.games.wrm.status import status
from app.games.wrm.vocabulary import VOCABULARY

_FIGHTING = (check, initiative, surprise, attack, reload, berserk, end_berserk, maneuver)
_MAGIC = (cast, dismiss, charge, ritual)
_SURVIVAL = (hazard, heal, rest, forage, pass_time)
_CHARACTERS = (validate, choices, advance, buy, award, spend_fate, recruit)
_EXAMPLE = {"name": "Mira", "attributes": {"warrior": 4, "rogue": 3, "mage": 3}, "weapons": ["sword"]}

_OWN = Game(
    id="wrm",
    name="Warrior, Rogue & Mage",
    sheet=WrmSheet,
    complete=complete,
    violations=violations,
    unearned=unearned,
    vocabulary=VOCABULARY,
    actions=[module.ACTION for module in (*_FIGHTING, *_MAGIC, *_SURVIVAL, *_CHARACTERS)],
    fight=FIGHT,
    spends=SPENDS,
    status=status,
    stand_in={"attributes": {"warrior": 4, "rogue": 3, "mage": 3}},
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

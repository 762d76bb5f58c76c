"""Warrior, Rogue & Mage, by Michael Wolf."""

from app.engine.game import Game
from app.games.wrm.actions import (
    advance,
    attack,
    award,
    berserk,
    buy,
    cast,
    charge,
    check,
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
from app.games.wrm.derived import complete
from app.games.wrm.encounter import FIGHT
from app.games.wrm.legality import violations
from app.games.wrm.mechanics.spends import SPENDS
from app.games.wrm.sheet import WrmSheet
from app.games.wrm.vocabulary import VOCABULARY

_FIGHTING = (check, initiative, surprise, attack, reload, berserk, end_berserk, maneuver)
_MAGIC = (cast, dismiss, charge, ritual)
_SURVIVAL = (hazard, heal, rest, forage, pass_time)
_CHARACTERS = (validate, advance, buy, award, spend_fate, recruit)

GAME = Game(
    id="wrm",
    name="Warrior, Rogue & Mage",
    sheet=WrmSheet,
    complete=complete,
    violations=violations,
    vocabulary=VOCABULARY,
    actions=[module.ACTION for module in (*_FIGHTING, *_MAGIC, *_SURVIVAL, *_CHARACTERS)],
    fight=FIGHT,
    spends=SPENDS,
)

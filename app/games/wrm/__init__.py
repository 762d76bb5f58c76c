"""Warrior, Rogue & Mage, by Michael Wolf."""

from app.engine.game import Fight, Game
from app.games.wrm.actions import (
    advance,
    attack,
    berserk,
    cast,
    check,
    hazard,
    initiative,
    maneuver,
    muster,
    pass_time,
    purse,
    recovery,
    ritual,
    validate,
)
from app.games.wrm.character.derived import complete
from app.games.wrm.character.sheet import WrmSheet
from app.games.wrm.mechanics.spends import SPENDS
from app.games.wrm.vocabulary import VOCABULARY

GAME = Game(
    id="wrm",
    name="Warrior, Rogue & Mage",
    sheet=WrmSheet,
    complete=complete,
    vocabulary=VOCABULARY,
    actions=[
        action
        for module in (
            *(check, initiative, attack, berserk, maneuver, cast, ritual),
            *(hazard, recovery, pass_time, validate, advance, purse, muster),
        )
        for action in module.ACTIONS
    ],
    fight=Fight(rank=initiative.rank, start_round=pass_time.start_round, end=pass_time.end_fight),
    spends=SPENDS,
)

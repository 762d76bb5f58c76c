"""Modos Roleplaying Game, by Michael Terlisner."""

from app.engine.game import Game
from app.games.modos.actions import (
    advance,
    attack,
    cast,
    check,
    disease,
    heal,
    initiative,
    loot,
    maintain,
    move,
    paralysis,
    pass_time,
    poison,
    reload,
    resist,
    stagger,
    validate,
)
from app.games.modos.derived import complete
from app.games.modos.encounter import FIGHT
from app.games.modos.legality import violations
from app.games.modos.mechanics.spends import SPENDS
from app.games.modos.sheet import ModosSheet
from app.games.modos.vocabulary import VOCABULARY

_CONTESTS = (check, attack, stagger, poison, paralysis, disease, initiative, move, reload)
_POWERS = (cast, resist, maintain)
_BETWEEN_FIGHTS = (heal, pass_time, loot, validate, advance)

GAME = Game(
    id="modos",
    name="Modos",
    sheet=ModosSheet,
    complete=complete,
    violations=violations,
    vocabulary=VOCABULARY,
    actions=[module.ACTION for module in (*_CONTESTS, *_POWERS, *_BETWEEN_FIGHTS)],
    fight=FIGHT,
    spends=SPENDS,
)

"""The games. A new one is a folder here, a folder in rulesets/, and a place in this list."""

from typing import Any

from app.engine.game import Game
from app.games.modos import GAME as MODOS
from app.games.quest import GAME as QUEST
from app.games.wrm import GAME as WRM

GAMES: list[Game[Any, Any]] = [WRM, MODOS, QUEST]

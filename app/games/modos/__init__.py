"""Modos."""

from typing import Literal

from app.common.models import Model
from app.engine.game import Fight, Game
from app.engine.sheet import Sheet
from app.engine.vocabulary import Vocabulary


class ModosSheet(Sheet):
    game: Literal["modos"] = "modos"


GAME = Game(
    id="modos",
    name="Modos",
    sheet=ModosSheet,
    complete=lambda rules, sheet: sheet,
    vocabulary=Vocabulary(options=Model, kinds=[], handles=[], targets={}),
    actions=[],
    fight=Fight(rank=lambda who, table: [], start_round=lambda who, n, table: {}, end=lambda who, table: None),
)

"""Warhammer Quest, with Peter Haresnape's rules for generating characters."""

from app.engine.game import Game
from app.games.quest.actions import (
    advance,
    ambush,
    attack,
    cast,
    check,
    choices,
    hazard,
    heal,
    initiative,
    pass_time,
    pinning,
    psychology,
    recruit,
    trade,
    use,
    validate,
)
from app.games.quest.derived import complete
from app.games.quest.encounter import FIGHT
from app.games.quest.legality import violations
from app.games.quest.mechanics.spends import SPENDS
from app.games.quest.sheet import QuestSheet
from app.games.quest.vocabulary import VOCABULARY

_CHARACTERS = (validate, choices, recruit, advance)
_FIGHTING = (check, initiative, attack, psychology, ambush, pinning)
_ADVENTURING = (cast, heal, hazard, use, trade, pass_time)

GAME = Game(
    id="quest",
    name="Warhammer Quest",
    sheet=QuestSheet,
    complete=complete,
    violations=violations,
    vocabulary=VOCABULARY,
    actions=[module.ACTION for module in (*_CHARACTERS, *_FIGHTING, *_ADVENTURING)],
    fight=FIGHT,
    spends=SPENDS,
)

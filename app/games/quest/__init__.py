"""Warhammer Quest, with Peter Haresnape's rules for generating characters."""

from app.engine.game import Game
from app.games.quest.building.advance import ADVANCE
from app.games.quest.building.choices import CHOICES
from app.games.quest.building.recruit import RECRUIT
from app.games.quest.building.validate import VALIDATE
from app.games.quest.cast import CAST
from app.games.quest.check import CHECK
from app.games.quest.complete import complete
from app.games.quest.fighting.ambush import AMBUSH
from app.games.quest.fighting.attack import ATTACK
from app.games.quest.fighting.initiative import FIGHT, INITIATIVE
from app.games.quest.fighting.pinning import PINNING
from app.games.quest.fighting.psychology import PSYCHOLOGY
from app.games.quest.hazard import HAZARD
from app.games.quest.heal import HEAL
from app.games.quest.pass_time import PASS_TIME
from app.games.quest.sheet import QuestSheet
from app.games.quest.spends import SPENDS
from app.games.quest.trade import TRADE
from app.games.quest.use import USE
from app.games.quest.vocabulary import VOCABULARY

GAME = Game(
    id="quest",
    name="Warhammer Quest",
    sheet=QuestSheet,
    complete=complete,
    vocabulary=VOCABULARY,
    actions=[
        *(VALIDATE, CHOICES, RECRUIT, ADVANCE),
        *(CHECK, INITIATIVE, ATTACK, PSYCHOLOGY, AMBUSH, PINNING),
        *(CAST, HEAL, HAZARD, USE, TRADE, PASS_TIME),
    ],
    fight=FIGHT,
    spends=SPENDS,
)

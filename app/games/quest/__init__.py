"""Warhammer Quest, with Peter Haresnape's rules for generating characters."""

from app.engine.game import Fight, Game
from app.games.quest.building.choices import CHOICES
from app.games.quest.building.validate import VALIDATE
from app.games.quest.complete import complete
from app.games.quest.sheet import QuestSheet
from app.games.quest.vocabulary import VOCABULARY

GAME = Game(
    id="quest",
    name="Warhammer Quest",
    sheet=QuestSheet,
    complete=complete,
    vocabulary=VOCABULARY,
    actions=[VALIDATE, CHOICES],
    fight=Fight(rank=lambda who, table: [], start_round=lambda who, n, table: {}, end=lambda who, table: None),
)

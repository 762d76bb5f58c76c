"""Warrior, Rogue & Mage, by Michael Wolf."""

from app.engine.action import Action
from app.engine.game import Fight, Game
from app.engine.rules import handles_in
from app.engine.vocabulary import Family, Target, Vocabulary
from app.games.wrm import check as checks
from app.games.wrm.check import Options, Skill, Talent, WrmSheet, check, complete

GAME = Game(
    id="wrm",
    name="Warrior, Rogue & Mage",
    sheet=WrmSheet,
    complete=complete,
    vocabulary=Vocabulary(
        options=Options,
        kinds=[Skill, Talent],
        handles=handles_in(checks),
        targets={"check": Target("The total of a check.")},
        families={"skill": Family("The skill that the roll uses.", kind="skill")},
    ),
    actions=[
        Action(
            check,
            example={
                "actor": {"attributes": {"warrior": 6, "rogue": 2, "mage": 2}, "skills": ["axes"]},
                "attribute": "warrior",
                "skill": "axes",
                "difficulty": 9,
            },
        )
    ],
    fight=Fight(rank=lambda who, table: [], start_round=lambda who, n, table: {}, end=lambda who, table: None),
)

"""Warhammer Quest, with Peter Haresnape's rules for generating characters."""

from app.engine.game import Game
from app.games.common.actions import with_common_actions
from app.games.common.support import Support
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
    rest,
    trade,
    travel,
    use,
    validate,
    visit,
)
from app.games.quest.bookkeeping import CONDITIONS, POOLS
from app.games.quest.derived import complete
from app.games.quest.encounter import FIGHT
from app.games.quest.legality import unearned, violations
from app.games.quest.mechanics.ability import require_able
from app.games.quest.mechanics.belongings import INVENTORY
from app.games.quest.mechanics.spends import SPENDS
from app.games.quest.moves import drafts
from app.games.quest.rules.kinds.stats import STATS
from app.games.quest.sheet import QuestSheet
from app.games.quest.status import status
from app.games.quest.vocabulary import VOCABULARY

_CHARACTERS = (validate, choices, recruit, advance)
_FIGHTING = (check, initiative, attack, psychology, ambush, pinning)
_ADVENTURING = (cast, heal, rest, hazard, use, trade, visit, travel, pass_time)
_EXAMPLE = {
    "name": "Hrolf",
    "stats": {"weapon_skill": 3, "strength": 4, "toughness": 3, "attacks": 1, "wounds": 12},
    "weapon": "sword",
}

_OWN = Game(
    id="quest",
    name="Warhammer Quest",
    sheet=QuestSheet,
    complete=complete,
    violations=violations,
    unearned=unearned,
    vocabulary=VOCABULARY,
    actions=[module.ACTION for module in (*_CHARACTERS, *_FIGHTING, *_ADVENTURING)],
    fight=FIGHT,
    spends=SPENDS,
    status=status,
    stand_in={"monster": "foe", "stats": dict.fromkeys(STATS, 3)},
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

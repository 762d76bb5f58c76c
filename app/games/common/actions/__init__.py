"""The actions that every game has, with the same request and outcome in each."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial, update_wrapper
from typing import Any

from app.engine.action import Action
from app.engine.game import Game
from app.engine.timing import any_time, between_fights
from app.games.common.actions import adjust, condition, equip, give, moves, sell, table
from app.games.common.custom import C
from app.games.common.support import Support


def with_common_actions(support: Support[C]) -> Game[C, Any]:
    hero = dict(support.example)

    def action(rule: Callable[..., Any], request: Any, example: dict[str, Any], **more: Any) -> Action:
        return Action(update_wrapper(partial(rule, support), rule), example, takes=request[support.game.sheet], **more)

    common = [
        action(moves.moves, moves.Moves, {"actor": hero}, rolls=False, blind=True, timing=any_time),
        action(
            adjust.adjust, adjust.Adjust, {"targets": [hero], "amount": "-1d4"}, timing=any_time, favours=adjust.favours
        ),
        action(
            condition.condition,
            condition.ConditionChange,
            {"targets": [hero], "add": "Prone", "rounds": 2},
            rolls=False,
            timing=any_time,
            favours=partial(condition.favours, support),
        ),
        action(
            give.give,
            give.Give,
            {"receiver": hero, "items": [{"name": "Silver locket"}], "money": 5},
            rolls=False,
            favours=give.favours,
        ),
        action(equip.equip, equip.Equip, {"actor": hero, "item": "sword", "equipped": False}, rolls=False),
        action(sell.sell, sell.Sell, {"actor": hero, "item": "sword", "price": 3}, rolls=False, timing=between_fights),
        action(table.table, table.TableCall, table.EXAMPLE, timing=any_time),
    ]
    return replace(support.game, actions=[*support.game.actions, *common])

"""The typed bodies of each action's routes, derived from its registration."""

from typing import Annotated, Any, Literal

from pydantic import Field, StrictBool, TypeAdapter, create_model

from app.common.models import AnyCase, Model, Visibility, docstring_of
from app.common.weak_cache import cached_by_last
from app.dice.sources import DiceChoice
from app.engine.action import Action
from app.engine.calls.free_roll import FreeRoll, RollOutcome
from app.engine.calls.resolve import Resolution
from app.engine.game import Game

Extra = Annotated[Literal["markdown", "foundry", "status"], AnyCase]


class ResultOptions(Model):
    """What a body adds when it asks for a result and not for odds."""

    dice: DiceChoice | None = None
    """Default: the system's secure randomness."""
    commit: StrictBool = False
    """True logs the call as an event and saves its changes to the stored actors. Needs a token."""
    visibility: Visibility = "all"
    """With `commit`: `gm` keeps its event from every player but its maker. Default: `all`."""
    include: Annotated[tuple[Extra, ...], Field(max_length=10)] = ()
    """Extra forms of the result: `markdown` for Discord, `foundry` for `Roll.fromData`, `status` for any client."""


def title(game: Game[Any, Any], action: Action) -> str:
    return f"{game.id}_{action.name}".title().replace("_", "")


@cached_by_last
def request_type(game: Game[Any, Any], action: Action) -> Any:
    return _joined(f"{title(game, action)}Request", ResultOptions, action.request)


@cached_by_last
def odds_request_type(game: Game[Any, Any], action: Action) -> Any:
    return _joined(f"{title(game, action)}OddsRequest", action.request)


def _joined(name: str, *bases: type[Model]) -> Any:
    return create_model(name, __base__=bases, __doc__=docstring_of(bases[-1]))


@cached_by_last
def response_type(game: Game[Any, Any], action: Action) -> Any:
    """A `Resolution` whose outcome and sheets are this action's own."""
    annotations = {"outcome": action.outcome, "sheets": dict[str, game.sheet]}  # type: ignore[name-defined]
    namespace = {"__annotations__": annotations, "__doc__": Resolution.__doc__, "__module__": __name__}
    return type(f"{title(game, action)}Result", (Resolution,), namespace)


@cached_by_last
def response_writer(game: Game[Any, Any], action: Action) -> TypeAdapter[Any]:
    return TypeAdapter(response_type(game, action))


class RollRequest(ResultOptions, FreeRoll):
    """Dice notation to roll."""


class RollOddsRequest(FreeRoll):
    """Dice notation to roll."""


class RollResult(Resolution):
    """What the dice came to."""

    outcome: RollOutcome


ROLL_WRITER = TypeAdapter[Resolution](RollResult)

"""The odds of a stored encounter, from where it stands."""

from collections.abc import Callable

from app.common.errors import Conflict
from app.common.work import metered
from app.engine.odds.deadline import Deadline
from app.engine.turns.clock import Clock
from app.play.encounters import readable
from app.play.order import present, whose_turn
from app.play.session import CampaignSession
from app.play.sheets import checked
from app.simulation.fight_odds import FightOdds, fight_odds
from app.simulation.questions import can_simulate
from app.simulation.requests import Trials
from app.simulation.simulator import Simulator
from app.simulation.states import Fighter
from app.simulation.trial import Setup, Underway


class EncounterOddsRequest(Trials):
    """How to play an encounter out."""


@metered()
def prospects(session: CampaignSession, encounter_id: str, request: Trials) -> Callable[[Deadline], FightOdds]:
    """Reads all that is needed now, so that the trials hold no connection."""
    session.require_gm("ask for an encounter's odds")
    row = readable(session, encounter_id)
    game, ruleset = session.rulesets.game_of(row.ruleset), session.rulesets.get(row.ruleset)
    characters = present(session, row)
    places = [place for place in row.combatants if place["character"] in characters]
    sides = dict.fromkeys(place["side"] for place in places)
    if not can_simulate(game):
        raise Conflict(f"{game.name} lists no moves, so its fights cannot be played out.")
    if row.status == "ended":
        raise Conflict(f"{row.name} has ended.")
    if len(sides) < 2:
        raise Conflict(f"{row.name} needs combatants on two sides or more.")
    tactics, turn = request.tactics_of(sides), whose_turn(session, row, characters)
    entrants = [
        (one.id, one.name, place["side"], checked(session, ruleset, one.sheet, (one.id,)))
        for place in places
        for one in [characters[place["character"]]]
    ]
    clocks = {one.id: Clock.model_validate(one.clock) for one in characters.values()}
    underway = Underway(list(row.combatants), clocks, row.round, turn) if turn else None

    def play_out(deadline: Deadline) -> FightOdds:
        simulator = Simulator(game, ruleset, request.seed, deadline)
        fighters = [Fighter(one, name, side, simulator.states.of(sheet)) for one, name, side, sheet in entrants]
        setup = Setup(fighters, tactics, request.max_rounds, encounter_id, underway)
        return fight_odds(simulator, setup, request.trials)

    return play_out

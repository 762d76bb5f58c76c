"""What a campaign's policies forbid a player. A GM is never bound."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from app.common.errors import Forbidden
from app.common.pointers import Path, pointer
from app.dice.roller import NoDice
from app.engine.actors import Part, role_at
from app.engine.calls.legality import violations
from app.engine.calls.prepare import PreparedCall
from app.engine.references import Flaws
from app.engine.ruleset import Ruleset
from app.engine.sheet import Sheet
from app.engine.timing import NotNow, Turn
from app.engine.trust import untrusted_in
from app.engine.turns.clock import Clock
from app.engine.turns.order import ids_in
from app.play.order import fights_of, whose_turn
from app.play.rights import by_role, parts_in, require_rights
from app.play.session import CampaignSession
from app.store.tables import CharacterRow

ACT_FREELY, STATE_NUMBERS, EDIT_SHEETS = POLICIES = (
    "players_may_act_freely",
    "players_may_state_numbers",
    "players_may_edit_sheets",
)


def binds(session: CampaignSession, policy: str) -> bool:
    return not (session.is_gm or getattr(session.campaign, policy))


def forbidden(policy: str, why: str, at: Path = ()) -> Forbidden:
    return Forbidden(f"{why} In this campaign, {policy} is false.", at=pointer(at) if at else None)


def _refuse_any(policy: str, flaws: Iterable[tuple[Path, str]]) -> None:
    for at, why in flaws:
        raise forbidden(policy, why, at)


class Admitted(NamedTuple):
    """A call as it will be committed."""

    call: PreparedCall
    fields: Mapping[str, object] = {}
    """What the fight has settled of its request."""
    counted: tuple[CharacterRow, Callable[[Any], Clock]] | None = None
    """Whose turn it uses, and their clock given the outcome."""


def admit(session: CampaignSession, rows: Mapping[str, CharacterRow], call: PreparedCall) -> Admitted:
    require_rights(session, rows, call)
    if binds(session, EDIT_SHEETS) and call.action.favours:
        _refuse_any(EDIT_SHEETS, call.action.favours(call.request, call.table(NoDice(), tracing=False)))
    if binds(session, STATE_NUMBERS):
        _refuse_any(STATE_NUMBERS, _statements(session, rows, call))
    return within_turn(session, rows, call) if binds(session, ACT_FREELY) else Admitted(call)


def _statements(session: CampaignSession, rows: Mapping[str, CharacterRow], call: PreparedCall) -> Flaws:
    for at in untrusted_in(call.request):
        yield at, f"Only the GM states `{at[-1]}`."
    for at, actor in call.actors:
        if not isinstance(actor.given, str):
            yield at, "Only the GM gives an inline sheet."
    if any(row.ruleset != call.ruleset.ref for row in _acting(session, rows, call)):
        yield ("ruleset",), "A character acts under its own ruleset."
    if call.action.claims:
        yield from call.action.claims(call.request, call.table(NoDice(), tracing=False))


def _acting(session: CampaignSession, rows: Mapping[str, CharacterRow], call: PreparedCall) -> list[CharacterRow]:
    actors = by_role(call, rows)
    roles = (role_at(at) for at, part in parts_in(session, actors, call).items() if part is Part.ACTS)
    return [actors[role] for role in roles if role in actors]


def within_turn(session: CampaignSession, rows: Mapping[str, CharacterRow], call: PreparedCall) -> Admitted:
    """Whoever reaches into a fight from outside it has no turn there. A GM-only one binds nobody, or it would show."""
    involved = {row.id for row in by_role(call, rows).values()}
    fights = {one.id: one for row_id in involved for one in fights_of(session, row_id) if session.may_read(one)}
    actor = next(iter(_acting(session, rows, call)), None)
    if not (fights and actor):
        return Admitted(call)
    fighters = involved.intersection(row_id for one in fights.values() for row_id in ids_in(one.combatants))
    shared = (one for one in fights.values() if fighters.issubset(ids_in(one.combatants)))
    own = next((one for one in shared if whose_turn(session, one) == actor.id), None)
    clock = Clock.model_validate(actor.clock)
    key = clock.own_number(own.id, own.round) if own else ""
    turn = Turn(own is not None, clock.tally.get(key, {}))
    try:
        fields, tally = call.action.timing(call.request, call.table(NoDice(), tracing=False), turn)
    except NotNow as why:
        raise forbidden(ACT_FREELY, f"{actor.name} cannot do that now. {why}") from None
    call = call._replace(request=call.request.but(**fields))
    if not (tally and own):
        return Admitted(call, fields)
    present = {clock.own_number(one.id, one.round) for one in fights_of(session, actor.id)}
    others = {one: done for one, done in clock.tally.items() if one in present}

    def clock_after(outcome: object) -> Clock:
        return Clock.model_validate(actor.clock).but(tally=others | {key: {**turn.tally, **tally(outcome)}})

    return Admitted(call, fields, (actor, clock_after))


def require_new_and_legal(session: CampaignSession, ruleset: Ruleset[Any], sheet: Sheet) -> None:
    if not binds(session, EDIT_SHEETS):
        return
    game = session.services.library.game_of(ruleset)
    if (usual := session.campaign.rulesets.get(game.id)) not in (None, ruleset.ref):
        raise forbidden(EDIT_SHEETS, f"A player's character is made under {usual}.", ("ruleset",))
    _refuse_any(
        EDIT_SHEETS, ((("sheet",), f"It is not legal: {one.detail}") for one in violations(game, ruleset, sheet))
    )
    unearned = game.unearned(ruleset, sheet)
    _refuse_any(
        EDIT_SHEETS, ((("sheet", one), f"A new character does not start with this `{one}`.") for one in unearned)
    )

"""The log as one member may read it: what is hidden is redacted, and what is secret or unseen is not there."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from typing import Any

from app.common.errors import Invalid
from app.common.pointers import steps
from app.common.validation import read
from app.engine.action import Action
from app.engine.actors import Part, actors_in, role_at
from app.play.disclosure import public_fields, without_secrets
from app.play.encounter import Encounter
from app.play.event import BATCH, Edit, Event, Record, logged_action
from app.play.redaction import bare_rolls
from app.play.rulesets import CampaignRulesets
from app.play.session import CampaignSession
from app.store.tables import CharacterRow, EncounterRow, MemberRow

HIDDEN = "hidden"


def shown(session: CampaignSession, records: list[Record]) -> list[Event]:
    return Audience(session, records).shown_to(session.member)


class Audience:
    """Anything counts as hidden, unseen or secret if it was then, or is now. Members who see alike share one list."""

    def __init__(self, session: CampaignSession, records: list[Record]) -> None:
        self._session, self._records = session, records
        self._views: dict[object, list[Event]] = {}

    def shown_to(self, member: MemberRow) -> list[Event]:
        is_special = member.role != "gm" and member.id in self._insiders
        key = member.id if is_special else member.role
        if key not in self._views:
            is_gm = member.role == "gm"
            self._views[key] = [one.event for one in self._records] if is_gm else list(self._for_player(member.id))
        return self._views[key]

    def _for_player(self, member_id: str) -> Iterator[Event]:
        own = {row.id for row in self._characters if row.owner == member_id}
        hidden_now = {row.id for row in self._characters if row.visibility != "all"}
        unseen_now = {row.id for row in self._characters if row.unseen}
        for record in self._records:
            actors = set(record.event.actors.values())
            hidden = (hidden_now & actors).union(record.hidden)
            unseen = (unseen_now & actors).union(record.unseen) - own
            is_kept = self._is_secret(record) and record.event.by.member != member_id
            if not is_kept and (event := _redacted(self._session, record, hidden | unseen, unseen)):
                yield event

    @cached_property
    def _characters(self) -> list[CharacterRow]:
        ids = {one for record in self._records for one in (*record.event.actors.values(), *record.unseen)}
        return list(self._session.characters(ids).values())

    @cached_property
    def _insiders(self) -> set[str | None]:
        """The players who may see more than the others."""
        return {row.owner for row in self._characters} | {record.event.by.member for record in self._records}

    def _is_secret(self, record: Record) -> bool:
        ids = {edit.id for edit in record.event.edits if edit.subject == "encounter"}
        encounters = filter(None, (self._session.find(EncounterRow, one) for one in ids))
        return record.secret or any(one.visibility != "all" for one in encounters)


def _redacted(session: CampaignSession, record: Record, hidden: set[str], unseen: set[str]) -> Event | None:
    """The unseen are among the hidden."""
    event = record.event
    if not hidden:
        return event
    public = (_without(unseen, edit) for edit in event.edits if _is_public(edit, hidden))
    edits = [edit for edit in public if edit.before != edit.after]
    if hidden.issuperset(event.actors.values()) and not edits:
        if unseen and unseen.issuperset(event.actors.values()):
            return None
        summary = "Something happened out of sight."
        return Event(
            id=event.id, number=event.number, kind=HIDDEN, at=event.at, by=event.by, summary=summary, redacted=True
        )
    hidden_roles = {role for role, one in event.actors.items() if one in hidden}
    unseen_roles = {role for role, one in event.actors.items() if one in unseen}
    outcome_of = _logged_results if event.kind == BATCH else _logged_outcome
    outcome = outcome_of(session.rulesets, event, hidden_roles, guarded=bool(unseen))
    if event.kind == BATCH or event.undoes:
        event = _without_hidden_calls(event, hidden_roles)
    rolls = [roll for roll in event.rolls if roll.actor not in unseen_roles]
    return replace(
        event,
        summary=record.public_summary,
        actors={role: one for role, one in event.actors.items() if one not in unseen},
        request=None,
        outcome=outcome,
        trace=[],
        rolls=bare_rolls(rolls, {None, *hidden_roles}),  # a roll with no actor is a side's, and may be a hidden one's
        edits=edits,
        redacted=True,
    )


def _without(unseen: set[str], edit: Edit) -> Edit:
    """An unseen combatant's turn reads as nobody's."""
    before, after = (None if isinstance(one, str) and one in unseen else one for one in (edit.before, edit.after))
    return replace(edit, before=before, after=after)


def _call_of(name: str) -> str:
    """In a batch, the name of a role or a roll starts with its call's place: `0.attacker`."""
    return name.partition(".")[0]


def _hidden_calls(roles: Iterable[str], hidden_roles: set[str]) -> set[str]:
    """A batch's calls that are about hidden characters alone."""
    seen = {_call_of(role) for role in roles if role not in hidden_roles}
    return {call for call in map(_call_of, hidden_roles) if call.isdecimal() and call not in seen}


def _without_hidden_calls(event: Event, hidden_roles: set[str]) -> Event:
    secret = _hidden_calls(event.actors, hidden_roles)
    return replace(
        event,
        actors={role: one for role, one in event.actors.items() if _call_of(role) not in secret},
        rolls=[roll for roll in event.rolls if _call_of(roll.id) not in secret],
    )


def _logged_results(
    rulesets: CampaignRulesets, event: Event, hidden_roles: set[str], *, guarded: bool
) -> dict[str, Any] | None:
    """Each call of a batch, as it would be shown had it been an event of its own."""
    secret, results = _hidden_calls(event.actors, hidden_roles), []
    try:
        calls = zip((event.outcome or {})["results"], (event.request or {})["calls"], strict=True)
        for index, (result, call) in enumerate(calls):
            roles = {role.partition(".")[2] for role in hidden_roles if _call_of(role) == str(index)}
            own = replace(event, request=call["body"], **{key: result[key] for key in ("kind", "ruleset", "outcome")})
            if str(index) not in secret:
                results.append(
                    result | {"outcome": _logged_outcome(rulesets, own, roles, guarded=guarded)} if roles else result
                )
    except (AttributeError, KeyError, TypeError, ValueError):  # an imported log may hold anything
        return None
    return {"results": results}


def _logged_outcome(
    rulesets: CampaignRulesets, event: Event, hidden_roles: set[str], *, guarded: bool
) -> dict[str, Any] | None:
    """If only its targets are hidden, the same as a player who made the call is told.

    Not so for a blind action, which a player plays on a stand-in, and a GM on the sheet itself. Nor if it is
    `guarded`, for someone unseen, whom a list of targets would give away.
    """
    if not (event.outcome and (found := logged_action(rulesets, event))):
        return None
    _, action = found
    outcome: dict[str, Any] = without_secrets(event.outcome, action.outcome)
    if not (guarded or action.blind) and _only_targeted(action, event, hidden_roles):
        return outcome
    return {name: outcome[name] for name in public_fields(action.outcome) if name in outcome}


def _only_targeted(action: Action, event: Event, roles: set[str]) -> bool:
    """Whether someone else acted, and these neither acted nor paid."""
    try:
        request = read(action.request, event.request, extra="ignore")
    except Invalid:  # an imported log may hold anything
        return False
    parts = {role_at(path): request.part_of(role_at(path), actor) for path, actor in actors_in(request)}
    return Part.ACTS in parts.values() and all(parts.get(role) is Part.TARGET for role in roles)


def _is_public(edit: Edit, hidden: set[str]) -> bool:
    if edit.subject == "encounter":
        return next(iter(steps(edit.field)), None) in public_fields(Encounter)
    return edit.id not in hidden and not (edit.subject == "member" and edit.field in ("", "/active_character"))

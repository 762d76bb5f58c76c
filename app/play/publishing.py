"""Publishing a campaign's house rulesets."""

from typing import Any

from app.common.errors import Conflict, Fault, InvalidRuleset
from app.common.validation import headline
from app.engine.ruleset import Ruleset
from app.engine.rulesets.yaml_text import read_source
from app.play.ledger import Entry
from app.play.rulesets import CampaignRulesets
from app.play.session import CampaignSession
from app.store.tables import RulesetRow


def publish(session: CampaignSession, ruleset: Ruleset[Any], source: str, *, dry_run: bool = False) -> bool:
    """Whether it was stored just now. Compose it first, outside the write: that can take a second."""
    session.require_gm("publish a ruleset")
    own = session.rulesets.own
    if ruleset.id not in {one.id for one in own.values()} and ruleset.id in {
        one.id for one in session.rulesets.headers().values()
    }:
        raise _conflict(source, "/id", f"'{ruleset.id}' is the id of a ruleset that everyone has. Choose another.")
    if ruleset.ref in own:
        if own[ruleset.ref].digest != ruleset.digest:
            raise _conflict(source, "/version", f"{ruleset.ref} is published with other content. Raise the version.")
        return False
    if other := next((one for one in own.values() if one.id == ruleset.id and one.game != ruleset.game), None):
        raise _conflict(source, "/id", f"'{ruleset.id}' is a ruleset of {other.game}. Choose another id.")
    session.require_room(RulesetRow)
    if not dry_run:
        store(session, ruleset, source)
        entry = Entry(session, "ruleset.publish")
        entry.record_edit("ruleset", ruleset.ref, None, {"digest": ruleset.digest, "parent": ruleset.parent})
        entry.close(f"{ruleset.ref} was published.")
    return not dry_run


def _conflict(source: str, at: str, detail: str) -> Conflict:
    return Conflict(detail, errors=[read_source(source).placed(Fault(pointer=at, detail=detail))])


def compose_source(rulesets: CampaignRulesets, source: str, *, is_new: bool = True) -> Ruleset[Any]:
    """The ruleset, or every error in it, each with its line."""
    parsed = rulesets.read(source)
    found: list[Fault] = list(parsed.faults)
    try:
        ruleset = rulesets.compose(parsed.data, is_new=is_new)
    except InvalidRuleset as error:
        found += error.errors
    if found:
        found = [parsed.placed(fault) for fault in found]
        raise InvalidRuleset(headline(found), errors=found)
    return ruleset


def store(session: CampaignSession, ruleset: Ruleset[Any], source: str) -> None:
    header = session.rulesets.include(ruleset, source)
    session.db.add(RulesetRow(campaign_id=session.campaign.id, source=source, **header._asdict()))

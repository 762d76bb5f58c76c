"""Routes for rulesets: reading, comparing and publishing."""

import json
from collections.abc import Callable
from itertools import groupby
from typing import Annotated, Any

import yaml
from fastapi import Query, Request, Response
from pydantic import Field
from pydantic_core import to_json

from app import __version__
from app.api import routing
from app.api.bodies import BODY, as_json, media_type, read_body
from app.api.context import OPTIONAL_TOKEN, Anyone, Reader, RequestContext, Writer, answer, respond
from app.common import limits
from app.common.errors import Invalid, NotFound, UnknownName
from app.common.models import Model, Name, Report
from app.common.names import hint, slug
from app.common.text import decode
from app.common.validation import read
from app.engine.ruleset import Ruleset
from app.engine.rulesets import catalog
from app.engine.rulesets.catalog import RuleEntry, RulesetDiff, RulesetVersion
from app.engine.rulesets.document import version_order
from app.play.idempotency import Answer
from app.play.paging import Page, Paging, page_of
from app.play.publishing import compose_source, publish
from app.play.rulesets import CampaignRulesets
from app.play.session import CampaignSession

router = routing.router("Rulesets")

_YAML = "application/yaml"
_PUBLISHED = {"oneOf": [{"$ref": f"#/components/schemas/{name}"} for name in ("RulesetDocument", "RulesetSource")]}
_RULESET_BODY = {"requestBody": {"required": True, "content": {"application/json": {"schema": _PUBLISHED}}}}
_Against = Annotated[Name | None, Query(description="The ruleset to compare from. Default: its parent.")]


class RulesetSource(Model):
    """A ruleset as YAML text. Errors then give line numbers."""

    source: str
    """The YAML."""


class RulesetSummary(Report):
    """A ruleset and its versions."""

    id: str
    """What requests call it."""
    game: str
    """The game whose actions it serves."""
    name: str
    """Its newest version's title."""
    house: bool
    """True if it is this campaign's own."""
    versions: list[str]
    """Oldest first."""


class RulesetPage(Page):
    """A page of rulesets."""

    items: list[RulesetSummary]
    """By id."""


class RuleQuery(Paging):
    kind: Annotated[Name | None, Field(description="Only rules of this kind.")] = None
    q: Annotated[Name | None, Field(description="Only rules with all of these words in an id, name or text.")] = None


class RulePage(Page):
    """A page of rules."""

    items: list[RuleEntry]
    """By id."""


@router.get("/rulesets", response_model=RulesetPage, openapi_extra=OPTIONAL_TOKEN)
async def list_rulesets(context: Anyone, paging: Annotated[Paging, Query()]) -> Response:
    """The rulesets that everyone has and, with a token, the campaign's own."""
    items, following = page_of(await context.with_rulesets(_summaries, "*"), paging, lambda one: one.id)
    return respond(answer(RulesetPage(items=items, next=following)))


@router.post(
    "/rulesets",
    status_code=201,
    response_model=RulesetVersion,
    responses={200: {"model": RulesetVersion, "description": "It was published already, or this was a dry run."}},
    openapi_extra=_RULESET_BODY,
)
async def publish_ruleset(
    context: Writer, dry_run: Annotated[bool, Query(description="True only checks it.")] = False
) -> Response:
    """Publish a house ruleset, for this campaign alone. For a GM. A raw `application/yaml` body works too."""
    await context.run(lambda session: session.require_gm("publish a ruleset"))  # before reading so much
    source = await _source_in(context.request)
    ruleset = await context.run(lambda session: compose_source(session.rulesets, source))

    def work(session: CampaignSession) -> Answer:
        is_new = publish(session, ruleset, source, dry_run=dry_run)
        return answer(_described(session.rulesets, ruleset), 201 if is_new else 200)

    return respond(await (context.run(work) if dry_run else context.once(work, source)))


@router.post("/rulesets/diff", response_model=RulesetDiff, openapi_extra=_RULESET_BODY)
async def diff_ruleset_draft(context: Reader, against: _Against = None) -> Response:
    """What a ruleset would add, remove and change, before it is published. The body is as for publishing. For a GM."""
    await context.run(lambda session: session.require_gm("compare a draft"))  # before reading so much
    source = await _source_in(context.request)
    return await context.read(
        lambda session: _compared(session.rulesets, compose_source(session.rulesets, source), against)
    )


async def _source_in(request: Request) -> str:
    body = await read_body(request.scope, request.receive, limits.RULESET_BYTES)
    if media_type(request.scope).endswith("yaml"):
        return decode(body)
    document = as_json(request.scope, body)
    del request.scope[BODY]  # megabytes that would be held until the answer
    if isinstance(document, dict) and "source" in document:
        return read(RulesetSource, document).source
    return json.dumps(document, ensure_ascii=False, separators=(",", ":"))


@router.get("/rulesets/{ruleset_id}", response_model=RulesetSummary, openapi_extra=OPTIONAL_TOKEN)
async def get_ruleset(context: Anyone, ruleset_id: str) -> Response:
    """A ruleset's versions."""
    summaries = {one.id: one for one in await context.with_rulesets(_summaries, ruleset_id)}
    if ruleset_id.lower() not in summaries:
        raise NotFound(f"There is no ruleset '{ruleset_id[:100]}'.{hint(ruleset_id, summaries)}")
    return respond(answer(summaries[ruleset_id.lower()]))


@router.get("/rulesets/{ruleset_id}/{version}", response_model=RulesetVersion, openapi_extra=OPTIONAL_TOKEN)
async def get_ruleset_version(context: Anyone, ruleset_id: str, version: str) -> Response:
    """One version: its credit, options and actions. It has an ETag, and honours `If-None-Match`."""
    return await _about(
        context, f"{ruleset_id}@{version}", lambda rulesets, ruleset: to_json(_described(rulesets, ruleset))
    )


@router.get("/rulesets/{ruleset_id}/{version}/rules", response_model=RulePage, openapi_extra=OPTIONAL_TOKEN)
async def list_rules(context: Anyone, ruleset_id: str, version: str, query: Annotated[RuleQuery, Query()]) -> Response:
    """Its rules, inherited ones too."""

    def page(rulesets: CampaignRulesets, ruleset: Ruleset[Any]) -> bytes:
        kind, kinds = slug(query.kind or ""), ruleset.vocabulary.models
        if query.kind and kind not in kinds:
            raise UnknownName(f"{ruleset.game} has no kind of rule '{query.kind}'.{hint(kind, kinds)}")
        rules = (rule for rule in ruleset.rules.values() if kind in ("", rule.kind))
        found, following = page_of((one for one in rules if catalog.matches(one, query.q)), query, lambda one: one.id)
        return to_json(RulePage(items=[catalog.entry(rule) for rule in found], next=following))

    return await _about(context, f"{ruleset_id}@{version}", page)


@router.get("/rulesets/{ruleset_id}/{version}/rules/{rule_id}", response_model=RuleEntry, openapi_extra=OPTIONAL_TOKEN)
async def get_rule(context: Anyone, ruleset_id: str, version: str, rule_id: str) -> Response:
    """One rule, by the id that a trace cites."""

    def rule(rulesets: CampaignRulesets, ruleset: Ruleset[Any]) -> bytes:
        if rule_id.lower() not in ruleset.rules:
            raise NotFound(ruleset.no_such((), rule_id[:100]))
        return to_json(catalog.entry(ruleset.rules[rule_id.lower()]))

    return await _about(context, f"{ruleset_id}@{version}", rule)


@router.get("/rulesets/{ruleset_id}/{version}/source", response_model=RulesetSource, openapi_extra=OPTIONAL_TOKEN)
async def get_ruleset_source(context: Anyone, ruleset_id: str, version: str) -> Response:
    """Its own document; a house ruleset's is just as it was published. `Accept: application/yaml` gives it raw."""
    raw = "yaml" in context.request.headers.get("accept", "")

    def source(rulesets: CampaignRulesets, ruleset: Ruleset[Any]) -> bytes:
        text = rulesets.source(ruleset.ref) or yaml.safe_dump(ruleset.document, sort_keys=False, allow_unicode=True)
        return text.encode() if raw else to_json({"source": text})

    return await _about(context, f"{ruleset_id}@{version}", source, _YAML if raw else "application/json")


@router.get("/rulesets/{ruleset_id}/{version}/diff", response_model=RulesetDiff, openapi_extra=OPTIONAL_TOKEN)
async def diff_rulesets(context: Anyone, ruleset_id: str, version: str, against: _Against = None) -> Response:
    """What this version adds, removes and changes, compared with any other of the same game."""

    def diff(rulesets: CampaignRulesets) -> RulesetDiff:
        return _compared(rulesets, _open(rulesets, f"{ruleset_id}@{version}"), against)

    return respond(answer(await context.with_rulesets(diff, ruleset_id, against)))


def _compared(rulesets: CampaignRulesets, after: Ruleset[Any], against: str | None) -> RulesetDiff:
    if not (before := against or after.parent):
        raise Invalid(f"{after.ref} extends nothing. Name a ruleset to compare it with, as `against`.")
    return catalog.compare(_open(rulesets, before), after)


def _summaries(rulesets: CampaignRulesets) -> list[RulesetSummary]:
    summaries = []
    headers = sorted(rulesets.headers().items(), key=lambda item: (item[1].id, version_order(item[1].version)))
    for _, group in groupby(headers, lambda item: item[1].id):
        refs, versions = zip(*group, strict=True)
        last, numbers = versions[-1], [one.version for one in versions]
        summaries.append(
            RulesetSummary(id=last.id, game=last.game, name=last.name, house=refs[0] in rulesets.own, versions=numbers)
        )
    return summaries


def _described(rulesets: CampaignRulesets, ruleset: Ruleset[Any]) -> RulesetVersion:
    game = rulesets.library.game_of(ruleset)
    return catalog.describe(game, ruleset, own_contract=rulesets.library.games.get(game.id) is not game)


def _open(rulesets: CampaignRulesets, ref: str) -> Ruleset[Any]:
    try:
        return rulesets.get(ref)
    except UnknownName as error:
        raise NotFound(error.detail) from None


async def _about(
    context: RequestContext,
    ref: str,
    write: Callable[[CampaignRulesets, Ruleset[Any]], bytes],
    kind: str = "application/json",
) -> Response:
    """An answer that depends only on a version's content and on our release."""

    def work(rulesets: CampaignRulesets) -> Response:
        ruleset = _open(rulesets, ref)
        etag = f'"{ruleset.digest[7:39]}-{__version__}-{kind[-4:]}"'
        headers = {"ETag": etag, "Cache-Control": "private, no-cache", "Vary": "Accept"}
        if etag in context.request.headers.get("if-none-match", ""):
            return Response(status_code=304, headers=headers)
        return Response(write(rulesets, ruleset), headers=headers, media_type=kind)

    return await context.with_rulesets(work, ref)

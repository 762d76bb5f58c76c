"""Where a request meets stored play: its credentials, a thread, a transaction, and its `Idempotency-Key`."""

import asyncio
import hashlib
import json
import re
import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Any, TypeVar, TypeVarTuple

from anyio import to_thread
from fastapi import Depends, Header, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic_core import to_json

from app.api.bodies import BODY
from app.api.lanes import Lanes
from app.common.errors import Forbidden, Invalid, Unauthenticated
from app.play import idempotency, writing
from app.play.etags import Preconditions
from app.play.groundwork import Groundwork, NotYet
from app.play.idempotency import Answer
from app.play.rulesets import CampaignRulesets, may_be_house
from app.play.session import CampaignSession, Services
from app.play.tokens import Credentials, hashed
from app.settings import Settings
from app.store.database import WAIT_SECONDS

T = TypeVar("T")
Ts = TypeVarTuple("Ts")


_MEMBER_TOKEN = HTTPBearer(scheme_name="token", description="A member's token.", auto_error=False)
_ADMIN_TOKEN = HTTPBearer(scheme_name="admin", description="`REFEREE_ADMIN_TOKEN`.", auto_error=False)

_Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(_MEMBER_TOKEN)]
_ON_BEHALF_OF = Header(
    alias="On-Behalf-Of",
    description="With a GM's token: act with just this member's rights. Their id, or `external:<external_id>`.",
)
_IDEMPOTENCY_KEY = Header(
    alias="Idempotency-Key", description="A retry with the same key, within a day, gets the first answer."
)
_IDEMPOTENCY_SCOPE = Header(
    alias="Idempotency-Scope",
    description="`campaign` makes the key hold for every member, who may all report one call. Default: `member`.",
)
_OnBehalfOf = Annotated[str | None, _ON_BEHALF_OF]
_IdempotencyKey = Annotated[str | None, _IDEMPOTENCY_KEY]


@dataclass
class RequestContext:
    request: Request
    token: str = ""
    on_behalf_of: str | None = None
    idempotency_key: str | None = None

    @property
    def services(self) -> Services:
        services: Services = self.request.app.state.services
        return services

    @property
    def settings(self) -> Settings:
        settings: Settings = self.request.app.state.settings
        return settings

    @property
    def credentials(self) -> Credentials:
        if not self.token:
            raise Unauthenticated("This needs a member's token, as Authorization: Bearer <token>.")
        return Credentials(hashed(self.token), self.on_behalf_of)

    async def run(self, work: Callable[[CampaignSession], T], *, write: bool = False) -> T:
        """The transaction has committed by the time this returns."""
        credentials = self.credentials

        def reading() -> T:
            with self.services.session(credentials) as session:
                return work(session)

        if not write:
            return await to_thread.run_sync(reading)
        lanes: Lanes = self.request.app.state.lanes
        deadline, groundwork = time.monotonic() + WAIT_SECONDS, Groundwork()
        async with lanes.turn(await lanes.campaign_of(credentials.token_hash) or "", WAIT_SECONDS):
            while True:
                attempt = partial(writing.attempt, self.services, credentials, work, groundwork, deadline)
                try:
                    return await asyncio.wrap_future(self.services.writers.submit(attempt))
                except NotYet as needed:
                    await self.run(needed.work)
                    deadline = time.monotonic() + WAIT_SECONDS

    async def at_length(self, work: Callable[[*Ts], T], *arguments: *Ts) -> T:
        return await to_thread.run_sync(work, *arguments, limiter=self.request.app.state.lanes.long_jobs)

    async def read(self, work: Callable[[CampaignSession, *Ts], object], *arguments: *Ts) -> Response:
        return respond(await self.run(lambda session: answer(work(session, *arguments))))

    async def write(
        self, work: Callable[[CampaignSession, *Ts], object], *arguments: *Ts, status: int = 200
    ) -> Response:
        body = self.request.scope.get(BODY)
        return respond(await self.once(lambda session: answer(work(session, *arguments), status), body))

    async def once(self, work: Callable[[CampaignSession], Answer], body: object) -> Answer:
        """A write that honours `Idempotency-Key`. `body` is what a retry must repeat."""
        if self.shares_key:
            raise Invalid("Only a call or a roll takes Idempotency-Scope: campaign.")
        if (key := self.key()) is None:
            return await self.run(work, write=True)
        fingerprint = self.fingerprint(body)
        return await self.run(
            lambda session: idempotency.once(session, key, fingerprint, lambda: work(session)), write=True
        )

    def key(self) -> str | None:
        if not re.fullmatch(r"[ -~]{1,200}", "key" if self.idempotency_key is None else self.idempotency_key):
            raise Invalid("An Idempotency-Key is 1 to 200 printable ASCII characters.")
        return self.idempotency_key

    @property
    def shares_key(self) -> bool:
        scope = self.request.headers.get(_IDEMPOTENCY_SCOPE.alias, "member").lower()
        if scope not in ("member", "campaign") or (scope == "campaign" and self.idempotency_key is None):
            raise Invalid("An Idempotency-Scope is `member` or `campaign`, and goes with an Idempotency-Key.")
        return scope == "campaign"

    def fingerprint(self, body: object) -> str:
        request = self.request
        asked = json.dumps([request.method, request.scope["path"], request.url.query, body], sort_keys=True)
        return hashlib.sha256(asked.encode()).hexdigest()

    async def with_rulesets(self, work: Callable[[CampaignRulesets], T], *refs: str | None) -> T:
        """Opens the database only if there is a token, and one of these may be its campaign's ruleset."""
        if self.token and any(map(may_be_house, refs)):
            return await self.run(lambda session: work(session.rulesets))
        return work(CampaignRulesets(self.services.library, self.services.ruleset_cache))


def answer(result: object, status: int = 200) -> Answer:
    if result is None:
        return Answer(204, b"")
    revision = getattr(result, "revision", None)
    return Answer(status, to_json(result), None if revision is None else f'"{revision}"')


def respond(answer: Answer) -> Response:
    headers = {"Cache-Control": "no-store"}
    if answer.etag:
        headers["ETag"] = answer.etag
    if answer.replayed:
        headers["Idempotency-Replayed"] = "true"
    return Response(answer.body, answer.status, headers, "application/json" if answer.body else None)


async def _anyone(request: Request, bearer: _Bearer, member: _OnBehalfOf = None) -> RequestContext:
    return RequestContext(request, _token(bearer), member)


async def _reader(request: Request, bearer: _Bearer, member: _OnBehalfOf = None) -> RequestContext:
    return _with_token(RequestContext(request, _token(bearer), member))


async def _writer(
    request: Request, bearer: _Bearer, key: _IdempotencyKey = None, member: _OnBehalfOf = None
) -> RequestContext:
    return _with_token(RequestContext(request, _token(bearer), member, key))


async def _creator(
    request: Request, bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(_ADMIN_TOKEN)]
) -> RequestContext:
    context = RequestContext(request, _token(bearer))
    admin = context.settings.admin_token
    is_admin = admin and secrets.compare_digest(hashed(context.token), hashed(admin.get_secret_value()))
    if context.settings.signup_is_open or is_admin:
        return context
    if admin is None:
        raise Forbidden("Sign-up is closed. The operator can run: referee campaign create NAME")
    raise Unauthenticated("Starting a campaign needs the admin token, as Authorization: Bearer <token>.")


def _token(bearer: HTTPAuthorizationCredentials | None) -> str:
    return bearer.credentials if bearer else ""


def _with_token(context: RequestContext) -> RequestContext:
    _ = context.credentials  # a missing token is told before any fault in the body
    return context


async def _preconditions(
    match: Annotated[
        str | None, Header(alias="If-Match", description="The ETag, or the revision, that was read.")
    ] = None,
    none_match: Annotated[str | None, Header(alias="If-None-Match", description="Refuse if it has this ETag.")] = None,
) -> Preconditions:
    return Preconditions(match, none_match)


Conditional = Annotated[Preconditions, Depends(_preconditions)]
Anyone = Annotated[RequestContext, Depends(_anyone)]
Reader = Annotated[RequestContext, Depends(_reader)]
Writer = Annotated[RequestContext, Depends(_writer)]
Creator = Annotated[RequestContext, Depends(_creator)]

# The `openapi_extra` of a route that takes a token, and can do without.
OPTIONAL_TOKEN: dict[str, Any] = {"security": [{}]}


async def context_of(request: Request) -> RequestContext:
    """For a call, once it turns out to need the store. As a dependency it would slow every stateless one."""
    member, key = (request.headers.get(header.alias) for header in (_ON_BEHALF_OF, _IDEMPOTENCY_KEY))
    return RequestContext(request, _token(await _MEMBER_TOKEN(request)), member, key)


def declared_headers(*, writing: bool, shares_key: bool = True) -> dict[str, Any]:
    """The `openapi_extra` of a route that uses `context_of`."""
    retrying = (_IDEMPOTENCY_KEY, _IDEMPOTENCY_SCOPE) if shares_key else (_IDEMPOTENCY_KEY,)
    headers = (*retrying, _ON_BEHALF_OF) if writing else (_ON_BEHALF_OF,)
    return {
        "security": [{_MEMBER_TOKEN.scheme_name: []}, {}],
        "parameters": [
            {
                "name": one.alias,
                "in": "header",
                "required": False,
                "schema": {"type": "string"},
                "description": one.description,
            }
            for one in headers
        ],
    }

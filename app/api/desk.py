"""Where a request meets stored play: its credentials, a thread, a transaction, and its receipt."""

import asyncio
import hashlib
import json
import re
import secrets
import time
from collections.abc import Callable
from typing import Annotated, Any, TypeVar, TypeVarTuple

from anyio import to_thread
from fastapi import Depends, Header, Request, Response
from pydantic_core import to_json

from app.api.bodies import BODY
from app.common.errors import Forbidden, Invalid, Unauthenticated, Unavailable
from app.play import receipts
from app.play.receipts import Answer
from app.play.rulebooks import Rulebooks, may_be_house
from app.play.tokens import Credentials, hashed
from app.play.visit import Venue, Visit
from app.settings import Settings
from app.store.database import WAIT_SECONDS

T = TypeVar("T")
Ts = TypeVarTuple("Ts")


class Desk:
    def __init__(self, request: Request) -> None:
        self.request = request
        self.venue: Venue = request.app.state.venue
        self.settings: Settings = request.app.state.settings
        scheme, _, token = request.headers.get("authorization", "").partition(" ")
        self.token = token.strip() if scheme.lower() == "bearer" else ""

    @property
    def credentials(self) -> Credentials:
        if not self.token:
            raise Unauthenticated("This needs a member's token, as Authorization: Bearer <token>.")
        return Credentials(hashed(self.token), self.request.headers.get("on-behalf-of"))

    def require_signup(self) -> None:
        admin = self.settings.admin_token
        if self.settings.signup_is_open or (
            admin and secrets.compare_digest(hashed(self.token), hashed(admin.get_secret_value()))
        ):
            return
        if admin is None:
            raise Forbidden("Sign-up is closed. The operator can run: referee campaign create NAME")
        raise Unauthenticated("Starting a campaign needs the admin token, as Authorization: Bearer <token>.")

    async def run(self, work: Callable[[Visit], T], *, write: bool = False) -> T:
        """The transaction has committed by the time this returns."""
        credentials, arrived = self.credentials, time.monotonic()

        def visit() -> T:
            if time.monotonic() - arrived > WAIT_SECONDS:
                raise Unavailable("The database is too busy to take this write. Try again.")
            with self.venue.visit(credentials, write=write) as visit:
                return work(visit)

        if not write:
            return await to_thread.run_sync(visit)
        # Writes wait for one another. They do so in a queue of their own, and hold no thread that a read could use.
        return await asyncio.get_running_loop().run_in_executor(self.request.app.state.writers, visit)

    async def read(self, work: Callable[[Visit, *Ts], object], *arguments: *Ts) -> Response:
        return respond(await self.run(lambda visit: answer(work(visit, *arguments))))

    async def write(self, work: Callable[[Visit, *Ts], object], *arguments: *Ts, status: int = 200) -> Response:
        body = self.request.scope.get(BODY)
        return respond(await self.once(lambda visit: answer(work(visit, *arguments), status), body))

    async def once(self, work: Callable[[Visit], Answer], body: object) -> Answer:
        """A write that honours `Idempotency-Key`. `body` is what a retry must repeat."""
        request = self.request
        if (key := request.headers.get("idempotency-key")) is None:
            return await self.run(work, write=True)
        if not re.fullmatch(r"[ -~]{1,200}", key):
            raise Invalid("An Idempotency-Key is 1 to 200 printable ASCII characters.")
        asked = json.dumps([request.method, request.scope["path"], request.url.query, body], sort_keys=True)
        fingerprint = hashlib.sha256(asked.encode()).hexdigest()
        return await self.run(lambda visit: receipts.once(visit, key, fingerprint, lambda: work(visit)), write=True)

    async def with_rulebooks(self, work: Callable[[Rulebooks], T], *refs: str | None) -> T:
        """Opens the database only if there is a token, and one of these may be its campaign's ruleset."""
        if self.token and any(map(may_be_house, refs)):
            return await self.run(lambda visit: work(visit.rulebooks))
        return work(Rulebooks(self.venue.library, self.venue.composed))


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


async def anyone(request: Request) -> Desk:
    return Desk(request)


async def reader(request: Request) -> Desk:
    desk = Desk(request)
    _ = desk.credentials  # a missing token is told before any fault in the body
    return desk


async def writer(request: Request) -> Desk:
    return await reader(request)


async def founder(request: Request) -> Desk:
    desk = Desk(request)
    desk.require_signup()
    return desk


# A desk reads its own headers. `contract.py` declares those that go with each of these.
Anyone = Annotated[Desk, Depends(anyone)]
Reader = Annotated[Desk, Depends(reader)]
Writer = Annotated[Desk, Depends(writer)]
Founder = Annotated[Desk, Depends(founder)]
OnBehalfOf = Annotated[
    str | None, Header(alias="On-Behalf-Of", description="With a GM's token: act with just this member's rights.")
]
OPTIONAL_TOKEN: dict[str, Any] = {"security": [{}]}

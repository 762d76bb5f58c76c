"""The peers: FastAPI with no middleware, validating and echoing each body; d20 behind it; and a raw ASGI echo."""

import d20
from fastapi import FastAPI
from pydantic import BaseModel, create_model

from benchmarks.bodies import CALLS, ROLL


def model_of(body):
    """The plainest model with the body's own fields, and no others."""

    def kind(value):
        return model_of(value) if isinstance(value, dict) else list[str] if isinstance(value, list) else type(value)

    return create_model("Body", **{name: (kind(value), ...) for name, value in body.items()})


class Rolled(BaseModel):
    total: int
    text: str


def create_app(path):
    """One route to an app, so that no peer pays for finding its route."""
    app, body = FastAPI(), model_of(CALLS.get(path, ROLL))

    async def echo(request: body) -> body:
        return request

    async def roll(request: body) -> Rolled:
        result = d20.roll(request.notation)
        return Rolled(total=result.total, text=str(result))

    app.post(f"/v1/{path}")(echo if path in CALLS else roll)
    return app


async def raw_echo(scope, receive, send):
    if scope["type"] == "http":
        body = (await receive())["body"]
        await send({"type": "http.response.start", "status": 200, "headers": [(b"content-length", b"%d" % len(body))]})
        await send({"type": "http.response.body", "body": body})


if __name__ == "__main__":
    import sys

    import uvicorn

    kind, path, port = sys.argv[1:]
    uvicorn.run(raw_echo if kind == "asgi" else create_app(path), port=int(port), log_level="error", access_log=False)

"""The floor: FastAPI with no middleware, validating and echoing each body, and d20 behind it."""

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


if __name__ == "__main__":
    import sys

    import uvicorn

    uvicorn.run(create_app(sys.argv[1]), port=int(sys.argv[2]), log_level="error", access_log=False)

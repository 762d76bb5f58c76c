"""HEAD, for every route that takes GET."""

from starlette.types import ASGIApp, Message, Receive, Scope, Send


class _Answered(Exception):
    """Stops a stream, which would otherwise go on for nobody."""


class HeadAsGet:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") != "HEAD":
            return await self.app(scope, receive, send)

        async def without_body(message: Message) -> None:
            if message["type"] == "http.response.start":
                return await send(message)
            await send({"type": "http.response.body"})
            if message.get("more_body"):
                raise _Answered
            return None

        try:
            await self.app({**scope, "method": "GET"}, receive, without_body)
        except* _Answered:
            pass
        return None

"""Serves the pages: the static files in `app/web`, which talk to the public API like any other client."""

import mimetypes

from fastapi import FastAPI, Response
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from starlette.types import Scope

from app.common import packaged

# Trusted Types makes the browser itself refuse to turn any string, such as a house rule's text, into markup.
_POLICY = (
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "img-src 'self'",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
    "require-trusted-types-for 'script'",
    "trusted-types 'none'",
)
_HEADERS = {
    "Content-Security-Policy": "; ".join(_POLICY),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    # The files' names hold no hash, so an upgrade must not leave a browser with a mix of old and new modules.
    "Cache-Control": "no-cache",
}
# Swagger UI, which shows one route of the reference, writes markup and styles of its own.
_DOCS_POLICY = "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; frame-ancestors 'none'"


class _Assets(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers.update(_HEADERS)
        return response


def serve_pages(app: FastAPI) -> None:
    folder = packaged.WEB
    mimetypes.add_type("text/javascript", ".js")  # Windows may say text/plain, which browsers refuse to run

    @app.get("/", include_in_schema=False)
    async def get_index() -> Response:
        return FileResponse(folder / "index.html", headers=_HEADERS)

    @app.get("/docs", include_in_schema=False)
    async def get_docs() -> Response:
        return FileResponse(folder / "docs.html", headers=_HEADERS | {"Content-Security-Policy": _DOCS_POLICY})

    app.mount("/docs/assets", StaticFiles(packages=[("fastapi_offline", "static")]))
    app.mount("/playground", _Assets(directory=folder))

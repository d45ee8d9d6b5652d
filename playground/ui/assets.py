"""Scripts and style sheets, each built and compressed once and then kept by the browser for good."""

import gzip
import hashlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from playground.player import bundle

URL_FOLDER = "playground-assets"
MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


_BUILDERS: dict[str, Callable[[], str]] = {
    "plotly.min.js": bundle.plotly_script,
    "player.js": bundle.player_script,
    "player.css": bundle.player_css,
}


def add_asset(name: str, build: Callable[[], str]) -> None:
    """Serves the text that `build` returns at `asset_url(name)`. Call this on import."""
    _BUILDERS[name] = build


def asset_url(name: str) -> str:
    """Relative to the page, so it holds under any path prefix."""
    return f"./{URL_FOLDER}/{_built(name).version}/{name}"


def build_assets() -> None:
    for name in _BUILDERS:
        _built(name)


@dataclass(frozen=True)
class _Asset:
    version: str
    compressed: bytes


@cache
def _built(name: str) -> _Asset:
    content = _BUILDERS[name]().encode()
    return _Asset(hashlib.sha256(content).hexdigest()[:12], gzip.compress(content, compresslevel=6))


def _respond(request: Request) -> Response:
    name = request.path_params["name"]
    if name not in _BUILDERS or request.path_params["version"] != _built(name).version:
        return Response("No such asset", status_code=404, media_type="text/plain")
    content = _built(name).compressed
    headers = {"Cache-Control": "public, max-age=31536000, immutable", "Vary": "Accept-Encoding"}
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        headers["Content-Encoding"] = "gzip"
    else:
        content = gzip.decompress(content)
    return Response(content, media_type=MEDIA_TYPES[Path(name).suffix], headers=headers)


ROUTE = Route(f"/{{prefix:path}}{URL_FOLDER}/{{version}}/{{name}}", _respond)

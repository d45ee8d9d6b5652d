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
MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".webp": "image/webp"}
FOR_GOOD = "public, max-age=31536000, immutable"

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


def _find(version: str, name: str) -> bytes | None:
    return _built(name).compressed if name in _BUILDERS and version == _built(name).version else None


def file_route(
    path: str, find: Callable[..., bytes | None], caching: str = FOR_GOOD, is_gzipped: bool = False
) -> Route:
    """Under any prefix. `find` is given each {part} of the path by name, and returns the file or None."""

    def respond(request: Request) -> Response:
        content = find(**{name: part for name, part in request.path_params.items() if name != "prefix"})
        if content is None:
            return Response("No such file", status_code=404, media_type="text/plain")
        headers = {"Cache-Control": caching, "Vary": "Accept-Encoding"}
        if is_gzipped and "gzip" in request.headers.get("Accept-Encoding", ""):
            headers["Content-Encoding"] = "gzip"
        elif is_gzipped:
            content = gzip.decompress(content)
        kind = MEDIA_TYPES.get(Path(request.url.path).suffix, "application/octet-stream")
        return Response(content, media_type=kind, headers=headers)

    return Route("/{prefix:path}" + path, respond)


ROUTE = file_route(URL_FOLDER + "/{version}/{name}", _find, is_gzipped=True)

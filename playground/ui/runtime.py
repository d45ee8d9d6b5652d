"""Serves Python for the browser, once `playground fetch` has put it in the cache. Exercises run there."""

from functools import cache
from pathlib import PurePath

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from playground.runtime import cache as fetched
from playground.runtime.archives import digest
from playground.runtime.source import worker_files
from playground.ui.assets import MEDIA_TYPES

URL_FOLDER = "playground-python"


def folders() -> dict[str, str] | None:
    """Their addresses, relative to the page. None while the runtime is not in the cache."""
    if not fetched.is_fetched():
        return None
    return {"runtime": f"./{URL_FOLDER}/{fetched.VERSION}/", "ours": f"./{URL_FOLDER}/{_ours()[0]}/"}


@cache
def _ours() -> tuple[str, dict[str, bytes]]:
    files = worker_files()
    return digest(files), files


def _respond(request: Request) -> Response:
    version, name = request.path_params["version"], request.path_params["name"]
    if version == fetched.VERSION:
        content = fetched.file(name)
    else:
        content = _ours()[1].get(name) if version == _ours()[0] else None
    if content is None:
        return Response("No such file", status_code=404, media_type="text/plain")
    kind = MEDIA_TYPES.get(PurePath(name).suffix, "application/octet-stream")
    return Response(
        content, media_type=kind, headers={"Cache-Control": "public, max-age=31536000, immutable"}
    )


ROUTE = Route(f"/{{prefix:path}}{URL_FOLDER}/{{version}}/{{name}}", _respond)

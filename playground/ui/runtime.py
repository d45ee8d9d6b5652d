"""Serves Python for the browser, once `playground fetch` has put it in the cache. Exercises run there."""

from functools import cache

from playground.runtime import cache as fetched
from playground.runtime.archives import digest
from playground.runtime.source import worker_files
from playground.ui.assets import file_route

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


def _find(version: str, name: str) -> bytes | None:
    if version == fetched.VERSION:
        return fetched.file(name)
    return _ours()[1].get(name) if version == _ours()[0] else None


ROUTE = file_route(URL_FOLDER + "/{version}/{name}", _find)

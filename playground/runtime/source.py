"""Our own Python, as the worker imports it, and the script of that worker."""

from collections.abc import Iterator, Mapping
from importlib.metadata import distribution

from playground.player import bundle
from playground.runtime import FOLDER
from playground.runtime.archives import PACKED, packed, zipped

PACKAGE = FOLDER.parent
SERVER_ONLY = ("ui", "cli", "notebook", "tables", "export/picture")  # they need what a browser lacks
BORROWED = ("cachetools",)  # pure Python, and so taken from this installation


def worker_files(more: Mapping[str, bytes] | None = None) -> dict[str, bytes]:
    """`more` are other files to put where Python looks for modules."""
    return {
        "worker.js": bundle.script(FOLDER / "worker.js").encode(),
        f"playground.zip{PACKED}": packed(zipped({**dict(_ours()), **dict(_borrowed()), **(more or {})})),
    }


def _ours() -> Iterator[tuple[str, bytes]]:
    for path in PACKAGE.rglob("*"):
        is_needed = not any(path.is_relative_to(PACKAGE / part) for part in SERVER_ONLY)
        is_for_export = path.parent.name in ("player", "export") and path.suffix in (".js", ".css")
        if is_needed and (path.suffix in (".py", ".csv") or is_for_export):
            yield path.relative_to(PACKAGE.parent).as_posix(), path.read_bytes()


def _borrowed() -> Iterator[tuple[str, bytes]]:
    for name in BORROWED:
        for path in distribution(name).files or ():
            if path.suffix == ".py" or path.name.startswith("LICENSE"):
                yield path.as_posix(), path.read_binary()

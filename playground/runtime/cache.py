"""The runtime's files, built once and kept in the user's cache folder."""

import hashlib
import json
import os
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

from playground.basics.writing import write_folder
from playground.runtime import building
from playground.runtime.archives import digest
from playground.runtime.downloads import PINS

HASHES = "hashes.json"
VERSION = digest({"pins": repr(PINS).encode(), "recipe": Path(building.__file__).read_bytes()})


def folder() -> Path:
    return Path(os.environ.get("PLAYGROUND_CACHE") or user_cache_path("classifier-playground"), VERSION)


def is_fetched() -> bool:
    return (folder() / HASHES).is_file()


def file(name: str) -> bytes | None:
    """One of the files, unchecked. Any other name gives None."""
    return next((path.read_bytes() for path in folder().glob("*") if path.name == name), None)


def kept() -> dict[str, bytes] | None:
    """Each file by its name, unless one is missing or damaged."""
    with suppress(OSError, ValueError):
        hashes = json.loads((folder() / HASHES).read_bytes())
        files = {name: (folder() / name).read_bytes() for name in hashes}
        if _hashes(files) == hashes:
            return files
    return None


def fetch() -> dict[str, bytes]:
    if files := kept():
        return files
    with TemporaryDirectory() as scratch:
        files = building.build(Path(scratch))
    hashed = files | {HASHES: json.dumps(_hashes(files)).encode()}
    write_folder(folder(), ".", hashed.items())  # whatever is there is ours
    return files


def _hashes(files: dict[str, bytes]) -> dict[str, str]:
    return {name: hashlib.sha256(content).hexdigest() for name, content in files.items()}

"""Fetching Python for the browser. A stand-in for npm shows what each fault says."""

import os
import shutil

import pytest

from playground.cli import main
from playground.runtime import cache


@pytest.fixture
def npm(tmp_path, monkeypatch):
    """An empty cache, and a PATH with nothing but the shell script that this is given."""
    monkeypatch.setenv("PLAYGROUND_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", str(tmp_path))

    def install(script):
        for name in ("npm", "node"):
            (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
            (tmp_path / name).chmod(0o755)

    return install


@pytest.mark.parametrize(
    ("script", "said"),
    [
        (None, ["Install Node.js", "--lessons"]),
        ("echo ENOTFOUND >&2; exit 1", ["could not fetch pyodide", "online", "ENOTFOUND"]),
        ("echo other > pyodide.tgz", ["hash differs", "not used"]),
    ],
)
def test_a_fault_says_what_to_do_and_leaves_nothing(npm, tmp_path, capsys, script, said):
    if script:
        npm(script)
    assert main(["export", "--site", str(tmp_path / "site")]) == 2
    message = capsys.readouterr().err
    assert all(words in message for words in said), message
    assert not (tmp_path / "site").exists()
    assert not cache.is_fetched()


def test_the_cache_needs_no_npm_until_a_file_in_it_is_damaged(site_folder, request, capsys):
    whole = cache.folder()
    request.getfixturevalue("npm")
    shutil.copytree(whole, cache.folder())
    assert main(["fetch"]) == 0
    os.truncate(cache.folder() / "pyodide.js", 100)
    assert main(["fetch"]) == 2
    assert "Install Node.js" in capsys.readouterr().err

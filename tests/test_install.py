"""The package works away from the checkout."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.fetching import fetch
from tests.servers import ROOT, Server

LIST_ASSETS = """
from playground.ui import assets, page
print(page.__file__)
for name in ["plotly.min.js", "player.js", "player.css", "page.css"]:
    print(assets.asset_url(name))
"""


def python(*arguments, **options):
    result = subprocess.run([sys.executable, *arguments], capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stderr
    return result.stdout


def files_in(package):
    return {path.relative_to(package) for path in package.rglob("*.*") if path.suffix not in (".pyc", ".ts")}


def install_and_serve(requirement, folder):
    target = folder / "installed"
    python("-m", "pip", "install", "--no-deps", "--no-compile", "--target", target, requirement)
    away = {"cwd": folder, "env": os.environ | {"PYTHONPATH": str(target)}}
    source, *urls = python("-c", LIST_ASSETS, **away).splitlines()
    assert source.startswith(str(target))
    with Server(
        command=(str(target / "bin/playground"), "--no-browser", "--port", "{port}"), **away
    ) as server:
        assert b"<html" in fetch(server.url).read()
        for url in urls:
            assert "immutable" in fetch(server.url + url.removeprefix(".")).headers["Cache-Control"]
    return target / "playground"


def test_a_wheel_holds_every_file_and_serves_the_app(tmp_path):
    source = tmp_path / "source"  # a copy, because building leaves files behind
    shutil.copytree(ROOT / "playground", source / "playground", ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "requirements.txt", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, source)
    python("-m", "pip", "wheel", "--no-deps", "--wheel-dir", tmp_path, source)
    [wheel] = tmp_path.glob("*.whl")
    assert files_in(install_and_serve(wheel, tmp_path)) == files_in(source / "playground")


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="not a git checkout")
def test_a_git_url_installs_and_serves_the_app(tmp_path):
    assert (install_and_serve(f"git+{ROOT.as_uri()}", tmp_path) / "player/player.js").exists()

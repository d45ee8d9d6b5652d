"""The commands in docs/own-data.md print what the page says they do."""

import re
import shlex
import subprocess
from pathlib import Path

from playground.cli import main

ROOT = Path(__file__).parents[2]


def test_the_recipe(tmp_path, monkeypatch, capsys):
    (tmp_path / "playground").symlink_to(ROOT / "playground")
    monkeypatch.chdir(tmp_path)
    page = (ROOT / "docs/own-data.md").read_text(encoding="utf-8")
    steps = re.findall(r"^\$ (.+)\n((?:(?![$`]).*\n)*)", page, flags=re.MULTILINE)
    assert len(steps) == 4
    for command, output in steps:
        if command.startswith("playground"):
            assert main(shlex.split(command)[1:]) == 0
        else:
            subprocess.run(command, shell=True, check=True)
        assert capsys.readouterr().out == output

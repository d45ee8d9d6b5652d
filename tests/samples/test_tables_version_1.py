"""Release 0.1.0 made these links from tables that are now read differently. Never regenerate them."""

import json
from pathlib import Path

import pytest

from playground.cli import main

SAMPLES = json.loads((Path(__file__).parent / "tables-v1.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("flags", [[], ["--decimal", "point"]])
@pytest.mark.parametrize("name", SAMPLES)
def test_a_link_opens_on_the_same_data(name, flags, tmp_path, capsys):
    file, link = tmp_path / "t.csv", SAMPLES[name]["link"]
    file.write_text(SAMPLES[name]["text"], encoding="utf-8")
    assert main(["fit", str(file), "--link", link, "--json", *flags]) == 0
    assert link.split("digest=")[1][:16] in json.loads(capsys.readouterr().out)["link"]

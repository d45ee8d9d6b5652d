"""A link to a lesson of the first release opens the same step, with the same settings."""

import json
from pathlib import Path

import pytest

from playground.board import refuse
from playground.lessons.place import find
from playground.lessons.web.pages import texts

# Written from commit 82f1563. Add to it, and never change it.
RELEASED = json.loads(Path(__file__).with_name("released_steps.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("link", RELEASED)
def test_a_released_link_keeps_its_meaning(link):
    (lesson, step), then = link.split(), RELEASED[link]
    stop = find({"lesson": lesson, "step": step}, refuse).stop
    assert type(stop).__name__ == then["kind"]
    assert texts(stop.start) == then["start"]
    assert texts(getattr(stop, "trial", {})) == then["trial"]
    for name, values in then["values"].items():
        for value in values:
            assert texts(find({"lesson": lesson, "step": step, name: value}, refuse).values)[name] == value

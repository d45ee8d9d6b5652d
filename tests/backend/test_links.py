"""Fields that others add to a link."""

import pytest

from playground.board import VIEW, Board
from playground.experiments.catalogue import SETTINGS
from playground.settings import links


@pytest.mark.parametrize(
    "extra", ["utm_source=x", "UTM_Medium=a", "fbclid=1", "mc_cid=1&_ga=2", "embed=true"]
)
def test_foreign_fields_are_ignored(extra):
    assert links.read_query(f"https://example.org/?lr=0.5&{extra}") == {"lr": "0.5"}


def test_no_field_of_ours_looks_foreign():
    board = Board.from_fields({"dataset": "tumours"})
    options = [name for view in board.views for name in board.changed({"view": view}).settings]
    fields = dict.fromkeys([*SETTINGS, *options, VIEW.name, *links.HOMEWORK_FIELDS], "")
    assert links.ours(fields) == fields

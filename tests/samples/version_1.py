"""Opening the format 1 samples, here or in a browser's Python."""

import json
from pathlib import Path

import numpy as np
import pytest

FOLDER = Path(__file__).parent
SAMPLES = json.loads((FOLDER / "expected-v1.json").read_text(encoding="utf-8"))


def source(sample):
    """Its link, or the bytes of its file."""
    return (FOLDER / sample["file"]).read_bytes() if "file" in sample else sample["link"]


def opened(source):
    """Needs nothing from this file, so that its text can be run elsewhere."""
    from playground import Run, report
    from playground.board import Board
    from playground.export import experiment_file
    from playground.settings import links

    is_file = isinstance(source, bytes)
    board = experiment_file.read(source) if is_file else Board.from_fields(links.read_query(source))
    runs = [report.results(Run(experiment)) for experiment in board.rivals]
    return {
        "view": board.view.name,
        "options": links.decode(links.encode(board.options)),
        "runs": [{key: run.get(key) for key in ("train", "test", "coefficients")} for run in runs],
    }


def assert_as_saved(sample, board):
    assert board["view"] == sample["view"]
    assert board["options"].items() >= sample["options"].items()
    for found, expected in zip(board["runs"], sample["runs"], strict=True):
        for part in "train", "test":
            then = found[part] and {name: found[part][name] for name in expected[part]}  # keys may be added
            assert then == (expected[part] and pytest.approx(expected[part], rel=1e-6))
        if "coefficients" in expected:
            np.testing.assert_allclose(found["coefficients"], expected["coefficients"], rtol=1e-5)

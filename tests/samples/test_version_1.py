"""Links and files that people saved must keep giving the same numbers. Never regenerate these samples."""

import json
from pathlib import Path

import numpy as np
import pytest

from playground import Run, report
from playground.board import Board
from playground.export import experiment_file
from playground.settings import links

FOLDER = Path(__file__).parent
SAMPLES = json.loads((FOLDER / "expected-v1.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", SAMPLES)
def test_a_sample_gives_its_numbers(name):
    sample = SAMPLES[name]
    if "file" in sample:
        board = experiment_file.read((FOLDER / sample["file"]).read_bytes())
    else:
        board = Board.from_fields(links.read_query(sample["link"]))
    assert board.view.name == sample["view"]
    assert links.decode(links.encode(board.options)).items() >= sample["options"].items()
    for experiment, expected in zip(board.rivals, sample["runs"], strict=True):
        found = report.results(Run(experiment))
        for part in "train", "test":
            then = found[part] and {name: found[part][name] for name in expected[part]}  # keys may be added
            assert then == (expected[part] and pytest.approx(expected[part], rel=1e-6))
        if "coefficients" in expected:
            np.testing.assert_allclose(found["coefficients"], expected["coefficients"], rtol=1e-5)

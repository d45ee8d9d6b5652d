"""A course folder and a progress file of format 1. Never edit the samples: later releases must open them."""

import csv
from pathlib import Path

import pytest

import playground
from playground.cli import main
from playground.course.folder import opened
from playground.lessons import LESSONS

COURSE, PROGRESS = (Path(__file__).with_name(name) for name in ("course-v1", "progress-v1.json"))
TEST_LOSSES = [[0.546963, 0.216114, 0.358119], [0.545987, 0.374261], [0.216114] * 3]


def test_the_course_opens_whole_and_gives_its_numbers():
    with opened(COURSE):
        assert list(LESSONS) == ["pruefung", "sigmoid", "line"]
        bent, compared, challenge = stops = LESSONS["pruefung"].stops
        for stop, losses in zip(stops, TEST_LOSSES, strict=True):
            found = [stop.show(**values).run.test.loss for values in stop.every_setting]
            assert found == pytest.approx(losses, abs=1e-6)
        assert (bent.answer, bent.trial) == (r"größer als $80\%$", {"degree": 2})
        assert compared.controls[0].values == {"shared": "gemeinsam", "separate": "getrennt"}
        seen = [challenge.show(**values) for values in challenge.every_setting]
        assert [challenge.is_met(each.facts) for each in seen] == [True, True, False]
        assert seen[1].scene.verdict.startswith("Test recall: 92.9%. Testgenauigkeit: 88.3%")
        run = playground.run(dataset="schlaf")
        assert (len(run.split.train), len(run.split.test), run.test.rmse) == pytest.approx(
            (131, 43, 2.373053)
        )


def test_the_progress_file_keeps_all_its_marks(tmp_path):
    out = tmp_path / "class.csv"
    assert main(["grade", str(PROGRESS), "-o", str(out), "--course", str(COURSE)]) == 0
    [row] = csv.DictReader(out.read_text("utf-8-sig").splitlines())
    assert {name: cell for name, cell in row.items() if cell and name != "file" and " of " not in name} == {
        "name (self-reported)": "Schülerin 1",
        "guesses right (self-reported)": "2",
        "pruefung: Schwelle (rerun)": "solved",
        "line: Challenge (rerun)": "solved",
        "exercise sigmoid (self-reported)": "passed",
        "pruefung: Gebogene Grenze (self-reported)": "right",
        "pruefung: Zwei Modelle (self-reported)": "wrong",
        "sigmoid: The bias moves the curve (self-reported)": "right",
    }

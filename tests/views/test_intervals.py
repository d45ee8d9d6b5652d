"""Test accuracy never appears without its interval."""

import csv
import io
import re

import numpy as np
import pytest
from statsmodels.stats.proportion import proportion_confint

import playground
from playground import report
from playground.analysis.fresh import FRESH_ROWS
from playground.export import spreadsheets
from playground.lessons import LESSONS
from playground.training.metrics import wilson_interval
from tests.views.reading import opened, panel, table


def expected(accuracy, rows):
    return proportion_confint(round(accuracy * rows), rows, method="wilson")


def as_printed(accuracy, rows):
    low, high = expected(accuracy, rows)
    return f"{100 * low:.0f}–{high:.0%}" if rows < 300 else f"{100 * low:.1f}–{high:.1%}"


@pytest.mark.parametrize("rows", [1, 2, 25, 76, 100_000])
def test_the_interval_is_that_of_statsmodels(rows):
    right = np.unique(np.linspace(0, rows, 30).round())
    low, high = wilson_interval(right / rows, rows)
    np.testing.assert_allclose([low, high], proportion_confint(right, rows, method="wilson"), atol=1e-12)
    assert (low[0], high[-1]) == (0, 1)


def test_python_the_json_the_summary_and_the_history_agree():
    run = playground.run(dataset="moons")
    interval = pytest.approx(expected(run.test.accuracy, run.test.rows), rel=1e-3)
    *_, last = csv.DictReader(io.StringIO(spreadsheets.history(run).decode("utf-8-sig")))
    said = re.search(r"95% interval of the test accuracy: (\S+) to (\S+)", report.summary(run)).groups()
    assert run.test.accuracy_interval == interval
    assert report.results(run)["test"]["accuracy_interval"] == interval
    assert [float(last[f"test accuracy, 95% {end}"]) for end in ("low", "high")] == interval
    assert [*map(float, said)] == interval


def test_values_have_no_accuracy_and_so_no_interval():
    run = playground.run(dataset="noisy-line")
    assert run.test.accuracy_interval is None
    assert "interval" not in report.summary(run) + str(report.results(run))


@pytest.mark.parametrize(
    ("query", "key", "row"),
    [
        ("view=train", "numbers", "Test"),
        ("view=train&samples=2000", "numbers", "Test"),
        ("view=compare", "results", "GD"),
        ("view=judge", "rates", "95% interval"),
    ],
)
def test_each_frame_of_a_view_has_its_interval(query, key, row):
    scene, run = opened(query)
    for frame in 0, -1:
        interval = as_printed(run.history.test.score[frame], run.test.rows)
        assert interval in table(panel(scene, key), frame)[row]


@pytest.mark.parametrize(("query", "rows"), [("dataset=penguins", None), ("dataset=moons", FRESH_ROWS)])
def test_each_test_error_of_a_sweep_has_its_interval(query, rows):
    scene, run = opened(f"{query}&view=sweep&optimizer=newton&sweep=l2&seeds=1")
    chart, rows = panel(scene, "errors"), rows or run.test.rows
    *_, marks, bars = chart.layers
    errors, ends = marks.points[0, :, 1], bars.points[0, :, 1].reshape(-1, 3)[:, :2]
    assert (marks.name, bars.name) == ("test", "95% interval")
    np.testing.assert_allclose(ends, [expected(error, rows) for error in errors], atol=1e-12)
    assert ends.max() < chart.y.span[1]
    assert as_printed(errors.min(), rows) in chart.summary


def test_training_rows_get_no_interval():
    assert "95% interval" not in table(panel(opened("view=judge&rows=train")[0], "rates"))


@pytest.mark.parametrize("lesson", ["boundary", "gaussian", "imbalance"])
def test_a_lesson_that_gives_a_test_accuracy_gives_its_interval(lesson):
    challenge = LESSONS[lesson].challenge
    shown = [stop.show(**stop.start) for stop in (*LESSONS[lesson].steps, challenge)]
    tested = [seen for seen in shown if "accuracy" in seen.facts]
    assert tested
    for seen in tested:
        assert as_printed(seen.facts["accuracy"], seen.run.test.rows) in seen.scene.verdict

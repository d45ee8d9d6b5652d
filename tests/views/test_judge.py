import csv
import io

import numpy as np
import pytest
from sklearn import metrics
from sklearn.calibration import calibration_curve

from playground import Dataset, Experiment, Run
from playground.analysis.judging import Ranking
from playground.board import Board
from playground.export.formats import FORMATS, Order
from playground.scenes.layers import Labels, Lines, Markers, Regions
from tests.views.reading import layers, opened, panel, percent, table, value, values


@pytest.mark.parametrize("seed", range(5))
def test_curves_match_scikit_learn_with_ties(seed):
    rng = np.random.default_rng(seed)
    truth = rng.random(80) < 0.3
    evidence = (truth + rng.normal(size=80)).round(1)
    ranking = Ranking(evidence, truth)
    false_alarms, recall, _ = metrics.roc_curve(truth, evidence, drop_intermediate=False)
    assert (ranking.false_alarm_rate, ranking.recall) == (pytest.approx(false_alarms), pytest.approx(recall))
    assert ranking.precision == pytest.approx(metrics.precision_recall_curve(truth, evidence)[0][::-1])
    assert ranking.area_under_roc == pytest.approx(metrics.roc_auc_score(truth, evidence))
    assert ranking.average_precision == pytest.approx(metrics.average_precision_score(truth, evidence))


@pytest.mark.parametrize(
    ("query", "positive", "threshold"),
    [
        ("dataset=imbalanced&threshold=0.1", 1, 0.1),
        ("dataset=imbalanced&rows=train&positive=1&model=naive-bayes", 0, 0.5),
        ("dataset=penguins", 1, None),
    ],
)
def test_every_figure_matches_scikit_learn(query, positive, threshold):
    scene, run = opened(f"view=judge&{query}")
    rows = run.split.train if "train" in query else run.split.test
    p = run.probabilities(rows.X)
    called = p.argmax(axis=1) if threshold is None else (p[:, 1] > threshold).astype(int)
    matrix = [[int(cell) for cell in cells] for cells in table(panel(scene, "confusion")).values()]
    assert matrix == metrics.confusion_matrix(rows.y, called).tolist()

    shown = [cells for name, cells in table(panel(scene, "rates")).items() if name != "95% interval"]
    by_class = metrics.precision_recall_fscore_support(rows.y, called, labels=[positive], average=None)[:3]
    expected = [metrics.accuracy_score(rows.y, called), metrics.balanced_accuracy_score(rows.y, called)]
    assert [value(model) for model, _ in shown] == percent([*expected, *np.concatenate(by_class)])
    assert [value(baseline) for _, baseline in shown[:2]] == percent(
        [np.mean(rows.y == 0), 1 / len(run.classes)]
    )

    for key, score in ("roc", metrics.roc_auc_score), ("precision", metrics.average_precision_score):
        [area] = values(layers(panel(scene, key), Labels)[0].texts[-1][0])
        assert area == pytest.approx(score(rows.y == positive, p[:, positive]), abs=0.0006)


def test_the_threshold_moves_the_boundary():
    def corner_scores(threshold):
        return layers(panel(opened(f"view=judge&threshold={threshold}")[0], "decision"), Regions)[0].scores

    assert corner_scores(0.5) - corner_scores(0.9) == pytest.approx(np.log(9))


def test_residuals_are_actual_minus_predicted():
    scene, run = opened("dataset=noisy-wave&view=judge")
    predicted = run.predict(run.split.test.X)
    shown = layers(panel(scene, "residuals"), Markers)[0].points[-1]
    assert shown == pytest.approx(np.column_stack([predicted, run.split.test.y - predicted]))


def drawn_curve(scene, key):
    return layers(panel(scene, key), Lines)[-1].points[-1]


def gaps(points, curve):
    """How far each point is from a polyline."""
    starts, steps = curve[:-1], np.diff(curve, axis=0)
    offsets = points[:, None] - starts
    shares = np.clip((offsets * steps).sum(axis=-1) / np.maximum((steps**2).sum(axis=-1), 1e-30), 0, 1)
    return np.linalg.norm(offsets - shares[..., None] * steps, axis=-1).min(axis=1)


def test_a_useless_feature_has_a_level_precision_curve():
    scene = Board(Experiment({"dataset": Dataset([1, 1, 2, 2], [0, 1, 0, 1])}), view="judge").scene()
    curve = drawn_curve(scene, "precision")
    assert (curve[0, 0], curve[-1, 0], set(curve[:, 1])) == (0, 1, {0.5})


@pytest.mark.parametrize(
    ("settings", "slack"),
    [
        ({"dataset": "imbalanced", "ratio": 50, "samples": 5000, "optimizer": "newton"}, 1 / 128),
        ({"dataset": "moons", "samples": 3000, "model": "gaussian"}, 1 / 128),
        ({"dataset": "moons", "samples": 100, "model": "naive-bayes", "likelihood": "categorical"}, 1e-9),
        ({"dataset": "one-vs-twelve", "model": "naive-bayes"}, 1e-9),
    ],
)
def test_the_curves_as_drawn_are_scikit_learns(settings, slack):
    experiment = Experiment(settings)
    options = {"positive": 2} | ({"rows": "train"} if experiment.split.test else {})
    scene, rows = Board(experiment, view="judge", options=options).scene(), experiment.split.train
    scores = Run(experiment).scores(rows.X)[:, 0]
    precision, recall, _ = metrics.precision_recall_curve(rows.y, scores)
    steps = np.column_stack([np.repeat(recall, 2)[1:-1], np.repeat(precision[:-1], 2)])  # "steps-post"
    for key, theirs in ("roc", np.column_stack(metrics.roc_curve(rows.y, scores)[:2])), ("precision", steps):
        ours = drawn_curve(scene, key)
        assert len(ours) <= 4 * 129
        assert gaps(theirs, ours).max() <= slack
        assert gaps((ours[1:] + ours[:-1]) / 2, theirs).max() <= slack


def test_the_matrix_is_headed_and_shaded_by_its_share_of_each_actual_class():
    scene, run = opened("dataset=imbalanced&view=judge&threshold=0.2")
    [matrix], rows = panel(scene, "confusion").blocks, run.split.test
    assert (matrix.header[0], matrix.over) == ("Actual", "Predicted")
    called = run.probabilities(rows.X)[:, 1] > 0.2
    assert matrix.shades[-1] == pytest.approx(metrics.confusion_matrix(rows.y, called, normalize="true"))


@pytest.mark.parametrize(("model", "options"), [("logistic", {"threshold": 0.1}), ("svm", {"cut": -1})])
def test_exported_predictions_follow_the_threshold(model, options):
    board = Board(Experiment({"dataset": "imbalanced", "model": model}), view="judge", options=options)
    rows = list(csv.DictReader(io.StringIO(FORMATS["predictions"].make(Order(board)).decode("utf-8-sig"))))
    tested = [(row["class"], row["predicted"]) for row in rows if row["set"] == "test"]
    shown = [[int(cell) for cell in cells] for cells in table(panel(board.scene(), "confusion")).values()]
    assert shown == metrics.confusion_matrix(*zip(*tested, strict=True)).tolist()


@pytest.mark.parametrize(
    ("query", "positive", "bins"),
    [("dataset=moons", 1, 5), ("samples=4000&positive=1", 0, 10), ("dataset=penguins&model=gaussian", 1, 5)],
)
def test_the_calibration_curve_is_that_of_scikit_learn(query, positive, bins):
    scene, run = opened(f"view=judge&curves=calibration&{query}")
    rows, plot = run.split.test, panel(scene, "calibration")
    p = run.probabilities(rows.X)
    happened, said = calibration_curve(rows.y == positive, p[:, positive], n_bins=bins, strategy="uniform")
    dots = np.unique(layers(plot, Markers)[0].points[-1], axis=0)
    np.testing.assert_allclose(dots, np.column_stack([said, happened]))
    sure, right = values(layers(plot, Labels)[0].texts[-1][0])
    assert [sure / 100, right / 100] == percent([p.max(axis=1).mean(), run.test.accuracy])


def test_naive_bayes_is_too_sure_of_related_columns_and_logistic_regression_is_not():
    rng = np.random.default_rng(0)
    y = np.arange(4000) % 2
    X = (y + rng.normal(size=4000))[:, None] + 0.1 * rng.normal(size=(4000, 6))

    def excess(model):
        experiment = Experiment({"dataset": Dataset(X, y), "model": model, "test": 0.5})
        plot = panel(
            Board(experiment, view="judge", options={"curves": "calibration"}).scene(), "calibration"
        )
        return np.subtract(*values(layers(plot, Labels)[0].texts[-1][0]))

    assert excess("naive-bayes") > 15
    assert abs(excess("logistic")) < 3


def test_a_model_without_probabilities_offers_no_calibration():
    assert "curves" not in Board(Experiment({"model": "svm"}), view="judge").settings

import numpy as np
import pytest
from sklearn import metrics

from playground.analysis.judging import Ranking
from playground.scenes.layers import Labels, Markers, Regions
from tests.views.reading import layers, opened, panel, percent, table, value, values


@pytest.mark.parametrize("seed", range(5))
def test_curves_match_scikit_learn_with_ties(seed):
    rng = np.random.default_rng(seed)
    truth = rng.random(80) < 0.3
    evidence = (truth + rng.normal(size=80)).round(1)
    ranking = Ranking.of(evidence, truth)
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

    shown = list(table(panel(scene, "rates")).values())
    by_class = metrics.precision_recall_fscore_support(rows.y, called, labels=[positive])[:3]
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

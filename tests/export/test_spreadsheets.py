import csv
import io
import json

import numpy as np
import pandas as pd
import pytest
from pytest import approx

import playground
from playground import Dataset, report
from playground.export import spreadsheets


def table(content):
    return pd.read_csv(io.BytesIO(content))


def assert_same_fit(output, run):
    found, expected = json.loads(output), report.results(run)
    for part in "status", "steps", "coefficients", "intercept", "train", "test":
        assert found[part] == expected[part]


@pytest.mark.parametrize(
    "settings",
    [
        {"dataset": "moons", "model": "network", "label_noise": 0.1, "seed": 3},
        {"dataset": "penguins"},
        {"dataset": "six-points"},
        {"dataset": "noisy-wave", "degree": 3},
        {"dataset": "drawn", "model": "svm"},
    ],
)
def test_the_data_reads_back_to_the_same_fit(settings, command, tmp_path):
    run = playground.run(**settings)
    (tmp_path / "data.csv").write_bytes(spreadsheets.data(run.experiment.dataset))
    assert_same_fit(command("fit", "data.csv", "--link", run.experiment.query, "--json"), run)


@pytest.mark.parametrize("features", [("a", "b", "c"), ("-x", "长度", '"q", r')])
def test_own_data_and_its_test_rows_read_back(own_data, features, command, tmp_path):
    data = own_data(held_out=15, features=features)
    (tmp_path / "data.csv").write_bytes(spreadsheets.data(data))
    (tmp_path / "test.csv").write_bytes(spreadsheets.data(data, held_out=True))
    output = command("fit", "data.csv", "--test-file", "test.csv", "--json")
    assert_same_fit(output, playground.run(dataset=data))


def test_numbered_columns_are_not_read_back_as_a_row(command, tmp_path):
    data = Dataset([[1, 5], [2, 3], [3, 9], [4, 1]], [1.5, 2.5, 2, 7], ["2", "3"], "1")
    (tmp_path / "data.csv").write_bytes(spreadsheets.data(data))
    assert_same_fit(command("fit", "data.csv", "--json"), playground.run(dataset=data))


def test_formulas_become_text_and_numbers_stay_numbers():
    labels = ["=1+1", "+A1", "-2+3", "@SUM(A1)", " =1", "\tx", "-1", "+1.5e3", "-", "a=b"]
    content = spreadsheets.data(Dataset(np.full(10, -0.1), labels, ["=x"], "-y"))
    header, *rows = csv.reader(io.StringIO(content.decode("utf-8-sig")))
    assert content.startswith(b"\xef\xbb\xbf") and header == ["'=x", "'-y"]
    assert rows == [["-0.1", "'" * (i < 6) + label] for i, label in enumerate(labels)]


def test_the_history_ends_at_the_fit():
    run = playground.run(dataset="blobs")
    history = table(spreadsheets.history(run))
    assert history["step"].tolist() == run.history.positions.tolist()
    assert history["test loss"].tolist() == run.history.test.loss.tolist()
    last = history.iloc[-1]
    assert last["training accuracy"] == run.train.accuracy
    assert [last[f"weight of x2 for {name}"] for name in run.classes] == approx(run.coefficients[:, 1])
    assert [last[f"intercept for {name}"] for name in run.classes] == approx(run.intercept)


def test_a_refitted_model_has_a_history_by_rows():
    run = playground.run(model="gaussian", test=0)
    history = table(spreadsheets.history(run))
    assert list(history) == ["rows used", "training loss", "training accuracy"]
    assert history["rows used"].iloc[-1] == len(run.split.train)


def test_predictions_keep_the_order_of_the_data_and_give_the_reported_accuracy():
    run = playground.run(dataset="blobs", label_noise=0.2)
    found, X = table(spreadsheets.predictions(run)), run.experiment.dataset.X
    assert np.array_equal(found[["x1", "x2"]], X)
    assert np.array_equal(found.loc[found["set"] == "test", ["x1", "x2"]], run.split.test.X)
    assert np.array_equal(found[[f"P({name})" for name in run.classes]], run.probabilities(X))
    right = (found["class"] == found["predicted"]).groupby(found["set"]).mean()
    assert right.to_dict() == approx({"training": run.train.accuracy, "test": run.test.accuracy})


def test_predictions_without_probabilities():
    found = table(spreadsheets.predictions(playground.run(model="svm")))
    assert ((found["score"] > 0) == (found["predicted"] == "B")).all()
    run = playground.run(dataset="noisy-line")
    found = table(spreadsheets.predictions(run))
    assert np.sqrt(np.mean(found.loc[found["set"] == "test", "residual"] ** 2)) == approx(run.test.rmse)

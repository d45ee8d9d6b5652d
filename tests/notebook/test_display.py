"""`show` and `explore`, without a browser."""

import base64
import io
import re

import nbformat
import numpy as np
import pytest
from nbclient import NotebookClient
from PIL import Image
from sklearn.neighbors import KNeighborsClassifier

import playground
from playground import InputError
from tests.servers import ROOT

WIDGET = "application/vnd.jupyter.widget-view+json"


def pulled(objective, theta, lr, pull=0.5):
    while True:
        theta = theta - lr * pull * objective.gradient(theta)
        yield theta


def executed(monkeypatch, *cells):
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, cells)))
    return NotebookClient(notebook, kernel_name="python3").execute()


def use(display, name, value):
    """The screen, once a control has been set."""
    return display._answer({"type": "set", "name": name, "value": value})[0]


def labels(screen):
    return [control["label"] for control in screen["controls"]]


def test_ten_runs_are_saved_as_stills_in_under_3_mb(monkeypatch):
    notebook = executed(
        monkeypatch,
        "import playground\nrun = playground.run(dataset='spirals', model='network')\nrun",
        "playground.show(run, view='inside')",
        "for seed in range(6): playground.show(playground.run(dataset='blobs', seed=seed))",
        "screen = playground.explore(dataset='xor')\nscreen",
        "screen",
    )
    assert [len(cell.outputs) for cell in notebook.cells] == [2, 2, 12, 2, 2]
    outputs = [output.data for cell in notebook.cells for output in cell.outputs]
    for still, widget in zip(outputs[::2], outputs[1::2], strict=True):
        assert Image.open(io.BytesIO(base64.b64decode(still["image/png"]))).width > 1000
        assert WIDGET in widget and WIDGET not in still
    assert notebook.metadata.widgets and len(nbformat.writes(notebook)) < 3_000_000


def test_without_the_extra_a_run_is_a_still(monkeypatch):
    start = "import sys\nsys.modules['anywidget'] = None\nimport playground\nplayground.run()"
    (still,), (_, note) = (
        cell.outputs for cell in executed(monkeypatch, start, "playground.explore()").cells
    )
    assert "image/png" in still.data and "Logistic by GD on the Linear data" in still.data["text/plain"]
    assert "`notebook` extra" in note.text


def test_own_code_races_and_is_not_run_again():
    calls = []

    def counted(objective, theta, lr):
        calls.append(lr)
        yield from pulled(objective, theta, lr, 1)

    mine, neighbours = playground.run(optimizer=counted), playground.run(model=KNeighborsClassifier())
    before = len(calls)
    race = playground.show(playground.run(), neighbours, mine)
    assert race.run is mine and len(calls) == before
    assert {trace.name for trace in race.figure().data} >= {"Logistic, counted", "KNeighborsClassifier()"}


def test_run_follows_the_controls_and_a_bad_value_changes_nothing():
    screen = playground.explore(dataset="xor", controls=["degree", "lr"])
    assert labels(use(screen, "degree", "2")) == ["Polynomial degree", "Learning rate"]
    assert screen.run.train == playground.run(dataset="xor", degree=2).train
    assert "degree must be" in use(screen, "degree", "-1")["notice"][0]["label"]
    assert screen.run.experiment["degree"] == 2


def test_a_control_comes_and_goes_with_its_setting():
    screen = playground.explore(model="gaussian", controls=["model", "lr"])
    assert labels(screen._answer(None)[0]) == ["Model"]
    assert labels(use(screen, "model", "logistic")) == ["Model", "Learning rate"]


def test_own_code_and_data_keep_their_place_and_own_numbers_have_controls():
    X = np.random.default_rng(0).normal(size=(30, 2))
    screen = playground.explore(dataset=playground.Dataset(X, [0, 1] * 15), optimizer=pulled, steps=5)
    shown = labels(use(screen, "pull", 0.25))
    assert {"pull", "Learning rate", "View"} <= {*shown} and not {"Dataset", "Model", "Optimiser"} & {*shown}
    assert screen.run.experiment["pull"] == 0.25


def test_code_that_fails_at_a_new_setting_is_quoted_and_can_be_left():
    def fragile(objective, theta, lr):
        while True:
            yield theta - objective.gradient(theta) * (1 // int(lr < 2))

    screen = playground.explore(optimizer=fragile, steps=3)
    assert "int(lr < 2)" in use(screen, "lr", "5")["refusal"]
    with pytest.raises(InputError, match="no run on screen"):
        screen.run  # noqa: B018
    assert not use(screen, "lr", "1")["refusal"] and screen.run.experiment["lr"] == 1


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda run: playground.show(), "from 1 to 4 runs, not 0"),
        (lambda run: playground.show([run] * 5), "from 1 to 4 runs, not 5"),
        (lambda run: playground.show(run, "judge"), "'judge' is not a run"),
        (lambda run: playground.show(run, view="nope"), "view must be"),
        (lambda run: playground.show(run, lr=1), "Pass lr to playground.run"),
        (lambda run: playground.show(run, run, view="train"), 'use view="compare"'),
        (lambda run: playground.explore(run, lr=1), "either runs or settings"),
        (lambda run: playground.explore(degre=2), "Did you mean degree?"),
        (lambda run: playground.explore(controls=["degre"]), "Did you mean degree?"),
        (lambda run: playground.explore(model="gaussian", controls="lr"), "no control 'lr' here"),
    ],
)
def test_a_wrong_call_names_its_cause(call, message):
    with pytest.raises(InputError, match=re.escape(message)):
        call(playground.run(steps=2))

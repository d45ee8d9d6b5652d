"""Settings: their messages, their links and their documentation."""

import re
from pathlib import Path

import pytest

import playground
from playground import Dataset, Experiment, InputError, Run
from playground.experiments import catalogue
from playground.settings.links import read_query
from playground.settings.values import Choice, FreeText, Number, as_text
from tests.backend.problems import amounts, every_method, named


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"optimiser": "gd"}, "There is no setting 'optimiser'. Did you mean optimizer?"),
        ({"zzz": 1}, "There is no setting 'zzz'. Use dataset, samples"),
        ({"dataset": "nope"}, "dataset must be one of linear, xor"),
        ({"lr": 0}, "lr must be a number above 0"),
        ({"lr": "nan"}, "lr must be a number above 0"),
        ({"lr": True}, "not 'True'"),
        ({"steps": 1.5}, "steps must be a whole number from 0 to 10,000,000, not '1.5'."),
        ({"samples": 10**400}, "samples must be a whole number from 4 to 200,000"),
        ({"test": 1}, "test must be a number from 0 to 0.9"),
        ({"model": "network", "hidden": "17"}, "hidden must be up to 4 layer sizes from 1 to 16"),
        ({"model": "network", "hidden": [2] * 5}, "hidden must be up to 4 layer sizes"),
        ({"terms": "x3"}, "terms must be one or more of x1, x2"),
        ({"model": "gaussian", "lr": 1}, "lr does not apply to model=gaussian. The settings here are"),
        ({"optimizer": "newton", "lr": 1}, "lr does not apply to optimizer=newton"),
        ({"dataset": "six-points", "noise": 1}, "noise does not apply to dataset=six-points"),
        ({"dataset": "six-points", "test": 0.5}, "test applies only to data with rows to spare"),
        ({"dataset": "blobs", "loss": "squared"}, "loss applies only to two classes"),
        ({"model": "naive-bayes", "smoothing": 1}, "smoothing applies only to Bernoulli and categorical"),
        ({"optimizer": "newton", "l1": 1}, "l1 applies only to optimisers that follow the gradient"),
        ({"init": "1,2"}, "init has 2 numbers, but this model has 3"),
        ({"anchors": "1,2,3"}, "anchors needs 2 coordinates"),
        ({"dataset": "tumours", "terms": "x2"}, "this data has one feature"),
        ({"dataset": Dataset(*amounts()), "terms": "x1"}, "transform=terms needs one or two columns"),
        ({"dataset": Dataset(*amounts(columns=9)), "degree": 9}, "degree=9 makes 48,619 features"),
    ],
    ids=lambda value: "" if isinstance(value, dict) else value[:30],
)
def test_a_bad_setting_is_named_with_what_is_allowed(settings, message):
    with pytest.raises(InputError, match=re.escape(message)):
        playground.run(**settings)


@pytest.mark.parametrize(
    "junk",
    ["", "?", "inf", "-1e999", "1,x", [], {}, object(), 1j],
    ids=lambda junk: type(junk).__name__,
)
def test_junk_in_any_setting_is_refused(junk):
    for name, setting in catalogue.SETTINGS.items():
        if not (isinstance(setting.kind, FreeText) and isinstance(junk, str)):
            with pytest.raises(InputError, match=f"^{name} must be"):
                setting.parse(junk)


def test_with_a_listener_each_fault_is_reported_and_the_rest_is_kept():
    faults = {}
    experiment = Experiment({"dataset": "xor", "degree": "x", "lr": "0.2", "what": "1"}, faults.__setitem__)
    assert faults.keys() == {"degree", "what"} and experiment == Experiment({"dataset": "xor", "lr": 0.2})


def test_everything_the_page_offers_is_allowed():
    for setting in catalogue.SETTINGS.values():
        kind = setting.kind
        offered = kind.stops if isinstance(kind, Number) else kind.labels if isinstance(kind, Choice) else ()
        assert [setting.parse(as_text(value)) for value in offered] == list(offered)


UNUSUAL = [
    {"dataset": "xor", "terms": "x1^2,sin(x2),x1*x2", "lr": 1 / 3, "l1": 1e-7},
    {"dataset": "moons", "transform": "anchors", "init": (-1e-20, 0.1, 1e20)},
    {"dataset": "penguins", "species": "adelie-gentoo", "model": "naive-bayes", "likelihood": "bernoulli"},
    {"dataset": "hill", "model": "network", "hidden": (3, 2), "seed": 2**32 - 1},
    {"dataset": "combat-power", "degree": 12, "scale": "none"},
]


def test_every_default_experiment_survives_its_link():
    for settings in every_method():
        experiment = Experiment(settings)
        assert dict(Experiment(read_query(experiment.query))) == dict(experiment)


@pytest.mark.parametrize("settings", UNUSUAL, ids=named)
def test_a_link_gives_the_same_run(settings):
    run = playground.run(**settings)
    again = Run(Experiment(read_query("http://localhost:8501/?" + run.experiment.query)))
    assert again.experiment.query == run.experiment.query
    assert again.history.train.loss.tolist() == run.history.train.loss.tolist()


def test_a_link_outlives_a_change_of_every_default(monkeypatch):
    queries = [Experiment(settings).query for settings in every_method() + UNUSUAL]

    def no_default(experiment, setting):
        pytest.fail(f"The link relies on the default of {setting.name}.")

    monkeypatch.setattr(Experiment, "default", no_default)
    assert [Experiment(read_query(query)).query for query in queries] == queries


def test_a_link_of_another_format_is_refused():
    with pytest.raises(InputError, match="format '2'"):
        read_query("v=2&dataset=xor")


@pytest.mark.parametrize("unit", [1e-90, 1, 1e90])
def test_own_data_is_spelled_out_and_fingerprinted(unit):
    X, y = amounts()
    experiment = Experiment({"dataset": Dataset(X, y * unit), "optimizer": "adam"})
    assert Experiment(experiment.spelled_out) == experiment
    assert Experiment(experiment.spelled_out | {"dataset": Dataset(X[::-1], y * unit)}) != experiment


def test_the_manual_lists_every_setting_and_every_choice():
    manual = (Path(__file__).parents[2] / "docs" / "settings.md").read_text(encoding="utf-8")
    table = manual.split("## Every setting")[1].split("\n## ")[0]
    rows = dict(re.findall(r"^\| `(\w+)` \|(.*)$", table, re.MULTILINE))
    assert rows.keys() == catalogue.SETTINGS.keys()
    for name, setting in catalogue.SETTINGS.items():
        for choice in setting.kind.labels if isinstance(setting.kind, Choice) else ():
            assert f"`{choice}`" in rows[name], name

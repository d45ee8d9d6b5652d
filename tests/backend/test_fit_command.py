"""`playground fit`, and the awkward files that it must get right."""

import json

import pytest
from pytest import approx
from scipy.special import expit

import playground
from playground import InputError, tables
from playground.cli import main

NEWTON = "--model logistic --optimizer newton"
SHARED = "--model gaussian --covariance shared"
SEPARATE = "--model gaussian --covariance separate"
BAYES = "--model naive-bayes"
YEARS = "x,y\n2016,0\n2017,0\n2018,1\n2019,0\n2020,1\n2021,1\n"


@pytest.fixture
def command(capsys, tmp_path):
    """Runs it on a table's text, if given, and returns the exit status, the output and the errors."""

    def run(flags, table=None):
        if table:
            (tmp_path / "table.csv").write_text(table)
        status = main(["fit", *flags.split(), *([str(tmp_path / "table.csv")] if table else [])])
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def results(command):
    def run(flags, table=None):
        status, output, errors = command(f"{flags} --json", table)
        assert (status, errors) == (0, "")
        return json.loads(output, parse_constant=pytest.fail)

    return run


def two_groups(header, cells):
    """Means 1 and 5 with variance 2/3, so that at 2.5 the log odds of the first class are 3."""
    return header + "\n" + "".join(f"{cells(x)},{int(x > 3)}\n" for x in (0, 1, 2, 4, 5, 6))


FORMS = {
    "collinear": (two_groups("a,b,y", lambda x: f"{x},{2 * x}"), "2.5,5"),
    "constant column": (two_groups("a,b,y", lambda x: f"{x},7"), "2.5,7"),
    "mixed units": (two_groups("a,b,y", lambda x: f"{x / 1000},{(1e4, -2e4, 1e4)[x % 4]}"), "0.0025,0"),
    "large offset": (two_groups("a,y", lambda x: x + 1e9), "1000000002.5"),
}


@pytest.mark.parametrize("model", [SHARED, SEPARATE, BAYES])
@pytest.mark.parametrize("form", FORMS)
def test_the_form_of_a_table_leaves_the_posterior_alone(results, form, model):
    table, query = FORMS[form]
    log_odds = 6 if (form, model) == ("collinear", BAYES) else 3  # naive Bayes rightly counts a copy twice
    (prediction,) = results(f"--target y {model} --predict {query}", table)["predictions"]
    assert prediction["probabilities"]["0"] == approx(expit(log_odds), rel=1e-6)


def test_separable(results):
    found = results(f"--target y {NEWTON}", "x,y\n1,0\n2,0\n3,1\n4,1\n")
    assert (found["status"], found["train"]["accuracy"]) == ("separable", 1)


def test_years(results):
    found = results(f"--target y {NEWTON}", YEARS)
    assert found["status"] == "converged"
    assert [found["intercept"], *found["coefficients"]] == approx([-2450.515, 1.214028], rel=1e-6)


def test_diverges(results):
    assert (
        results("--target y --model linear --optimizer gd --scale none --lr 1", YEARS)["status"] == "diverged"
    )


def test_three_gaussians(results):
    found = results(f"--target y {SHARED} --predict 1", "x,y\n-1,a\n1,a\n1,b\n3,b\n3,c\n5,c\n")
    assert found["predictions"][0]["probabilities"]["c"] == approx(0.009074715)


def test_far_query(results):
    found = results(f"--target y {BAYES} --predict 1e6", two_groups("a,y", str))
    assert found["predictions"][0]["probabilities"] == approx({"0": 0, "1": 1})


@pytest.mark.parametrize(
    ("flags", "table", "words"),
    [
        (f"--target y {NEWTON}", "x,y\n1,a\n2,a\n3,a\n", "class"),
        (f"--target label {NEWTON}", YEARS, "label"),
        ("--lr -1", None, "lr must be"),
        ("--degre 2", None, "--degree"),
        ("--lr", None, "--lr"),
        ("--header perhaps", YEARS, "--header"),
        ("--predict 1", None, "needs 2 values"),
        ("--target y", None, "applies only to a FILE"),
        ("--dataset xor", YEARS, "not both"),
        ("no-such-file.csv", None, "no-such-file.csv"),
        ("--samples 200000 --steps 10000000", None, "Reduce steps"),
    ],
)
def test_a_fault_is_one_line_on_standard_error(command, flags, table, words):
    status, output, errors = command(flags, table)
    assert (status, output) == (2, "") and words in errors and errors.count("\n") == 1


def test_the_json_of_a_classifier_and_of_a_regression(results):
    found = results("--optimizer newton --predict -1,-2 --predict 3,3")
    assert (found["classes"], found["features"]) == (["A", "B"], ["x1", "x2"])
    assert found["train"].keys() == {"rows", "loss", "accuracy"}
    assert found["test"].keys() == {"rows", "loss", "accuracy", "accuracy_interval"}
    assert [prediction["label"] for prediction in found["predictions"]] == ["A", "B"]
    assert results(f"--link {found['link']}")["coefficients"] == found["coefficients"]
    found = results("--dataset combat-power --optimizer exact --predict 100")
    assert found["train"].keys() == {"rows", "loss", "rmse", "r2"} and found["test"] is None
    assert found["predictions"] == [{"value": approx(78.512, abs=1e-3)}]


def test_the_summary(command):
    _, output, _ = command("--dataset six-points --optimizer newton --predict 3,3")
    for words in (
        "Logistic by Newton on six-points",
        "Every training row is right",
        "log odds of 1",
        "(intercept)",
        "3, 3 -> 1",
    ):
        assert words in output


@pytest.mark.parametrize("model", [BAYES, NEWTON])
def test_an_unknown_level_is_refused_with_the_known_ones(command, model):
    status, _, errors = command(f"{model} --predict green", "colour,y\nred,a\nred,a\nblue,b\nred,b\n")
    assert status == 2 and "'colour' is never 'green' in the data. It has: 'blue', 'red'." in errors


def test_advice_names_a_flag_on_the_command_line_only(tmp_path, capsys):
    file = tmp_path / "sizes.csv"
    file.write_text("size,kind\n" + "".join(f"{i}.5,{'ab'[i % 2]}\n" for i in range(20)) + "big,a\n")
    assert main(["fit", str(file)]) == 2
    assert capsys.readouterr().err.endswith("to category. See --words-as-gaps and --categories.\n")
    with pytest.raises(InputError, match=r"to category\.$"):
        tables.load(file)


def test_folds(command, results):
    found, ours = results("--folds 5"), playground.run(folds=5).cross_validation
    assert found["cross_validation"] == {"folds": 5, "accuracy": ours.accuracy, "loss": ours.loss}
    assert results("") == found | {"cross_validation": None}
    [line] = [line for line in command("--folds 5")[1].splitlines() if line.startswith("5-fold cross-")]
    assert [*map(float, line.split()[-3:])] == approx([224, ours.loss, ours.accuracy], rel=1e-5)
    assert results("--folds 6", YEARS)["cross_validation"]["folds"] == 6
    assert command("--folds 7", YEARS)[0] == 2
    assert results("--link view=sweep&folds=5")["cross_validation"] == found["cross_validation"]

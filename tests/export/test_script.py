import runpy
import subprocess
import sys

import pytest

from playground import Experiment, Run, report
from playground.board import Board
from playground.export import experiment_file, script


def saved(experiment, folder):
    (folder / "run.py").write_text(script.write(experiment), encoding="utf-8")
    return str(folder / "run.py")


@pytest.mark.parametrize(
    "settings",
    [
        {"dataset": "circles", "model": "network", "hidden": "4,3", "seed": 7},
        {"dataset": "penguins", "model": "naive-bayes"},
        {"dataset": "noisy-wave", "degree": 5, "optimizer": "exact"},
        {"dataset": "drawn", "optimizer": "sgd", "init": "0.1,-2,3"},
    ],
)
def test_the_script_gives_the_same_numbers(settings, tmp_path):
    experiment = Experiment(settings)
    again = runpy.run_path(saved(experiment, tmp_path))["run"]
    assert report.results(again) == report.results(Run(experiment))


def test_small_data_is_in_the_script_and_its_names_stay_text(own_data, tmp_path):
    experiment = Experiment({"dataset": own_data(held_out=9)})
    command = [sys.executable, "-X", "utf8", saved(experiment, tmp_path)]
    assert subprocess.check_output(command, encoding="utf-8") == report.summary(Run(experiment)) + "\n"


def test_large_data_comes_from_the_experiment_file(own_data, tmp_path):
    experiment, other = (Experiment({"dataset": own_data(rows), "test": 0.2}) for rows in (2000, 50))
    path = saved(experiment, tmp_path)
    with pytest.raises(SystemExit, match="Export the experiment file"):
        runpy.run_path(path)
    (tmp_path / "run.json").write_bytes(experiment_file.write(Board(other)))
    with pytest.raises(SystemExit, match="other data"):
        runpy.run_path(path)
    (tmp_path / "run.json").write_bytes(experiment_file.write(Board(experiment)))
    assert report.results(runpy.run_path(path)["run"]) == report.results(Run(experiment))

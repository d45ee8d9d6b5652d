"""What an export is called."""

import re

from playground.board import Board
from playground.experiments.experiment import Experiment
from playground.scenes.text import short


def title(board: Board) -> str:
    """Such as 'Logistic by Newton on the XOR data'."""
    experiment, runs = board.experiment, board.rivals if board.view.shows_pins else [board.experiment]
    is_trained = "optimizer" in experiment and board.view.name != "hand"
    method = f" by {experiment.optimizer.label}" if is_trained else ""
    models = f"{len(runs)} runs" if len(runs) > 1 else experiment.model.label + method
    return f"{models} on {' and '.join(dict.fromkeys(map(_data_name, runs)))}"


def file_stem(experiment: Experiment) -> str:
    """Such as 'xor-logistic', with nothing in it that a file system could object to."""
    data = experiment.get("dataset") or experiment.dataset.name.rsplit(".", 1)[0]
    return "-".join([*re.findall(r"\w+", data[:40]), experiment["model"]])


def _data_name(experiment: Experiment) -> str:
    if "points" in experiment:
        return "drawn points"
    return f"the {experiment.source.label} data" if experiment.source else short(experiment.dataset.name, 60)

"""What an export is called."""

import re

from playground.experiment import Experiment
from playground.scenes.text import short


def title(experiment: Experiment) -> str:
    """Such as 'Logistic regression by Newton on XOR'."""
    method = f" by {experiment.optimizer.label}" if "optimizer" in experiment else ""
    data = experiment.source.label if experiment.source else short(experiment.dataset.name, 60)
    return f"{experiment.model.label}{method} on {data}"


def file_stem(experiment: Experiment) -> str:
    """Such as 'xor-logistic': only letters, digits and hyphens."""
    data = experiment.get("dataset") or experiment.dataset.name.rsplit(".", 1)[0]
    return "-".join([*re.findall(r"\w+", data[:40]), experiment["model"]])

"""Logistic regression: P(second class | x) = sigmoid(w . x + b).

With three or more classes each has a score of its own, and softmax turns the scores into probabilities.
"""

from playground.losses import LOSSES
from playground.models.linear_scores import linear_scores
from playground.models.model import Differentiable
from playground.settings.setting import Condition, Setting
from playground.settings.values import Choice

LOSS = Setting(
    "loss",
    "Loss",
    "Cross-entropy punishes confident mistakes hard; squared error goes flat on them.",
    Choice({name: LOSSES[name].label for name in ("cross-entropy", "squared")}),
    "cross-entropy",
    Condition(lambda experiment: len(experiment.split.classes) == 2, "to two classes"),
    rare=True,
)

MODEL = Differentiable(
    "logistic",
    "Logistic",
    "A linear score turned into a probability; softmax for three or more classes.",
    linear_scores,
    lambda experiment: LOSSES[experiment.get("loss", "cross-entropy")],
    settings=(LOSS,),
)

"""The linear support vector machine: hinge loss plus L2. Smaller weights mean a wider margin, 2 / |w|."""

from playground.losses import hinge
from playground.models.linear_scores import linear_scores
from playground.models.model import Differentiable

MODEL = Differentiable(
    "svm",
    "SVM",
    "The boundary with the widest margin; only the rows at the margin or inside it count.",
    linear_scores,
    lambda _: hinge.LOSS,
    defaults={"l2": 0.01, "decay": 0.01},  # the hinge has a kink, which only shrinking steps settle into
)

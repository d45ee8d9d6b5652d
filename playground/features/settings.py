"""The settings that choose a feature map."""

from playground.features.anchors import QUARTILES, quartiles
from playground.features.polynomial import PRODUCTS, SINES
from playground.features.problem import Problem
from playground.settings.setting import Condition, Setting
from playground.settings.values import Choice, Number, Numbers, Subset, evenly


def _with_transform(name: str) -> Condition:
    return Condition(lambda experiment: experiment["transform"] == name, f"with transform={name}")


def _implied_transform(experiment: Problem) -> str:
    return next((name for name in ("terms", "anchors") if name in experiment.given), "polynomial")


TRANSFORM = Setting(
    "transform",
    "Feature map",
    "What the model sees: powers of the inputs, single terms, or distances to anchor points.",
    Choice({"polynomial": "Polynomial", "terms": "Chosen terms", "anchors": "Distances to anchors"}),
    _implied_transform,
    rare=True,
)
DEGREE = Setting(
    "degree",
    "Polynomial degree",
    "1 keeps a linear model straight; higher degrees add every product of the inputs and let it bend.",
    Number(1, 12, evenly(1, 10, 1), whole=True),
    1,
    _with_transform("polynomial"),
    slow_above=1,
)
TERMS = Setting(
    "terms",
    "Terms",
    "Switch single features on and off. x1 is the first column and x2 the second.",
    Subset((*PRODUCTS, *SINES)),
    lambda experiment: ("x1", "x2", "x1*x2") if len(experiment.dataset.features) == 2 else ("x1", "x1^2"),
    _with_transform("terms"),
)
ANCHORS = Setting(
    "anchors",
    "Anchors",
    "Each anchor's coordinates in turn: 0,0,1,1 is (0, 0) and (1, 1). The model sees the distance to each.",
    Numbers(
        "quartiles, or the anchors' coordinates in turn, such as 0,0,1,1",
        (QUARTILES, "0,0", "0,0,1,1", "-2,-2,2,2"),
        (QUARTILES,),
        most=200,
    ),
    lambda experiment: QUARTILES if experiment.is_from_file else quartiles(experiment.split.train.X),
    _with_transform("anchors"),
)
SCALE = Setting(
    "scale",
    "Scaling",
    "Standardising gives each feature mean 0 and spread 1, so one learning rate suits them all.",
    Choice({"standard": "Standardised", "none": "Raw"}),
    "standard",
    rare=True,
)
FEATURE_SETTINGS = (TRANSFORM, DEGREE, TERMS, ANCHORS, SCALE)

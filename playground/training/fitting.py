"""The ways of fitting, by the name that a model gives as its `fitting`."""

from playground.training.iterative import Iterative
from playground.training.learner import Learner
from playground.training.refitting import Refitting

LEARNERS: dict[str, type[Learner]] = {"steps": Iterative, "refits": Refitting}

"""An experiment while it is being settled: the settings so far, and what they stand for."""

from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from types import MappingProxyType
from typing import Any

from playground.basics.randomness import stream
from playground.basics.readonly import SetOnce
from playground.basics.sharing import shared
from playground.data import Dataset
from playground.datasets import DATASETS
from playground.datasets.source import Source
from playground.datasets.split import Split, split_rows
from playground.features import one_hot
from playground.features.design import Design, feature_count
from playground.features.settings import FEATURE_SETTINGS
from playground.losses.loss import Loss
from playground.models import MODELS
from playground.models.layers import Layers
from playground.models.model import Function, Model, is_linear, layers_of
from playground.optimizers import OPTIMIZERS
from playground.optimizers.optimizer import Optimizer
from playground.settings.links import OWN_CODE
from playground.settings.setting import Setting
from playground.settings.values import Value


class Draft(SetOnce, Mapping[str, Any]):
    """Experiments on the same data share it, so that a sweep or a race holds it only once."""

    def __init__(self, given: Mapping[str, Any]) -> None:
        # A model or an optimiser may be given as its declaration, and then needs no registry.
        self.own = {name: value for name, value in given.items() if isinstance(value, Model | Optimizer)}
        self._given = {name: value for name, value in given.items() if value is not None}
        self.given: Mapping[str, Any] = MappingProxyType(self._given)
        self.is_built_in = not isinstance(self.given.get("dataset"), Dataset)
        self._values: dict[str, Value] = {}

    def __getitem__(self, name: str) -> Any:
        return self._values[name]

    def __contains__(self, name: object) -> bool:
        return name in self._values

    def get(self, name: str, default: Any = None) -> Any:
        return self._values.get(name, default)

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def values_of(self, settings: tuple[Setting, ...]) -> dict[str, Any]:
        return {setting.name: self[setting.name] for setting in settings if setting.name in self}

    # The data

    @cached_property
    def source(self) -> Source | None:
        return DATASETS[self["dataset"]] if self.is_built_in else None

    @property
    def is_from_file(self) -> bool:
        """A visitor's table, or a course's."""
        return not self.source or self.source.is_from_course

    @cached_property
    def dataset(self) -> Dataset:
        if not self.source:
            return self.given["dataset"]
        return shared(_generate, self.source.make, self["seed"], **self.values_of(self.source.settings))

    @cached_property
    def is_regression(self) -> bool:
        return self.source.regression if self.source else self.get("task") == "regression"

    @cached_property
    def split(self) -> Split:
        test, label_noise = self.get("test", 0), self.get("label_noise", 0)
        return shared(split_rows, self.dataset, self.is_regression, test, label_noise, self["seed"])

    @cached_property
    def outputs(self) -> int:
        """Scores a row: one for a value or for two classes, and otherwise one a class."""
        return len(self.split.classes) if len(self.split.classes) > 2 else 1

    @cached_property
    def feature_count(self) -> int:
        """The features that `design` makes."""
        return feature_count(len(one_hot.names(self.dataset)), self)

    @cached_property
    def design(self) -> Design:
        # Descent on raw features is left to struggle, and a penalty depends on the units. But Newton's method
        # and the exact solve promise the best fit, and without a penalty that is the same in any units.
        is_raw = self["scale"] == "none" and not self.get("l2")
        keep_digits = is_raw and "optimizer" in self and self.optimizer.second_order
        return shared(Design, self.split, keep_digits, **self.values_of(FEATURE_SETTINGS))

    # The method

    def registry(self, name: str) -> Mapping[str, Any]:
        """What "model" or "optimizer" may name here."""
        own = {self.own[name].name: self.own[name]} if name in self.own else {}
        return {**(MODELS if name == "model" else OPTIMIZERS), **own}

    def mention(self, setting: str, name: str | None = None) -> str:
        """For messages: model=svm, or the label of one's own code, whose name was never typed."""
        name = name or self[setting]
        return self.own[setting].label if name.startswith(f"{OWN_CODE}-") else f"{setting}={name}"

    @cached_property
    def model(self) -> Model:
        return self.registry("model")[self["model"]]

    @cached_property
    def optimizer(self) -> Optimizer:
        return self.registry("optimizer")[self["optimizer"]]

    @cached_property
    def loss(self) -> Loss:
        return self.model.loss(self)

    @cached_property
    def function(self) -> Function:
        return self.model.differentiable.function(self)

    @property
    def parameters(self) -> int:
        return len(self.function.is_weight)

    @property
    def layers(self) -> Layers | None:
        """Those of a model that is made of layers. A linear model has one."""
        return layers_of(self.function) if self.model.has_optimizer else None

    @property
    def hidden(self) -> tuple[int, ...]:
        """The units in each hidden layer, if there are any."""
        return self.layers.hidden if self.layers else ()

    @cached_property
    def is_linear(self) -> bool:
        """Whether an optimiser trains a score that is linear in the features."""
        return self.model.has_optimizer and is_linear(self.function)


def _generate(make: Callable[..., Dataset], seed: int, **settings: Value) -> Dataset:
    return make(stream(seed, "data"), **settings)

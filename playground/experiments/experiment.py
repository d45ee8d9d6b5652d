"""An experiment: a flat set of named settings, each checked, with a default for every one left out."""

from collections.abc import Callable, Iterator, Mapping
from difflib import get_close_matches
from types import MappingProxyType
from typing import Any

from playground.basics.lazy import cached_property
from playground.basics.randomness import stream
from playground.basics.readonly import SetOnce
from playground.basics.wording import quoted
from playground.data import Dataset
from playground.datasets import DATASETS
from playground.datasets.source import Source
from playground.datasets.split import Split, split_rows
from playground.errors import InputError
from playground.experiments import catalogue
from playground.experiments.compatibility import why_not
from playground.features import one_hot
from playground.features.design import Design, feature_count
from playground.losses import cross_entropy
from playground.losses.loss import Loss
from playground.models import MODELS
from playground.models.linear_scores import linear_scores
from playground.models.model import Differentiable, Function, Model
from playground.optimizers import OPTIMIZERS
from playground.optimizers.optimizer import Optimizer
from playground.settings.links import write_query
from playground.settings.setting import Default, Setting
from playground.settings.values import Choice, Value

OWN_DATA = "own"  # stands in a link for a dataset that the link cannot hold


class Experiment(SetOnce, Mapping[str, Any]):
    """The settings that apply, by name. `given["dataset"]` is a built-in's name or a `Dataset`.

    A fault in `given` raises `InputError`. With `on_fault`, it is reported there and the default is used.
    """

    def __init__(self, given: Mapping[str, Any], on_fault: Callable[[str, str], None] | None = None) -> None:
        self._given = {name: value for name, value in given.items() if value is not None}
        self._settings: dict[str, Setting] = {}
        self.given = MappingProxyType(self._given)
        self.is_built_in = not isinstance(self.given.get("dataset"), Dataset)
        self.settings = MappingProxyType(self._settings)  # the declarations of those that apply
        self._values: dict[str, Value] = {}
        self._on_fault = on_fault
        unused = dict.fromkeys(self.given.keys() if self.is_built_in else self.given.keys() - {"dataset"})
        for stage in (catalogue.data_settings, catalogue.model_settings):
            for setting in stage(self):
                self._settle(setting)
                unused.pop(setting.name, None)
        for name in unused:
            self._fault(name, self._why_unused(name))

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

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Experiment) and self.query == other.query

    def __hash__(self) -> int:
        return hash(self.query)

    def __repr__(self) -> str:
        return f"Experiment({self.query})"

    @cached_property
    def query(self) -> str:
        """The canonical link. It spells out every setting, so it outlives any change of defaults."""
        own = (
            {}
            if self.is_built_in
            else {"dataset": OWN_DATA, "file": self.dataset.name, "digest": self.dataset.digest}
        )
        return write_query(own | self._values)

    @property
    def spelled_out(self) -> dict[str, Any]:
        """Settings that make this very experiment again, whatever the defaults are."""
        return ({} if self.is_built_in else {"dataset": self.dataset}) | self._values

    def default(self, setting: Setting) -> Value:
        has_model = "model" in self._values
        default = self._presets.get(setting.name, setting.default) if has_model else setting.default
        return default(self) if callable(default) else default

    @cached_property
    def _presets(self) -> dict[str, Default]:
        """The model's own defaults, then those that the dataset has for that model."""
        model, source = self.model, self.source
        of_model = model.defaults if isinstance(model, Differentiable) else {}
        return {**of_model, **(source.presets.get(model.name, {}) if source else {})}

    def options(self, name: str) -> list[str]:
        """The choices for a setting that fit the settings before it."""
        kind = self.settings[name].kind
        assert isinstance(kind, Choice)
        return [option for option in kind.labels if not why_not(self, name, option)]

    # What the settings stand for

    @cached_property
    def source(self) -> Source | None:
        return DATASETS[self["dataset"]] if self.is_built_in else None

    @cached_property
    def dataset(self) -> Dataset:
        if not self.source:
            return self.given["dataset"]
        return self.source.make(stream(self["seed"], "data"), **self.values_of(self.source.settings))

    @cached_property
    def is_regression(self) -> bool:
        return self.source.regression if self.source else self.get("task") == "regression"

    @cached_property
    def split(self) -> Split:
        test, label_noise = self.get("test", 0), self.get("label_noise", 0)
        return split_rows(self.dataset, self.is_regression, test, label_noise, self["seed"])

    @property
    def outputs(self) -> int:
        """Scores a row: one for a value or for two classes, and otherwise one a class."""
        return len(self.split.classes) if len(self.split.classes) > 2 else 1

    @cached_property
    def feature_count(self) -> int:
        """The features that a differentiable model sees."""
        return feature_count(len(one_hot.names(self.dataset)), self)

    @cached_property
    def design(self) -> Design:
        return Design(self)

    @cached_property
    def model(self) -> Model:
        return MODELS[self["model"]]

    @property
    def is_linear(self) -> bool:
        """Whether an optimiser trains a score that is linear in the features."""
        return isinstance(self.model, Differentiable) and self.model.function is linear_scores

    @cached_property
    def function(self) -> Function:
        assert isinstance(self.model, Differentiable)
        return self.model.function(self)

    @property
    def parameters(self) -> int:
        return len(self.function.is_weight)

    @property
    def loss(self) -> Loss:
        return self.model.loss(self) if isinstance(self.model, Differentiable) else cross_entropy.LOSS

    @cached_property
    def optimizer(self) -> Optimizer:
        return OPTIMIZERS[self["optimizer"]]

    def values_of(self, settings: tuple[Setting, ...]) -> dict[str, Any]:
        return {setting.name: self[setting.name] for setting in settings if setting.name in self}

    # Checking

    def _settle(self, setting: Setting) -> None:
        name, value = setting.name, None
        applies = not setting.only or setting.only.holds(self)
        if name in self.given:
            try:
                value = self._checked(setting, applies)
            except InputError as error:
                self._fault(name, str(error))
        if not applies:
            return
        if value is None:
            value = self.default(setting)
            if reason := why_not(self, name, value):
                raise InputError(reason)
        self._values[name], self._settings[name] = value, setting

    def _checked(self, setting: Setting, applies: bool) -> Value:
        value = setting.parse(self.given[setting.name])
        if applies and (reason := why_not(self, setting.name, value)):
            raise InputError(reason)
        if setting.only and not applies and value != self.default(setting):
            raise InputError(f"{setting.name} applies only {setting.only.words}.")
        return value

    def _why_unused(self, name: str) -> str:
        usable = ", ".join(self._values)
        if name not in catalogue.SETTINGS:
            guess = get_close_matches(str(name)[:40], catalogue.SETTINGS, 1)
            return f"There is no setting {quoted(name)}. " + (
                f"Did you mean {guess[0]}?" if guess else f"Use {usable}."
            )
        if name in catalogue.DATA_SETTINGS:
            context = f"dataset={self['dataset']}" if self.is_built_in else "your own data"
        elif name in catalogue.TRAINING_SETTINGS and "optimizer" in self:
            context = f"optimizer={self['optimizer']}"
        else:
            context = f"model={self['model']}"
        return f"{name} does not apply to {context}. The settings here are {usable}."

    def _fault(self, name: str, message: str) -> None:
        if not self._on_fault:
            raise InputError(message) from None
        del self._given[name]
        self._on_fault(name, message)

"""An experiment: a flat set of named settings, each checked, with a default for every one left out."""

from collections.abc import Callable, Mapping
from functools import cached_property
from types import MappingProxyType
from typing import Any

from playground.basics.wording import did_you_mean, quoted
from playground.errors import InputError
from playground.experiments import catalogue
from playground.experiments.compatibility import why_not
from playground.experiments.draft import Draft
from playground.settings.links import OWN_CODE, write_query
from playground.settings.setting import Default, Setting
from playground.settings.values import Choice, Value

OWN_DATA = "own"  # stands in a link for a dataset that the link cannot hold


class Experiment(Draft):
    """The settings that apply, by name. `given["dataset"]` is a built-in's name or a `Dataset`.

    A fault in `given` raises `InputError`. With `on_fault`, it is reported there and the default is used.
    """

    def __init__(self, given: Mapping[str, Any], on_fault: Callable[[str, str], None] | None = None) -> None:
        super().__init__(given)
        self._settings: dict[str, Setting] = {}
        self.settings = MappingProxyType(self._settings)  # the declarations of those that apply
        self._on_fault = on_fault
        unused = dict.fromkeys(self.given.keys() if self.is_built_in else self.given.keys() - {"dataset"})
        for stage in (catalogue.data_settings, catalogue.model_settings):
            for setting in stage(self):
                self._settle(setting)
                unused.pop(setting.name, None)
        for name in unused:
            self._fault(name, self._why_unused(name))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Experiment) and self.query == other.query

    def __hash__(self) -> int:
        return hash(self.query)

    def __repr__(self) -> str:
        return f"Experiment({self.query})"

    @cached_property
    def query(self) -> str:
        """The canonical link. It spells out every setting, so it outlives any change of defaults."""
        if self.is_built_in:
            return write_query(self._values)
        own = {"dataset": OWN_DATA, "file": self.dataset.name, "digest": self.dataset.digest}
        return write_query(own | self._values)

    @property
    def spelled_out(self) -> dict[str, Any]:
        """Settings that make this very experiment again, whatever the defaults are."""
        return ({} if self.is_built_in else {"dataset": self.dataset}) | self._values | self.own_code

    @property
    def without_course(self) -> Experiment:
        """The same run with a course's table as its own data, for a file that must work anywhere."""
        if not (self.source and self.source.is_from_course):
            return self
        task = "regression" if self.is_regression else "classification"
        return Experiment(self.spelled_out | {"dataset": self.dataset, "task": task})

    @property
    def own_code(self) -> dict[str, Any]:
        """The model and the optimiser in use, where they were given as objects and not by name."""
        return {name: entry for name, entry in self.own.items() if self.get(name) == entry.name}

    def refuse_if_own_code(self, holder: str) -> None:
        """`holder`, such as "A script", holds settings and never code."""
        if labels := [entry.label for entry in self.own_code.values()]:
            raise InputError(
                f"{holder} cannot hold your own code ({', '.join(labels)}). Keep the notebook or the Python "
                "file. A web page, a picture or a CSV file can show this run."
            )

    def default(self, setting: Setting) -> Value:
        has_model = "model" in self._values
        default = self._presets.get(setting.name, setting.default) if has_model else setting.default
        return default(self) if callable(default) else default

    @cached_property
    def _presets(self) -> dict[str, Default]:
        """The model's own defaults, then those that the dataset has for that model."""
        model, source = self.model, self.source
        return {**model.defaults, **(source.presets.get(model.name, {}) if source else {})}

    def options(self, name: str) -> list[str]:
        """The choices for a setting that fit the settings before it."""
        kind = self.settings[name].kind
        assert isinstance(kind, Choice)
        return [option for option in kind.labels if not why_not(self, name, option)]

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
        own, raw = self.own.get(setting.name), self.given[setting.name]
        if setting.name in ("model", "optimizer") and isinstance(raw, str) and raw.startswith(f"{OWN_CODE}-"):
            raise InputError(
                f"This run's {setting.label.lower()} is someone's own Python code, which a link or a file "
                "cannot hold. Run that code in Python to see it."
            )
        value = setting.parse(own.name if own else raw)
        if applies and (reason := why_not(self, setting.name, value)):
            raise InputError(reason)
        if setting.only and not applies and value != self.default(setting):
            raise InputError(f"{setting.name} applies only {setting.only.words}.")
        return value

    def _why_unused(self, name: str) -> str:
        usable = ", ".join(self._values)
        if name not in catalogue.SETTINGS:
            advice = did_you_mean(name, catalogue.SETTINGS) or f"Use {usable}."
            return f"There is no setting {quoted(name)}. {advice}"
        if name in catalogue.DATA_SETTINGS:
            context = f"dataset={self['dataset']}" if self.is_built_in else "your own data"
        elif name in catalogue.TRAINING_SETTINGS and "optimizer" in self:
            context = self.mention("optimizer")
        else:
            context = self.mention("model")
        return f"{name} does not apply to {context}. The settings here are {usable}."

    def _fault(self, name: str, message: str) -> None:
        if not self._on_fault:
            raise InputError(message) from None
        del self._given[name]
        self._on_fault(name, message)

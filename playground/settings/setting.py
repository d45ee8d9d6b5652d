"""A setting is declared once. Its declaration yields the widget, the link field and the flag."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from playground.basics.wording import quoted
from playground.errors import InputError
from playground.settings.values import Kind, Value

if TYPE_CHECKING:
    from playground.experiments.experiment import Experiment

# A default or a condition may look at the experiment's earlier settings and at its data.
Default = Value | Callable[["Experiment"], Value]


@dataclass(frozen=True)
class Condition:
    holds: Callable[[Experiment], bool]
    words: str  # completes "... applies only "


@dataclass(frozen=True)
class Setting:
    name: str
    label: str
    help: str
    kind: Kind
    default: Default
    only: Condition | None = None
    rare: bool = False  # the page folds it away

    def defaulting_to(self, default: Default) -> Setting:
        return replace(self, default=default)

    def parse(self, raw: Any) -> Value:
        try:
            return self.kind.parse(raw)
        except (ValueError, TypeError, OverflowError):
            raise InputError(f"{self.name} must be {self.kind.allowed}, not {quoted(raw)}.") from None

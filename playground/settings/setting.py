"""A setting is declared once. Its declaration yields the widget, the link field and the flag."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from playground.basics.wording import quoted
from playground.errors import InputError
from playground.settings.values import Kind, Value

# A default or a condition is given the experiment so far: its earlier settings and its data.
Default = Value | Callable[[Any], Value]


@dataclass(frozen=True)
class Condition:
    holds: Callable[[Any], bool]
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
    slow_above: float = math.inf  # a run that takes too long is told to reduce a larger value

    def defaulting_to(self, default: Default) -> Setting:
        return replace(self, default=default)

    def parse(self, raw: Any) -> Value:
        try:
            return self.kind.parse(raw)
        except ValueError, TypeError, OverflowError:
            raise InputError(f"{self.name} must be {self.kind.allowed}, not {quoted(raw)}.") from None

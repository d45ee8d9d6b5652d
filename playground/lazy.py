"""A property that is worked out once, when first asked for."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

Value = TypeVar("Value")


class cached_property(Generic[Value]):
    """Python 3.11's own takes one lock for all instances, so one visitor's run would stop everyone else's."""

    def __init__(self, compute: Callable[[Any], Value]) -> None:
        self.compute, self.__doc__ = compute, compute.__doc__

    def __get__(self, instance: object, owner: type | None = None) -> Value:
        if instance is None:
            return self  # type: ignore[return-value]  # as seen by help() and other tools
        value = vars(instance)[self.compute.__name__] = self.compute(instance)
        return value

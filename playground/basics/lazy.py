"""A property that is worked out once, when first asked for.

Python 3.11's own takes one lock for all instances, so one visitor's run would stop everyone else's.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING

__all__ = ["cached_property"]

if TYPE_CHECKING:  # type checkers know the standard one, which is used the same way
    from functools import cached_property  # noqa: TID251
else:

    class cached_property:
        def __init__(self, compute: Callable[[object], object]) -> None:
            self.compute, self.__doc__ = compute, compute.__doc__

        def __get__(self, instance: object, owner: type | None = None) -> object:
            if instance is None:
                return self
            value = vars(instance)[self.compute.__name__] = self.compute(instance)
            return value

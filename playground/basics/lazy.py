"""Working things out once.

Python 3.11's own `cached_property` takes one lock for all instances, so one visitor's run would stop
everyone else's.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar
from weakref import WeakValueDictionary

__all__ = ["cached_property", "shared"]

Made = TypeVar("Made")
_in_use: WeakValueDictionary[Any, Any] = WeakValueDictionary()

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


def shared(make: Callable[..., Made], *arguments: Any, **named: Any) -> Made:
    """What `make` gives for these arguments. While someone still holds an earlier result, it is that one."""
    key = (make, arguments, *named.items())
    if (made := _in_use.get(key)) is None:
        made = _in_use[key] = make(*arguments, **named)
    return made

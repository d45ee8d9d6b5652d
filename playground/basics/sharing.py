"""One copy of a result for all who hold it."""

from collections.abc import Callable
from typing import Any
from weakref import WeakValueDictionary

_in_use: WeakValueDictionary[Any, Any] = WeakValueDictionary()


def shared[Made](make: Callable[..., Made], *arguments: Any, **named: Any) -> Made:
    """What `make` gives for these arguments. While someone still holds an earlier result, it is that one."""
    key = (make, arguments, *named.items())
    if (made := _in_use.get(key)) is None:
        made = _in_use[key] = make(*arguments, **named)
    return made

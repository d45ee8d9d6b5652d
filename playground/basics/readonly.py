"""One run may be shown to a whole class at once, so nothing in it can be changed by accident."""

import numpy as np

from playground.arrays import Array


def read_only(array: Array) -> Array:
    array.setflags(write=False)
    return array


class ReadOnlyArrays:
    """For a frozen dataclass: its arrays are frozen too."""

    def __post_init__(self) -> None:
        for value in vars(self).values():
            if isinstance(value, np.ndarray):
                read_only(value)


class SetOnce:
    """An attribute keeps its first value, and a property cannot be replaced."""

    def __setattr__(self, name: str, value: object) -> None:
        if name in self.__dict__ or name in type(self).__dict__:
            raise AttributeError(f"{type(self).__name__}.{name} cannot be changed. Make a new one instead.")
        self.__dict__[name] = value

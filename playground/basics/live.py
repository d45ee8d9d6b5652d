"""Tables that follow a registry, so that what is added to it later is offered too."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any


class Live[Entry](Mapping[str, Entry]):
    """A table that is made afresh each time it is read."""

    def __init__(self, make: Callable[[], Mapping[str, Entry]]) -> None:
        self.make = make

    def __getitem__(self, name: str) -> Entry:
        return self.make()[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self.make())

    def __len__(self) -> int:
        return len(self.make())


def labels_of(registry: Mapping[str, Any]) -> Mapping[str, str]:
    return Live(lambda: {name: entry.label for name, entry in registry.items()})

"""What a model, an optimiser or a default may ask of an experiment."""

from collections.abc import Mapping
from typing import Any, Protocol

from playground.data import Dataset
from playground.datasets.split import Split
from playground.features.design import Design
from playground.losses.loss import Loss


class Problem(Protocol):
    """The settings settled so far, by name, and what they stand for."""

    given: Mapping[str, Any]
    is_built_in: bool
    dataset: Dataset
    is_regression: bool
    split: Split
    outputs: int
    feature_count: int
    design: Design
    loss: Loss

    def __getitem__(self, name: str) -> Any: ...
    def get(self, name: str, default: Any = None, /) -> Any: ...

"""The frames of a run: which moments are shown, and how good the model is at each."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from playground.arrays import Array, Indices, Vector
from playground.basics.readonly import ReadOnlyArrays
from playground.training.loop import Record

MOST_FRAMES = 100


@dataclass(frozen=True, eq=False)
class Curves(ReadOnlyArrays):
    """One number a frame."""

    loss: Array  # without the penalty
    score: Array  # accuracy for classes, RMSE for values


@dataclass(frozen=True, eq=False)
class History(ReadOnlyArrays):
    unit: str  # "steps", or "rows" for a model that is refitted
    positions: Indices  # (frames,) in that unit
    states: Sequence[Any]  # (frames,) each a theta or a fitted density
    records: Sequence[Record]  # (frames,) the update that led to each; empty for a refitted model
    train: Curves
    test: Curves | None

    def __len__(self) -> int:
        return len(self.positions)


def as_frames(records: Sequence[Record]) -> tuple[Indices, list[Vector], Sequence[Record]]:
    return np.array([each.step for each in records]), [each.update.theta for each in records], records


def pick_frames(records: Sequence[Record]) -> list[Record]:
    """Spend frames half by the distance the weights travel and half by time, early steps counting most."""
    if len(records) <= MOST_FRAMES:
        return list(records)
    moves = np.abs(np.diff([record.update.theta for record in records], axis=0)).sum(axis=1)
    time = np.diff(np.sqrt([record.step for record in records]))
    journey = np.cumsum(np.append(0, moves / (moves.sum() or 1) + time / time.sum()))
    picked = np.searchsorted(journey, np.linspace(0, journey[-1], MOST_FRAMES)[:-1])
    # Where one step spans several frames' worth, move on to the next steps instead of repeating it.
    spare = np.arange(len(picked))
    picked = np.minimum(np.maximum.accumulate(picked - spare), len(records) - MOST_FRAMES) + spare
    return [*(records[i] for i in picked), records[-1]]

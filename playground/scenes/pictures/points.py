"""The data's own marks: a shape for each class, hollow for test rows, counted where they coincide."""

from dataclasses import replace

import numpy as np

from playground.arrays import Array, Matrix
from playground.basics.randomness import stream
from playground.scenes import style
from playground.scenes.figures import dots, pairs
from playground.scenes.layers import Labels, Layer, Markers
from playground.scenes.stage import Stage
from playground.scenes.text import shortened
from playground.training.refitting import arrival_order

MOST_SPOTS = 40  # among more places than this, counts would hide the points
LONGEST_NAME = 16
JITTER = 0.35
FEW_RINGS, FAINTEST_RING = 15, 0.12
FAINT = 0.2


def places(stage: Stage) -> Matrix:
    """(drawn rows, 2), training rows first. With one feature, the height is the class or the value."""
    X, y = stage.drawn.X[:, stage.columns], stage.drawn.y
    is_text = [bool(stage.dataset.levels[j]) for j in stage.columns]
    if any(is_text):  # rows with the same level would hide each other
        X = X + is_text * stream(0, "drawing").uniform(-JITTER, JITTER, X.shape)
    if X.shape[1] == 2:
        return X
    return np.column_stack([X, y / (len(stage.run.classes) - 1) if stage.run.classes else y])


def marker_size(stage: Stage) -> float:
    rows = len(stage.drawn) * (3 if stage.by_score else 1)  # scores crowd rows together
    return 16 if rows <= 20 else 9 if rows <= 600 else 6 if rows <= 2000 else 4.5


def clouds(stage: Stage, at: Array | None = None) -> list[Layer]:
    """`at` is (frames, drawn rows, 2), for rows that move."""
    at, size = places(stage)[None] if at is None else at, marker_size(stage)
    is_test = np.arange(len(stage.drawn)) >= len(stage.train)
    made: list[Layer] = []
    arrived = _rows_used(stage)
    for k, name in enumerate(shortened(stage.run.classes, LONGEST_NAME) or ["training"]):
        members = stage.drawn.y == k if stage.run.classes else np.ones(len(is_test), bool)
        look = style.colour(k), style.symbol(k), size
        training = Markers(at[:, members & ~is_test], *look, name=name, role="training")
        if arrived is not None:
            used = arrived[:, members[~is_test]]
            made.append(replace(training, shown=~used, opacity=FAINT, name="", role="guide"))
            training = replace(training, shown=used)
        made.append(training)
        if stage.test:
            label = name if stage.run.classes else "test"
            made.append(Markers(at[:, members & is_test], *look, hollow=True, name=label, role="test"))
    if stage.test and stage.run.classes:  # an entry in the legend for the test rows of every class
        made.append(dots("test", at[0, :0], "muted", "circle", 8, "test"))
    return made


def _rows_used(stage: Stage) -> Array | None:
    """(frames, drawn training rows): which of them each frame's fit has seen, unless it is always all."""
    history = stage.run.history
    if history.unit != "rows":
        return None
    counts = dict(zip(map(id, history.states), history.positions.tolist(), strict=True))
    arrivals = np.argsort(arrival_order(stage.run.experiment))[stage.train_rows]
    used = arrivals < np.array([[counts[id(state)]] for state in stage.states])
    return None if used.all() else used


def rings(
    name: str,
    stage: Stage,
    shown: Array,
    colour: str = "ink",
    symbol: str = "circle",
    extra: float = 0,
    at: Array | None = None,
) -> Markers:
    """Outlines around the drawn rows for which (frames, rows) `shown` is true."""
    ever = np.flatnonzero(shown.any(axis=0))
    size = 1.55 * marker_size(stage) + 2 + extra
    # Many rings would hide the rows inside them, so the more there are, the fainter they get.
    opacity = float(np.clip(FEW_RINGS / max(1, shown[-1].sum()), FAINTEST_RING, 1))
    around = (places(stage)[None] if at is None else at)[:, ever]
    return Markers(
        around, colour, symbol, size, hollow=True, shown=shown[:, ever], opacity=opacity, name=name
    )


def coincidences(stage: Stage, at: Matrix | None = None) -> list[Labels]:
    spots, rows = np.unique((places(stage) if at is None else at) @ [1, 1j], return_counts=True)
    if len(spots) > MOST_SPOTS or rows.max() == 1:
        return []
    spots, rows = spots[rows > 1], rows[rows > 1]
    gap = marker_size(stage) + 8
    return [Labels(pairs(spots.real, spots.imag)[None], [[f"×{n}" for n in rows]], offset=(gap, gap * 0.7))]

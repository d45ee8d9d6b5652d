"""Scenes with known answers, made without any model."""

import numpy as np

from playground.scenes.figures import dots, line
from playground.scenes.layers import Cursor, Edges, Heat, Key, Labels, Lines, Markers, Regions, Trail
from playground.scenes.panels import (
    FITTED,
    Axis,
    Grid,
    Plot,
    Readout,
    Scene,
    Sentence,
    Surface,
    Table,
    TextPanel,
    Timeline,
)
from playground.scenes.style import BLUE, GREEN, ORANGE

SQUARE = (-1.0, 1.0, -1.0, 1.0)


def nodes(count):
    return np.meshgrid(np.linspace(-1, 1, count), np.linspace(-1, 1, count))


def plot(*layers, key="plot", extent=SQUARE, **options):
    x, y = Axis("x₁", extent[:2]), Axis("x₂", extent[2:])
    return Plot(key, "A plot", "What it shows", x, y, layers, **{"equal": True} | options)


def scene(*panels, run="run=1", positions=range(1), unit="steps", grid=None, **options):
    timeline = Timeline(np.array(positions), [f"Step {position}" for position in positions], unit)
    row = Grid([" ".join(panel.key for panel in panels)])
    return Scene(run, timeline, grid or row, panels, **options)


def turning_field(frames, count=48):
    """A curved boundary that turns and grows confident, as in training."""
    x, y = nodes(count)
    progress = np.log1p(np.linspace(0.1, 20, frames))[:, None, None]
    return (3 * progress * (np.cos(progress) * x + np.sin(progress) * y + x * x - 0.3))[:, None]


def everything(frames=100, rows=300, run="run=1"):
    """Every kind of panel and layer."""
    rng = np.random.default_rng(0)
    points, steps = rng.uniform(-0.95, 0.95, (rows, 2)), np.arange(frames)
    loss, (x, y) = np.exp(-steps / 20), nodes(40)
    path = np.column_stack([0.9 * loss * np.cos(steps / 6), 0.9 * loss * np.sin(steps / 6)])
    clouds = [
        dots(name, half, colour, "circle", 6)
        for half, name, colour in zip(np.split(points, 2), "AB", (BLUE, ORANGE), strict=True)
    ]
    decision = plot(
        *clouds,
        Regions(SQUARE, turning_field(frames), (BLUE, ORANGE), (0.05, 0.3, 0.4), margins=(-1, 1)),
        Markers(points[None], size=15, hollow=True, shown=rng.random((frames, rows)) < 0.2),
        Labels(path[:, None], [[f"×{step}"] for step in steps], offset=(0, 14)),
        key="decision",
        click="point",
    )
    curve = [line("", steps, loss, "ink"), Cursor(steps)]
    landscape = plot(
        Heat(SQUARE, (x * x + y * y)[None], 0, 2, ("paper", GREEN), contours=(0.1, 0.4, 0.9)),
        Edges(np.array([[[-1, -1], [1, 1]], [[-1, 1], [1, -1]]]), np.outer(loss, [1, -1]), (ORANGE, BLUE)),
        Lines(np.stack([path, -path], axis=1), dash=(8, 5)),
        Trail(path, ORANGE),
        key="landscape",
    )
    climb = Trail(np.column_stack([path, (path**2).sum(axis=1)]), ORANGE)
    losses = [f"{value:.3f}" for value in loss]
    blocks = [
        Readout([("Loss", losses), ("Rows", [str(rows)])]),
        Sentence([f"z = {step} x" for step in steps], formula=True),
        Table(["Run", "Loss"], [[["First"], losses]], [Key(BLUE, "square")]),
    ]
    return scene(
        decision,
        Plot("loss", "Loss", "It falls", Axis("", (0, frames)), Axis("", (0, 1)), curve, log_range=(1e-3, 1)),
        landscape,
        Surface("bowl", "Bowl", "A bowl.", SQUARE, x * x + y * y, (BLUE, GREEN), ("w", "b", "Cost"), [climb]),
        TextPanel("numbers", "", blocks),
        run=run,
        positions=range(frames),
        grid=Grid(
            ["decision loss loss", "decision landscape bowl", "decision numbers numbers"],
            (2.7, 1, 1),
            (1, 1.2, FITTED),
        ),
        verdict="Converged after 99 steps.",
        notes=["One note.", "Another note."],
    )

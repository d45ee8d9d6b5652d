"""A panel or a scene with only some of its frames."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from playground.scenes.layers import Layer
from playground.scenes.panels import Block, Panel, Plot, Readout, Scene, Sentence, TextPanel

Frames = Sequence[int]


def still(panel: Panel) -> Panel:
    """As it looks on its last frame."""
    return _panel_at(panel, [-1])


def halved(scene: Scene) -> Scene:
    """With every second frame, and the last."""
    timeline = scene.timeline
    frames = [*range(0, timeline.last, 2), -1]
    return replace(
        scene,
        timeline=replace(
            timeline, positions=_at(timeline.positions, frames), labels=_at(timeline.labels, frames)
        ),
        panels=[_panel_at(panel, frames) for panel in scene.panels],
        status=_at(scene.status, frames),
    )


def _at(values: Any, frames: Frames) -> Any:
    """A single value stands for every frame."""
    if values is None or len(values) <= 1:
        return values
    return values[frames] if isinstance(values, np.ndarray) else [values[frame] for frame in frames]


def _panel_at(panel: Panel, frames: Frames) -> Panel:
    if isinstance(panel, TextPanel):
        return replace(panel, blocks=[_words_at(block, frames) for block in panel.blocks])
    assert isinstance(panel, Plot)
    layers = [_layer_at(layer, frames) for layer in panel.layers]
    return replace(panel, layers=layers, linked=_at(panel.linked, frames))


def _layer_at(layer: Layer, frames: Frames) -> Layer:
    return replace(layer, **{name: _at(getattr(layer, name), frames) for name in layer.BY_FRAME})


def _words_at(block: Block, frames: Frames) -> Block:
    if isinstance(block, Sentence):
        return replace(block, text=_at(block.text, frames))
    if isinstance(block, Readout):
        return replace(block, items=[(label, _at(texts, frames)) for label, texts in block.items])
    rows = [[_at(cell, frames) for cell in row] for row in block.rows]
    return replace(block, rows=rows, shades=_at(block.shades, frames), links=_at(block.links, frames))

"""A panel as it looks on its last frame."""

from dataclasses import replace

from playground.scenes.layers import Layer
from playground.scenes.panels import Block, Panel, Plot, Readout, Sentence, TextPanel


def still(panel: Panel) -> Panel:
    if isinstance(panel, TextPanel):
        return replace(panel, blocks=[_last_words(block) for block in panel.blocks])
    assert isinstance(panel, Plot)
    linked = None if panel.linked is None else panel.linked[-1:]
    return replace(panel, layers=[_last_frame(layer) for layer in panel.layers], linked=linked)


def _last_frame(layer: Layer) -> Layer:
    frames = {name: getattr(layer, name) for name in layer.BY_FRAME}
    return replace(layer, **{name: value[-1:] for name, value in frames.items() if value is not None})


def _last_words(block: Block) -> Block:
    if isinstance(block, Sentence):
        return replace(block, text=block.text[-1:])
    if isinstance(block, Readout):
        return replace(block, items=[(label, texts[-1:]) for label, texts in block.items])
    shades, links = (None if each is None else each[-1:] for each in (block.shades, block.links))
    rows = [[cell[-1:] for cell in row] for row in block.rows]
    return replace(block, rows=rows, shades=shades, links=links)

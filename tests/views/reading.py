"""Reading a scene the way a student does: by its panels, rows and printed numbers."""

import re

import pytest

from playground.board import Board
from playground.scenes.panels import Sentence, Table
from playground.settings.links import read_query
from playground.training.runs import Run

NUMBER = r"[−-]?\d+(?:\.\d*)?(?:e[−-]?\d+)?"


def opened(query):
    """The scene for a link, and the run that it is mainly about."""
    board = Board.from_fields(read_query(query))
    return board.scene(), Run(board.experiment)


def panel(scene, key):
    return next(each for each in scene.panels if each.key == key)


def layers(plot, kind):
    return [layer for layer in plot.layers if isinstance(layer, kind)]


def named(plot, name):
    return next(layer for layer in plot.layers if layer.name == name)


def at(texts, frame):
    return texts[frame if len(texts) > 1 else 0]


def table(text_panel, frame=-1, index=0):
    """{row heading: its other cells} at one frame."""
    found = [block for block in text_panel.blocks if isinstance(block, Table)][index]
    return {at(row[0], frame): [at(cell, frame) for cell in row[1:]] for row in found.rows}


def sentences(text_panel, frame=-1):
    return [at(block.text, frame) for block in text_panel.blocks if isinstance(block, Sentence)]


def value(text):
    """The number printed, as a share if it is a percentage."""
    return float(text.rstrip("%").replace("−", "-").replace(",", "")) / (100 if text.endswith("%") else 1)


def values(text):
    """Every free-standing number in a sentence, with the sign before it."""
    joined = re.sub(r"− ?\u00a0?", "−", text)
    return [value(found) for found in re.findall(rf"(?<![\w.]){NUMBER}", joined)]


def printed(expected):
    """Equal to three significant digits."""
    return pytest.approx(expected, rel=5.1e-3, abs=1e-12)


def percent(expected):
    return pytest.approx(expected, abs=5.1e-4)

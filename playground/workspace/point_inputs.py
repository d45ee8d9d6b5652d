"""Point's controls: a row's number, and an input for each feature."""

from playground.board import Board
from playground.scenes.probe import probe
from playground.scenes.text import shortened
from playground.workspace.control import Control, for_setting, group

MOST_IN_VIEW = 6  # more inputs than this are folded away


def point_inputs(board: Board) -> list[Control]:
    dataset, chosen = board.experiment.dataset, probe(board.experiment, board.options)
    inputs = []
    for j, (name, levels) in enumerate(
        zip(shortened(dataset.shown_features, 16), dataset.levels, strict=True)
    ):
        event, value = {"type": "cell", "index": j}, float(chosen.x[j])
        if levels:
            options = [(str(k), level) for k, level in enumerate(shortened(levels))]
            inputs.append(Control("menu", f"menu-cell{j}", name, event, str(int(value)), options))
        else:
            inputs.append(Control("number", f"number-cell{j}", name, event, value, step=1.0))
    row = for_setting(board.settings["row"], chosen.row)
    if len(inputs) <= MOST_IN_VIEW:
        return [group("cells", row, *inputs)]
    return [row, Control("fold", "values", f"Its {len(inputs):,} values", children=[group("cells", *inputs)])]

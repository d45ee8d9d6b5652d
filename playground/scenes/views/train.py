"""The main view: the model over its data, the loss, and the numbers."""

from playground.scenes.bars import weight_bars
from playground.scenes.confusion import changing_confusion
from playground.scenes.images import model_images
from playground.scenes.inside.gaussians import with_ellipses
from playground.scenes.panels import Grid, Panel, Scene
from playground.scenes.progress_panels import loss_plot, numbers_panel
from playground.scenes.views.view import PLOTS, SIDE_BY_SIDE, Request, View

MOST_ELLIPSES = 10  # more would hide the regions


def _shares(*shares: float) -> str:
    return " ".join(f"minmax(0, {share}fr)" for share in shares)


GRID = Grid(("decision loss", "decision numbers"), SIDE_BY_SIDE, _shares(3, 2))
ROOM_FOR_EQUATIONS = Grid(GRID.areas, GRID.columns, _shares(2, 3))  # one for each class
GRIDS_WITH = {  # by the panels that many features add
    ("weights",): Grid(
        ("decision weights loss", "decision weights numbers"), _shares(1.6, 0.95, 1.5), _shares(1, 1.15)
    ),
    ("images",): Grid(
        ("decision images", "decision loss", "decision numbers"), SIDE_BY_SIDE, _shares(1, 1.2, 1)
    ),
    ("confusion",): Grid(
        ("decision confusion loss", "numbers numbers numbers"), _shares(1.3, 1.1, 1.1), _shares(2.7, 1)
    ),
    ("confusion", "weights"): Grid(
        ("decision confusion weights", "numbers numbers loss"), _shares(1.3, 1.1, 1.1), _shares(1.9, 1)
    ),
    ("confusion", "images"): Grid(
        ("decision confusion images", "decision confusion loss", "numbers numbers loss"),
        _shares(1.3, 1.1, 1.15),
        _shares(2, 1.8, 1),
    ),
}


def build(request: Request) -> Scene:
    stage = request.stage()
    run, plot, added = stage.run, request.picture(stage), list[Panel]()
    if len(run.classes) <= MOST_ELLIPSES:
        plot = with_ellipses(plot, stage)
    if len(stage.dataset.features) > 2:
        added += [changing_confusion(run)] if len(run.classes) > 2 else []
        added += filter(None, [model_images(run, "images") or weight_bars(run, "weights")])
    plain = GRID if len(run.classes) <= 2 else ROOM_FOR_EQUATIONS
    grid = GRIDS_WITH.get(tuple(panel.key for panel in added), plain)
    return request.scene(stage, grid, [plot, *added, loss_plot(run), numbers_panel(run)])


VIEW = View("train", "Train", "How does the model learn?", build, plots=tuple(PLOTS))

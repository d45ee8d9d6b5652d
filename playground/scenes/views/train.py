"""The main view: the model over its data, the loss, and the numbers."""

from dataclasses import replace

from playground.scenes.bars import weight_bars
from playground.scenes.confusion import SMALL_MATRIX, changing_confusion
from playground.scenes.images import model_images
from playground.scenes.inside.gaussians import with_ellipses
from playground.scenes.panels import Grid, Panel, Scene
from playground.scenes.progress_panels import loss_plot, numbers_panel
from playground.scenes.views.view import PLOTS, SIDE_BY_SIDE, Request, View

MOST_ELLIPSES = 10  # more would hide the regions
GRID = Grid(("decision loss", "decision numbers"), SIDE_BY_SIDE, (3, 2))


def build(request: Request) -> Scene:
    stage = request.stage()
    run, plot, added = stage.run, request.picture(stage), list[Panel]()
    if len(run.classes) <= MOST_ELLIPSES:
        plot = with_ellipses(plot, stage)
    if len(stage.dataset.features) > 2:
        added += [changing_confusion(run)] if len(run.classes) > 2 else []
        added += filter(None, [model_images(run, "images") or weight_bars(run, "weights")])
    grid = _grid({panel.key for panel in added}, len(run.classes))
    return request.scene(stage, grid, [plot, *added, loss_plot(run), numbers_panel(run)])


def _grid(added: set[str], classes: int) -> Grid:
    """The picture is on the left, and the other panels share the rest."""
    if not added:
        return GRID if classes <= 2 else replace(GRID, rows=(2, 3))  # an equation for each class
    if added == {"images"}:
        areas, columns, rows = ["images", "loss", "numbers"], [1.36, 1], [1, 1.2, 1]
    elif "images" in added:
        areas = ["decision images images", "decision confusion loss", "numbers confusion loss"]
        return Grid(areas, (1.65, 1.25, 1), (2, 2.55, 0.9))
    elif added == {"weights"}:
        areas, columns, rows = ["weights loss", "weights numbers"], [1.6, 0.95, 1.55], [1, 1.15]
    elif added == {"confusion", "weights"} and classes <= SMALL_MATRIX:
        areas = ["confusion weights", "loss weights", "numbers numbers"]
        columns, rows = [1.4, 1.1, 1.1], [classes + 3, 11.5 - classes, 5]
    else:
        [beside] = added - {"confusion"} or {"loss"}
        areas = [f"confusion {beside}", "confusion loss", "numbers numbers"]
        columns, rows = [1.4, 1.15, 1.1], [2, 2, 3 if classes <= SMALL_MATRIX else 1.05]
    return Grid([f"decision {area}" for area in areas], columns, rows)


VIEW = View("train", "Train", "How does the model learn?", build, plots=tuple(PLOTS))

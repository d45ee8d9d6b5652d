"""The main view: the model over its data, the loss, and the numbers."""

from playground.scenes.inside.gaussians import with_ellipses
from playground.scenes.panels import Grid, Scene
from playground.scenes.pictures import picture
from playground.scenes.progress_panels import loss_plot, numbers_panel
from playground.scenes.views.view import SIDE_BY_SIDE, Request, View

MOST_ELLIPSES = 10  # more would hide the regions
GRID = Grid(("decision loss", "decision numbers"), SIDE_BY_SIDE, "minmax(0, 3fr) minmax(0, 2fr)")
ROOM_FOR_EQUATIONS = Grid(GRID.areas, GRID.columns, "minmax(0, 2fr) minmax(0, 3fr)")  # one for each class


def build(request: Request) -> Scene:
    stage = request.stage()
    grid = GRID if len(stage.run.classes) <= 2 else ROOM_FOR_EQUATIONS
    plot = picture(stage)
    if len(stage.run.classes) <= MOST_ELLIPSES:
        plot = with_ellipses(plot, stage)
    return request.scene(stage, grid, [plot, loss_plot(stage.run), numbers_panel(stage.run)])


VIEW = View("train", "Train", "How does the model learn?", build)

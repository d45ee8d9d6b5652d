"""The main view: the model over its data, the loss, and the numbers."""

from playground.scenes.panels import Grid, Scene
from playground.scenes.pictures import picture
from playground.scenes.progress_panels import loss_plot, numbers_panel
from playground.scenes.views.view import SIDE_BY_SIDE, Request, View

GRID = Grid(("decision loss", "decision numbers"), SIDE_BY_SIDE, "minmax(0, 3fr) minmax(0, 2fr)")


def build(request: Request) -> Scene:
    stage = request.stage()
    return request.scene(stage, GRID, [picture(stage), loss_plot(stage.run), numbers_panel(stage.run)])


VIEW = View("train", "Train", "Watch the model learn.", build)

"""Every kind of export, declared once for the page's menu and the command line."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from playground.analysis.judging import cut_in
from playground.board import Board
from playground.experiments.experiment import Experiment
from playground.export import experiment_file, naming, script, spreadsheets, web_page
from playground.scenes.panels import Scene
from playground.scenes.viewpoint import seen_from
from playground.scenes.views.view import Request, Trainer
from playground.training.budget import MOST_SECONDS
from playground.training.runs import Run

if TYPE_CHECKING:  # the reader needs pandas, and the exports do not
    from playground.tables.unlabelled import Unlabelled


@dataclass(frozen=True)
class Order:
    """What to export. Nothing is trained unless the format needs it."""

    board: Board
    trainer: Trainer = Run
    most_seconds: float = MOST_SECONDS
    frame: int | None = None  # the last, by default
    dark: bool = False
    to_predict: "Unlabelled | None" = None  # rows that take the data's place in the predictions
    viewpoint: str = ""  # the player's `data-viewpoint`: the zoom, log scale and rotation for a picture

    @property
    def experiment(self) -> Experiment:
        return self.board.experiment

    @property
    def title(self) -> str:
        return naming.title(self.board)

    def scene(self) -> Scene:
        return self.board.scene(self.trainer, self.most_seconds)

    def picture(self, moving: bool) -> bytes:
        from playground.export.picture.files import gif, png  # needs Pillow, which a browser lacks

        scene = seen_from(self.scene(), self.viewpoint)
        return gif(scene, self.title, self.dark) if moving else png(scene, self.title, self.frame, self.dark)

    def run(self) -> Run:
        return Request(self.experiment, (), {}, self.trainer, self.most_seconds).train([self.experiment])[0]


@dataclass(frozen=True)
class Format:
    name: str
    label: str
    help: str
    ending: str  # of the file's name
    media_type: str
    make: Callable[[Order], bytes]
    applies: Callable[[Experiment], bool] = lambda _: True


def _predictions(order: Order) -> bytes:
    run, cut = order.run(), cut_in(order.board.options)
    rows = order.to_predict
    return spreadsheets.new_predictions(run, rows, cut) if rows else spreadsheets.predictions(run, cut)


FORMATS = {
    kind.name: kind
    for kind in (
        Format(
            "html",
            "Web page",
            "This player in one file. Works offline.",
            ".html",
            "text/html",
            lambda order: web_page.standalone(order.scene(), order.title).encode(),
        ),
        Format(
            "gif",
            "GIF",
            "The whole run, for slides.",
            ".gif",
            "image/gif",
            lambda order: order.picture(moving=True),
        ),
        Format(
            "png",
            "PNG",
            "The frame on screen.",
            ".png",
            "image/png",
            lambda order: order.picture(moving=False),
        ),
        Format(
            "data",
            "Data CSV",
            "The features and the target.",
            "-data.csv",
            "text/csv",
            lambda order: spreadsheets.data(order.experiment.dataset),
        ),
        Format(
            "test-data",
            "Test data CSV",
            "The rows of the test file.",
            "-test-data.csv",
            "text/csv",
            lambda order: spreadsheets.data(order.experiment.dataset, held_out=True),
            lambda experiment: experiment.dataset.held_out > 0,
        ),
        Format(
            "history",
            "History CSV",
            "Loss and weights at each frame.",
            "-history.csv",
            "text/csv",
            lambda order: spreadsheets.history(order.run()),
        ),
        Format(
            "predictions",
            "Predictions CSV",
            "The final model on every row. In Judge, at its threshold.",
            "-predictions.csv",
            "text/csv",
            _predictions,
        ),
        Format(
            "script",
            "Python script",
            "Reproduces this run's numbers.",
            ".py",
            "text/x-python",
            lambda order: script.write(order.experiment).encode(),
        ),
        Format(
            "experiment",
            "Experiment file",
            "Settings, pins and your data, to open again.",
            ".json",
            "application/json",
            lambda order: experiment_file.write(order.board),
        ),
    )
}

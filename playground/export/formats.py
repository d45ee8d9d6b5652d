"""Every kind of export, declared once for the page's menu and the command line."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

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
    to_predict: Unlabelled | None = None  # rows that take the data's place in the predictions
    viewpoint: str = ""  # the player's `data-viewpoint`: the zoom, log scale and rotation for a picture

    @property
    def experiment(self) -> Experiment:
        return self.board.experiment

    @property
    def title(self) -> str:
        return naming.title(self.board)

    def scene(self) -> Scene:
        return self.board.scene(self.trainer, self.most_seconds)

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


def _picture(name: str, help: str) -> Format:
    def make(order: Order) -> bytes:
        from playground.export.picture.files import gif, png  # needs Pillow, which a browser lacks

        scene, title = seen_from(order.scene(), order.viewpoint), order.title
        return gif(scene, title, order.dark) if name == "gif" else png(scene, title, order.frame, order.dark)

    return Format(name, name.upper(), help, f".{name}", f"image/{name}", make)


def _table(name: str, help: str, make: Callable[[Order], bytes], **more: Any) -> Format:
    label = f"{name.replace('-', ' ').capitalize()} CSV"
    return Format(name, label, help, f"-{name}.csv", "text/csv", make, **more)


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
        _picture("gif", "The whole run, for slides."),
        _picture("png", "The frame on screen."),
        _table(
            "data", "The features and the target.", lambda order: spreadsheets.data(order.experiment.dataset)
        ),
        _table(
            "test-data",
            "The rows of the test file.",
            lambda order: spreadsheets.data(order.experiment.dataset, held_out=True),
            applies=lambda experiment: experiment.dataset.held_out > 0,
        ),
        _table("history", "Loss and weights at each frame.", lambda order: spreadsheets.history(order.run())),
        _table("predictions", "The final model on every row. In Judge, at its threshold.", _predictions),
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

"""One visitor's state. A link makes the first board, and each event makes the next one."""

import threading
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from playground.board import READING_FIELDS, Board, MissingData, still_meaningful
from playground.data import Dataset
from playground.datasets import drawn
from playground.datasets.drawn import Drawing
from playground.errors import InputError
from playground.experiments.changes import choices
from playground.experiments.experiment import Experiment
from playground.settings import links
from playground.training.runs import Run
from playground.workspace import pins
from playground.workspace.files import UNKNOWN_READING, File

if TYPE_CHECKING:  # the file reader needs pandas, so it waits for the first upload
    from playground.workspace.upload import Upload

LONGEST_LINK = 7800  # characters; nginx and Apache refuse a request line past 8 KB
FEWEST_ROWS_TO_SPLIT = 40


class Session:
    """A method that cannot do what is asked raises `InputError`, and changes nothing."""

    def __init__(self, in_browser: bool = False) -> None:
        self.in_browser = in_browser  # where Python has no pandas to read tables, and no Pillow
        self.lock = threading.RLock()  # held while an event changes it
        self.board = Board(Experiment({}))
        self.page_fields: dict[str, str] = {}
        self.messages: list[str] = []  # shown until the next change
        self.undo: Board | None = None  # offered beside them
        self.moves = 0  # changes of dataset, model or view; the browser's Back retraces these
        self.restarts = 0  # when this grows, even a paused player plays
        self.is_hurried = False  # a slider is being dragged
        self.just_pinned = False
        self.ready_made: set[Experiment] = set()  # the runs of the last set, which cost nothing to lose
        self.data: list[Dataset] = []  # this visitor's own, never shared
        self.awaited: dict[str, str] | None = None  # a link that needs a file
        self.payload, self.shown, self.refusal = b"", "", ""  # a packed scene, its name, why there is none
        self.uploads: list[Upload] = []  # the first is on show
        self.saved_experiment: File | None = None  # the last one opened
        self.is_uploading, self.upload_notice = False, ""
        self.drawing: Drawing | None = None  # the last one, kept while other data is shown
        self.wants_kept_drawing = False
        self.last_edit = 0  # tells the browser which of its edits to the drawing have arrived
        self.earlier: dict[str, Any] = {}  # choices that don't apply just now
        self._runs: dict[Experiment, Run] = {}

    @property
    def link(self) -> str:
        if self.awaited:
            return links.write_query(self.awaited)
        query = self.board.query
        if (drawing := self.open_drawing) and drawing.need:
            query = links.encode(links.decode(query) | drawing.settings)
        return "&".join(filter(None, [query, links.encode(self._reading_fields() | self.page_fields)]))

    @property
    def awaited_file(self) -> str:
        return (self.awaited or {}).get("file", "your data")[:100]

    @property
    def open_drawing(self) -> Drawing | None:
        """While it has too few points to train on, the board holds an example in its place."""
        return self.drawing if "points" in self.board.experiment and not self.awaited else None

    @property
    def has_run(self) -> bool:
        """Whether the board is what the visitor sees, and not a stand-in for data that is yet to come."""
        return not (self.awaited or (self.open_drawing and self.open_drawing.need))

    def open(self, link: Mapping[str, str]) -> None:
        """Whatever doesn't fit gets a message, and the rest of the link still opens."""
        self.say()
        self.awaited = None
        self.page_fields = {name: link[name] for name in links.HOMEWORK_FIELDS if name in link}
        try:
            link = links.check_version(link)
            fields = {name: value for name, value in link.items() if name not in links.HOMEWORK_FIELDS}
            if drawing := self._linked_drawing(fields):
                fields |= _trainable(drawing).settings
            self.board = Board.from_fields(fields, self.data, self.messages.append)
            self.drawing, self.earlier = drawing or self.drawing, {}
            self.just_pinned = self.board.pins == (self.board.experiment,)
        except MissingData:
            self.awaited = dict(link)
        except InputError as error:
            self.messages.append(str(error))

    def say(self, *messages: str, undo: Board | None = None) -> None:
        self.messages = list(filter(None, messages))
        self.undo = undo if self.messages else None

    def change(self, changes: Mapping[str, Any]) -> None:
        self.update(self.board.changed(changes, self.earlier))

    def update(self, board: Board) -> None:
        """Pins follow to other data. Straight after pinning, though, the data is what is being compared."""
        self.show(board if self.just_pinned else pins.following(self.board.experiment, board))

    def show(self, board: Board, is_move: bool = False) -> None:
        if len(board.query) > LONGEST_LINK and any("points" in run for run in board.rivals):
            raise InputError("The drawing and the pinned runs would not fit in a link. Unpin a run first.")
        before = self.board
        shown = {*before.experiment, *before.options}
        self.earlier = {name: value for name, value in self.earlier.items() if name not in shown}
        self.earlier |= choices(before.experiment) | before.chosen_options
        for name in ("dataset", "optimizer"):
            self.earlier.pop(name, None)
        changed = [name for name, value in board.options.items() if before.options.get(name, value) != value]
        self.earlier = still_meaningful(self.earlier, before.experiment, board.experiment, changed)
        self.moves += is_move or bool(self.awaited) or _place(board) != _place(before)
        self.just_pinned &= board.experiment == before.experiment
        self.board, self.awaited = board, None
        self.say()
        on_board = drawn.drawing_in(board.experiment)
        if on_board and not (self.drawing and _trainable(self.drawing) == on_board):
            self.drawing = on_board

    def draw(self, drawing: Drawing, view: str = "train") -> None:
        # A test share chosen for other data would hide points as they are drawn.
        arriving = {} if self.open_drawing else {"test": None}
        self.change(_trainable(drawing).settings | arriving | {"view": view})
        self.drawing, self.wants_kept_drawing = drawing, False

    def reset(self) -> None:
        """Keep the dataset and the method, and give every other setting its default."""
        settings = self.board.experiment.spelled_out
        names = "dataset", "points", "task", "model", "optimizer"
        kept: dict[str, Any] = {name: settings[name] for name in names if name in settings}
        if isinstance(kept["dataset"], Dataset):
            kept["test"] = usual_test_share(kept["dataset"])
        self.update(self.board.with_runs(Experiment(kept), self.board.pins))
        self.earlier, self.restarts = {}, self.restarts + 1

    def keep_data(self, datasets: Iterable[Dataset]) -> None:
        """Of the earlier ones, only those on the board stay."""
        self.data = list({dataset.digest: dataset for dataset in (*self.board.own_data, *datasets)}.values())

    def close_upload(self) -> None:
        self.is_uploading, self.upload_notice = False, ""

    def train(self, experiment: Experiment) -> Run:
        """Runs on the board are kept, so that another view of them costs no training."""
        with self.lock:
            for gone in self._runs.keys() - self.board.rivals:
                del self._runs[gone]
        run = self._runs.get(experiment) or Run(experiment)
        with self.lock:
            self._runs[experiment] = run
        return run

    def _linked_drawing(self, fields: Mapping[str, str]) -> Drawing | None:
        try:
            return drawn.drawing_in(fields)
        except InputError as error:
            self.messages.append(str(error))
            return drawn.blank(fields["dataset"] == drawn.CURVE.name)

    def _reading_fields(self) -> dict[str, str]:
        first_uses: dict[str, str] = {}
        for name, run in zip(READING_FIELDS, (self.board.experiment, *self.board.pins), strict=False):
            if not run.is_built_in:
                reading = run.dataset.reading
                first_uses.setdefault(UNKNOWN_READING if reading is None else reading, name)
        return {name: reading for reading, name in first_uses.items() if reading or name != "reading"}


def usual_test_share(dataset: Dataset) -> float | None:
    """The page holds out some of a visitor's rows, if there are enough and no test file."""
    return 0.25 if len(dataset.y) >= FEWEST_ROWS_TO_SPLIT and not dataset.held_out else None


def _trainable(drawing: Drawing) -> Drawing:
    return drawn.example(drawing.regression) if drawing.need else drawing


def _place(board: Board) -> tuple[object, ...]:
    return board.experiment.spelled_out["dataset"], board.experiment["model"], board.view.name

"""One visitor's state. The link makes the first board, and widgets' callbacks make each next one."""

from collections import deque
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

import streamlit as st

from playground.board import READING_FIELDS, Board, MissingData, without_data_options
from playground.data import Dataset
from playground.datasets import drawn
from playground.datasets.drawn import Drawing
from playground.errors import InputError
from playground.experiments.changes import choices
from playground.experiments.experiment import Experiment
from playground.settings import links
from playground.training.runs import Run

if TYPE_CHECKING:  # the file reader is slow to import, so it waits for the first upload
    from playground.ui.own_data.upload import File, Upload

LONGEST_LINK = 7800  # characters; nginx and Apache refuse a request line past 8 KB
FEWEST_ROWS_TO_SPLIT = 40


class Session:
    def __init__(self) -> None:
        self.board = Board(Experiment({}))
        self.page_fields: dict[str, str] = {}
        self.messages: list[str] = []  # shown until the next change
        self.undo: tuple[str, Board] | None = None  # a message, and the board that it offers back
        self.pinned_by_hand = False
        self.data: list[Dataset] = []  # this visitor's own, never shared
        self.awaited: tuple[str, dict[str, str]] | None = None  # a file's name, and the link that needs it
        self.payload, self.shown = b"", ""  # the packed scene on screen, and its name
        self.upload: Upload | None = None
        self.saved_experiment: File | None = None  # the last one opened
        self.is_uploading, self.upload_notice = False, ""
        self.drawing: Drawing | None = None  # the last one, kept while other data is shown
        self.wants_kept_drawing = False
        self.last_edit = 0  # tells the browser which of its edits to the drawing have arrived
        self._readings: dict[str, str] = {}  # how each of `data` was read from its file, by digest
        self._earlier: dict[str, Any] = {}  # choices that don't apply just now
        self._runs: dict[Experiment, Run] = {}
        self._known_links: deque[int] = deque(maxlen=30)
        self._last_link: int | None = None

    @property
    def link(self) -> str:
        if self.awaited:
            return links.write_query(self.awaited[1])
        query = self.board.query
        if (drawing := self.open_drawing) and drawing.need:
            query = links.encode(links.decode(query) | drawing.settings)
        return "&".join(filter(None, [query, links.encode(self._reading_fields() | self.page_fields)]))

    @property
    def open_drawing(self) -> Drawing | None:
        """While it has too few points to train on, the board holds an example in its place."""
        return self.drawing if "points" in self.board.experiment and not self.awaited else None

    @property
    def has_run(self) -> bool:
        """Whether the board is what the visitor sees, and not a stand-in for data that is yet to come."""
        return not (self.awaited or (self.open_drawing and self.open_drawing.need))

    def follow_address_bar(self) -> None:
        """The address bar trails our own changes by a moment, so only a link that is news is opened."""
        fields = st.query_params.to_dict()
        link = _fingerprint(fields)
        if link != self._last_link and link not in self._known_links:
            self.open(fields)
        self._last_link = link
        self._known_links.append(_fingerprint(links.decode(self.link)))

    def open(self, fields: Mapping[str, str]) -> None:
        self.messages, self.awaited, self._earlier = [], None, {}
        self.page_fields = {name: fields[name] for name in links.HOMEWORK_FIELDS if name in fields}
        try:
            fields = links.check_version(fields)
            for_board = {name: value for name, value in fields.items() if name not in links.HOMEWORK_FIELDS}
            if drawing := self._linked_drawing(for_board):
                for_board |= _trainable(drawing).settings
            self.board = Board.from_fields(for_board, self.data, self.messages.append)
            self.drawing = drawing or self.drawing
        except MissingData as missing:
            self.awaited = missing.file, dict(fields)
        except InputError as error:
            self.messages.append(str(error))

    def change(self, changes: Mapping[str, Any]) -> None:
        self.update(lambda board: board.changed(changes, self._earlier))

    def update(self, make: Callable[[Board], Board]) -> None:
        """Move to the board that `make` gives, or stay put and say why not."""
        try:
            board = make(self.board)
            if len(board.query) > LONGEST_LINK and any("points" in run for run in board.rivals):
                raise InputError(
                    "The drawing and the pinned runs would not fit in a link. Unpin a run first."
                )
        except InputError as error:
            self.messages = [str(error)]
            return
        shown = {*self.board.experiment, *self.board.options}
        self._earlier = {name: value for name, value in self._earlier.items() if name not in shown}
        self._earlier |= choices(self.board.experiment) | self.board.chosen_options
        for name in ("dataset", "optimizer"):
            self._earlier.pop(name, None)
        if board.experiment.spelled_out["dataset"] != self.board.experiment.spelled_out["dataset"]:
            self._earlier = without_data_options(self._earlier)
        self.board, self.messages, self.awaited = board, [], None
        on_board = drawn.drawing_in(board.experiment)
        if on_board and not (self.drawing and _trainable(self.drawing) == on_board):
            self.drawing = on_board

    def offer_undo(self, message: str, before: Board) -> None:
        self.messages, self.undo = [message], (message, before)

    def go_back(self, before: Board) -> None:
        self.update(lambda _: before)
        self.undo, self.pinned_by_hand = None, True

    def experiment_after(self, changes: Mapping[str, Any]) -> Experiment:
        return self.board.changed(changes, self._earlier).experiment

    def draw(self, drawing: Drawing, view: str = "train") -> None:
        # A test share chosen for other data would hide points as they are drawn.
        arriving = {} if self.open_drawing else {"test": None}
        self.change(_trainable(drawing).settings | arriving | {"view": view})
        if not self.messages:
            self.drawing, self.wants_kept_drawing = drawing, False

    def keep_data(self, readings: Mapping[Dataset, str]) -> None:
        """Add datasets, each with how it was read. Of the earlier ones, only those on the board stay."""
        on_board = [run.dataset for run in self.board.rivals if not run.is_built_in]
        self.data = list({dataset.digest: dataset for dataset in (*on_board, *readings)}.values())
        known = self._readings | {dataset.digest: reading for dataset, reading in readings.items()}
        self._readings = {dataset.digest: known.get(dataset.digest, "") for dataset in self.data}

    def open_upload(self) -> None:
        self.is_uploading = True

    def close_upload(self) -> None:
        self.is_uploading, self.upload_notice = False, ""

    def reset(self) -> None:
        """Keep the dataset and the method, and give every other setting its default."""
        settings = self.board.experiment.spelled_out
        kept: dict[str, Any] = {
            name: settings[name]
            for name in ("dataset", "points", "task", "model", "optimizer")
            if name in settings
        }
        if isinstance(kept["dataset"], Dataset):
            kept["test"] = usual_test_share(kept["dataset"])
        self.update(lambda board: board.with_runs(Experiment(kept), board.pins))
        self._earlier = {}

    def train(self, experiment: Experiment) -> Run:
        """Runs on the board are kept, so that another view of them costs no training."""
        self._runs = {e: run for e, run in self._runs.items() if e in self.board.rivals}
        if experiment not in self._runs:
            self._runs[experiment] = Run(experiment)
        return self._runs[experiment]

    def _linked_drawing(self, fields: Mapping[str, str]) -> Drawing | None:
        try:
            return drawn.drawing_in(fields)
        except InputError as error:
            self.messages.append(str(error))
            return drawn.blank(fields["dataset"] == drawn.CURVE.name)

    def _reading_fields(self) -> dict[str, str]:
        runs = zip(READING_FIELDS, (self.board.experiment, *self.board.pins), strict=False)
        first_uses: dict[str, str] = {}
        for name, run in runs:
            if not run.is_built_in:
                first_uses.setdefault(self._readings.get(run.dataset.digest, ""), name)
        return {name: reading for reading, name in first_uses.items() if reading or name != "reading"}


def usual_test_share(dataset: Dataset) -> float | None:
    """The page holds out some of a visitor's rows, if there are enough and no test file."""
    return 0.25 if len(dataset.y) >= FEWEST_ROWS_TO_SPLIT and not dataset.held_out else None


def current() -> Session:
    if "session" not in st.session_state:
        st.session_state.session = Session()
    return st.session_state.session


def _trainable(drawing: Drawing) -> Drawing:
    return drawn.example(drawing.regression) if drawing.need else drawing


def _fingerprint(fields: Mapping[str, str]) -> int:
    return hash(frozenset(fields.items()))

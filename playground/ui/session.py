"""One visitor's state. The link makes the first board, and widgets' callbacks make each next one."""

from collections import deque
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import streamlit as st

from playground import links
from playground.board import Board, MissingData
from playground.data import Dataset
from playground.errors import InputError
from playground.experiment import Experiment
from playground.revision import choices
from playground.runs import Run


class Session:
    def __init__(self, page_field_names: Sequence[str]) -> None:
        self._page_field_names = page_field_names  # link fields that belong to the page and not to the board
        self.board = Board(Experiment({}))
        self.page_fields: dict[str, str] = {}
        self.messages: list[str] = []  # shown until the next change
        self.data: list[Dataset] = []  # this visitor's own, never shared
        self.awaited: tuple[str, dict[str, str]] | None = None  # a file's name, and the link that needs it
        self.payload, self.shown = b"", ""  # the packed scene on screen, and its name
        self._earlier: dict[str, Any] = {}  # choices that don't apply just now
        self._runs: dict[Experiment, Run] = {}
        self._known_links: deque[int] = deque(maxlen=30)
        self._last_link: int | None = None

    @property
    def link(self) -> str:
        if self.awaited:
            return links.write_query(self.awaited[1])
        return "&".join(filter(None, [self.board.query, links.encode(self.page_fields)]))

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
        self.page_fields = {name: fields[name] for name in self._page_field_names if name in fields}
        try:
            fields = links.check_version(fields)
            for_board = {name: value for name, value in fields.items() if name not in self._page_field_names}
            self.board = Board.from_fields(for_board, self.data, self.messages.append)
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
        except InputError as error:
            self.messages = [str(error)]
            return
        shown = {*self.board.experiment, *self.board.options}
        self._earlier = {name: value for name, value in self._earlier.items() if name not in shown}
        self._earlier |= choices(self.board.experiment) | self.board.chosen_options
        for name in ("dataset", "optimizer"):
            self._earlier.pop(name, None)
        self.board, self.messages, self.awaited = board, [], None

    def reset(self) -> None:
        """Keep the dataset and the method, and give every other setting its default."""
        settings = self.board.experiment.spelled_out
        kept: dict[str, Any] = {
            name: settings[name]
            for name in ("dataset", "points", "task", "model", "optimizer")
            if name in settings
        }
        self.update(lambda board: board.with_runs(Experiment(kept), board.pins))
        self._earlier = {}

    def train(self, experiment: Experiment) -> Run:
        """Runs on the board are kept, so that another view of them costs no training."""
        self._runs = {e: run for e, run in self._runs.items() if e in self.board.rivals}
        if experiment not in self._runs:
            self._runs[experiment] = Run(experiment)
        return self._runs[experiment]


def current(page_field_names: Sequence[str]) -> Session:
    if "session" not in st.session_state:
        st.session_state.session = Session(page_field_names)
    return st.session_state.session


def _fingerprint(fields: Mapping[str, str]) -> int:
    return hash(frozenset(fields.items()))

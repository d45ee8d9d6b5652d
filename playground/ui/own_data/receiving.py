"""From a file in the browser to a run on the board."""

from collections.abc import Callable
from typing import Any

import streamlit as st
from starlette.formparsers import MultiPartParser
from streamlit.runtime.scriptrunner import get_script_run_ctx

from playground.datasets.drawn import drawing_in
from playground.errors import InputError
from playground.experiments.changes import choices, inherit
from playground.export import experiment_file
from playground.ui.own_data.upload import File, Upload
from playground.ui.session import Session, usual_test_share

# Starlette would move any upload over 1 MB to a temporary file on disk. Zero means never.
MultiPartParser.spool_max_size = 0


def file_picker(label: str, name: str, on_file: Callable[[File], None], **look: Any) -> None:
    """An uploader that hands each file over and forgets it, so that one copy is held and no more."""
    count = st.session_state.setdefault(f"{name}-count", 0)
    key = f"{name}-{count}"

    def hand_over() -> None:
        if (uploaded := st.session_state[key]) and (context := get_script_run_ctx()):
            st.session_state[f"{name}-count"] = count + 1
            context.uploaded_file_mgr.remove_file(context.session_id, uploaded.file_id)  # type: ignore[attr-defined]
            on_file(File(uploaded.name[-100:], uploaded.getvalue()))

    st.file_uploader(label, key=key, on_change=hand_over, **look)


def receive(session: Session, file: File) -> None:
    if file.is_experiment:
        open_experiment(session, file)
        return
    session.upload = Upload(file)
    _follow_link(session, session.upload)


def receive_test_file(session: Session, upload: Upload, file: File | None) -> None:
    upload.set_test_file(file)
    if session.awaited:
        _follow_link(session, upload)


def open_experiment(session: Session, file: File) -> None:
    try:
        board = experiment_file.read(file.content)
    except InputError as error:
        session.upload_notice = str(error)
        return
    session.keep_data({run.dataset: "" for run in board.rivals if not run.is_built_in})
    session.update(lambda _: board)
    if session.board is board:
        session.drawing = drawing_in(board.experiment) or session.drawing
    session.saved_experiment = file
    session.close_upload()


def train(session: Session, upload: Upload) -> None:
    """A new file starts from the defaults, on the model in use. The same file keeps every setting."""
    assert upload.experiment and upload.table
    dataset, now = upload.experiment.dataset, session.board.experiment
    session.keep_data({dataset: upload.recipe.for_link(upload.table)})
    changes = {"dataset": dataset, "task": upload.experiment.get("task"), "test": usual_test_share(dataset)}
    if not session.awaited and not now.is_built_in and now.dataset.name == dataset.name:
        session.change(changes | ({"test": now["test"]} if "test" in now and not dataset.held_out else {}))
    else:
        model = {"model": choices(now).get("model")}
        session.update(lambda board: board.with_runs(inherit(model, changes), board.pins))
    session.close_upload()


def _follow_link(session: Session, upload: Upload) -> None:
    session.upload_notice = ""
    if session.awaited:
        try:
            session.keep_data(upload.follow(session.awaited[1]))
        except InputError as error:
            session.upload_notice = str(error)
        else:
            session.open(session.awaited[1])
            session.close_upload()
            return
    upload.choose()

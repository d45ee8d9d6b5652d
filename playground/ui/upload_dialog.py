"""The upload dialog. It only shows the visitor's `Upload`, so closing it loses nothing."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

import streamlit as st

from playground.basics.limits import MOST_LEVELS
from playground.basics.wording import counted
from playground.tables import ENCODINGS, KINDS, SEPARATORS, Table
from playground.tables.options import DECIMALS
from playground.ui import internals
from playground.ui.markdown import plain
from playground.ui.widgets import bound
from playground.workspace import receiving
from playground.workspace.files import File
from playground.workspace.preview import preview
from playground.workspace.session import Session
from playground.workspace.upload import Upload

AUTOMATIC = "automatic"
TASKS = {"classification": "Classes", "regression": "Values"}
PRIVACY = (
    "CSV, TSV, text or xlsx, or an experiment file from the Export menu. "
    "It is held in the server's memory for this tab alone, and never written to disk."
)

internals.keep_uploads_in_memory()


def show_dialog(session: Session) -> None:
    st.dialog("Your own data", width="large", on_dismiss=session.close_upload)(_contents)(session)


def _contents(session: Session) -> None:
    if not session.is_uploading:  # a callback has put a run on the board
        st.rerun()
    with st.container(key="upload", gap="xsmall"):
        upload = next(iter(session.uploads), None)
        _sources(session)
        if session.upload_notice:
            st.warning(plain(session.upload_notice))
        elif session.awaited and not upload:
            st.info(plain(f"The link needs the file '{session.awaited_file}'."))
        if not upload:
            st.caption(PRIVACY)
            return
        _reading(upload)
        if upload.table:
            st.html(preview(upload.table, upload.target, upload.features))
            _columns(upload, upload.table)
            _rows(session, upload)
        _outcome(session, upload)


def _sources(session: Session) -> None:
    def read_pasted() -> None:
        if text := st.session_state.pasted:
            receiving.receive(session, File("pasted table", text.encode(errors="replace")))

    with st.container(horizontal=True, vertical_alignment="center", key="sources"):
        _file_picker("File", "file", partial(receiving.receive, session), label_visibility="collapsed")
        with (
            st.form("paste", clear_on_submit=True, border=False),
            st.container(horizontal=True, vertical_alignment="center", gap="xsmall", wrap=False),
        ):
            st.text_area(
                "Paste a table",
                key="pasted",
                placeholder="Or paste a table here",
                label_visibility="collapsed",
            )
            st.form_submit_button("Read it", on_click=read_pasted)
    with st.container(horizontal=True, gap="xsmall"):
        for i, other in enumerate(session.uploads[1:]):
            label = (
                f"Go back to {other.file.name}" if other.table else f"Correct how {other.file.name} is read"
            )
            st.button(plain(label), f"upload-other{i}", on_click=receiving.switch_to, args=(session, other))
        if saved := session.saved_experiment:
            st.button(plain(f"Open {saved.name} again"), on_click=receiving.receive, args=(session, saved))


def _file_picker(label: str, name: str, on_file: Callable[[File], None], **look: Any) -> None:
    """An uploader that hands each file over and forgets it, so that one copy is held and no more."""
    count = st.session_state.setdefault(f"{name}-count", 0)
    key = f"{name}-{count}"

    def hand_over() -> None:
        if uploaded := st.session_state[key]:
            st.session_state[f"{name}-count"] = count + 1
            internals.forget_upload(uploaded.file_id)
            on_file(File(uploaded.name[-100:], uploaded.getvalue()))

    st.file_uploader(label, key=key, on_change=hand_over, **look)


def _reading(upload: Upload) -> None:
    table = upload.table
    size = f": {counted(table.rows, 'row')}, {counted(len(table.columns), 'column')}" if table else ""
    st.markdown(f"**{plain(upload.file.name)}**{size}")
    with st.container(horizontal=True, gap="xsmall", key="reading"):
        if upload.sheets:
            _option(upload, "Sheet", "sheet", {sheet: sheet for sheet in upload.sheets})
        else:
            _option(upload, "Separator", "separator", SEPARATORS)
            _option(upload, "Encoding", "encoding", {name.replace("_", "-"): name for name in ENCODINGS})
        _option(upload, "Header", "header", {"yes": True, "no": False})
        _option(upload, "Decimal mark", "decimal", DECIMALS)
        if table:
            if st.session_state.get("upload-column") not in table.names:
                st.session_state["upload-column"] = table.names[0]
            column = table.column(st.selectbox("Column to correct", table.names, key="upload-column"))
            st.selectbox(
                "Its kind", KINDS, **bound("upload-kind", column.kind, partial(upload.set_kind, column.name))
            )


def _option(upload: Upload, label: str, name: str, values: Mapping[str, Any]) -> None:
    """The first entry leaves it to the reader, and says what the reader found."""
    chosen, found = getattr(upload.recipe.options, name), getattr(upload.table, name, None)
    words = {value: word for word, value in values.items()}
    automatic = (
        f"{words.get(found, found)} ({AUTOMATIC})" if chosen is None and found is not None else AUTOMATIC
    )
    entries = {automatic: None, **values}
    shown = automatic if chosen is None else words.get(chosen, chosen)
    entries.setdefault(shown, chosen)
    st.selectbox(
        label, entries, **bound(f"upload-{name}", shown, lambda new: upload.set_option(name, entries[new]))
    )


def _columns(upload: Upload, table: Table) -> None:
    with st.container(horizontal=True, gap="xsmall", key="columns"):
        st.selectbox(
            "Target", table.names, index=None, **bound("upload-target", upload.target, upload.set_target)
        )
        _several(
            "Features",
            [name for name in table.names if name != upload.target],
            upload.features,
            lambda names: upload.choose(features=tuple(names)),
        )


def _rows(session: Session, upload: Upload) -> None:
    with st.container(horizontal=True, gap="xsmall", key="rows"):
        if task := upload.chosen_task:
            with st.container(width="content"):
                st.segmented_control(
                    "Predict",
                    TASKS,
                    required=True,
                    format_func=TASKS.__getitem__,
                    **bound("upload-task", task, upload.set_task),
                )
        if task != "regression" and 0 < len(labels := upload.labels) <= MOST_LEVELS:
            _several(
                "Classes to keep",
                list(labels),
                list(upload.recipe.classes),
                lambda names: upload.choose(classes=tuple(names)),
                f"All {len(labels):,}",
            )
        set_test_file = partial(receiving.receive_test_file, session, upload)
        if upload.test_file:
            label = plain(f"Remove the test file {upload.test_file.name}")
            st.button(
                label, icon=":material/close:", key="no-test-file", on_click=set_test_file, args=(None,)
            )
        else:
            _file_picker("Test file (optional)", "test-file", set_test_file)


def _several(
    label: str,
    options: list[str],
    chosen: list[str],
    change: Callable[[list[str]], None],
    empty: str = "None",
) -> None:
    st.multiselect(
        label,
        options,
        placeholder=empty,
        wrap=True,
        **bound(f"upload-{label.split()[0].lower()}", chosen, change),
    )


def _outcome(session: Session, upload: Upload) -> None:
    with st.container(horizontal=True, vertical_alignment="center", key="outcome"):
        if upload.experiment:
            dataset = upload.experiment.dataset
            tested = f" and {dataset.held_out:,} to test on" if dataset.held_out else ""
            used = f"{counted(len(dataset.y) - dataset.held_out, 'row')}{tested}, with "
            used += counted(len(dataset.features), "feature")
            st.markdown(
                " ".join([f"**{used}.**", *(plain(f"{note}.") for note in dataset.notes)]), width="stretch"
            )
        else:
            st.error(plain(upload.fault))
        st.button(
            "Train on this",
            type="primary",
            disabled=not upload.experiment,
            on_click=receiving.train,
            args=(session, upload),
        )

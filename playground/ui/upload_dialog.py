"""The upload dialog. It only shows the visitor's `Upload`, so closing it loses nothing."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

import numpy as np
import streamlit as st

from playground.basics.limits import MOST_LEVELS
from playground.basics.wording import counted
from playground.scenes.text import short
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
SWITCHES = {
    "words_as_gaps": "Treat words as gaps",
    "ignore_units": "Ignore units",
    "keep_case": "Keep letter case",
}
CONDITION_HELP = (
    "A column, one of `=` `!=` `<` `<=` `>` `>=`, and a value. List values with commas, and join conditions "
    "with `and`. What you type here is part of the link."
)
PRIVACY = (
    "CSV, TSV, text or a workbook, or an experiment file from the Export menu. "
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
        _reading(session, upload)
        if upload.table:
            st.html(preview(upload, upload.table))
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


def _reading(session: Session, upload: Upload) -> None:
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
            _corrections(session, upload, table)


def _corrections(session: Session, upload: Upload, table: Table) -> None:
    def pick(title: str) -> None:
        upload.correcting = table.column(title).name

    column = upload.column
    st.selectbox("Column to correct", table.titles, **bound("upload-column", column.title, pick))
    rename = partial(receiving.rename, session, upload, column.name)
    st.text_input("Its name", **bound("upload-name", column.title, rename))
    st.selectbox(
        "Its kind", KINDS, **bound("upload-kind", column.kind, partial(upload.set_kind, column.name))
    )
    for name, is_on in upload.switches(column).items():
        st.checkbox(
            SWITCHES[name],
            **bound(f"upload-switch-{name}", is_on, partial(upload.set_switch, column.name, name)),
        )


def _option(upload: Upload, label: str, name: str, values: Mapping[str, Any]) -> None:
    """The first entry leaves it to the reader, and says what the reader found."""
    chosen, found = getattr(upload.recipe.options, name), getattr(upload.table, name, None)
    words = {value: word for word, value in values.items()}
    automatic = f"{words.get(found, found)} (auto)" if chosen is None and found is not None else AUTOMATIC
    entries = {automatic: None, **values}
    shown = automatic if chosen is None else words.get(chosen, chosen)
    entries.setdefault(shown, chosen)
    st.selectbox(
        label, entries, **bound(f"upload-{name}", shown, lambda new: upload.set_option(name, entries[new]))
    )


def _columns(upload: Upload, table: Table) -> None:
    titles = dict(zip(table.names, table.titles, strict=True))
    names = {title: name for name, title in titles.items()}
    with st.container(horizontal=True, gap="xsmall", key="columns"):
        target = titles.get(upload.target or "")
        st.selectbox(
            "Target",
            names,
            index=None,
            **bound("upload-target", target, lambda new: upload.set_target(names.get(new))),
        )
        _several(
            "Features",
            [title for title in names if title != target],
            [titles[name] for name in upload.features],
            lambda chosen: upload.choose(features=tuple(names[title] for title in chosen)),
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
        _condition(upload, "Keep only rows with", "keep_rows", "such as age >= 18")
        if upload.recipe.train_rows or not upload.recipe.test_file:
            _condition(upload, "Train on rows with", "train_rows", "such as year < 2020")
        _test_file(session, upload)


def _condition(upload: Upload, label: str, name: str, example: str) -> None:
    change = bound(
        f"upload-{name}", getattr(upload.recipe, name), lambda text: upload.choose(**{name: text.strip()})
    )
    st.text_input(label, placeholder=example, help=CONDITION_HELP, **change)


def _test_file(session: Session, upload: Upload) -> None:
    set_test_file = partial(receiving.receive_test_file, session, upload)
    if not upload.test_file:
        _file_picker("Test file, or rows to predict", "test-file", set_test_file)
        return
    if len(upload.test_sheets) > 1:
        sheet = upload.test.sheet if upload.test else upload.recipe.options.test_sheet
        change = bound("upload-test-sheet", sheet, partial(upload.set_option, "test_sheet"))
        st.selectbox("Test sheet", upload.test_sheets, **change)
    label = plain(f"Remove {short(upload.test_file.name)}")
    st.button(label, icon=":material/close:", key="no-test-file", on_click=set_test_file, args=(None,))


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
            notes = list(dataset.notes)
            if upload.recipe.classes and (split := upload.experiment.split).classes:
                counts = (f"{np.sum(split.train.y == k):,} {name}" for k, name in enumerate(split.classes))
                notes.insert(0, f"The rows are {' + '.join(counts)}")
            if upload.test and upload.is_to_predict:
                notes.insert(
                    0, f"{upload.test.name} has no target. After training, Export has its predictions"
                )
            st.markdown(" ".join([f"**{used}.**", *(plain(f"{note}.") for note in notes)]), width="stretch")
        else:
            st.error(plain(upload.fault))
        st.button(
            "Train on this",
            type="primary",
            disabled=not upload.experiment,
            on_click=receiving.train,
            args=(session, upload),
        )

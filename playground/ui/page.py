"""The page. Streamlit calls `main` again after every change."""

import time
from pathlib import Path
from typing import Any
from urllib.parse import quote

import streamlit as st

from playground.board import Board
from playground.experiments.experiment import Experiment
from playground.lessons.place import CONTENTS
from playground.training.budget import estimated_seconds
from playground.training.runs import Run
from playground.ui import assets
from playground.ui.course import homework
from playground.ui.course.lesson_page import lesson_page
from playground.ui.export_menu import export_menu
from playground.ui.screen import show_board, toolbar_row
from playground.ui.widgets import draw
from playground.workspace.controls import controls
from playground.workspace.rendering import rendered
from playground.workspace.session import Session
from playground.workspace.thumbnails import thumbnail, tiles
from playground.workspace.tools import has_tools

ICON = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">
<path d="M4 4 28 28" stroke="#7b8794" stroke-width="3"/>
<circle cx="9" cy="23" r="6" fill="#1f83d0"/><path d="M16 14h14L23 2z" fill="#d97400"/></svg>"""

QUICK_SECONDS = 0.1
HEAD_START = 0.07  # seconds for the browser to draw the picture before it has to redraw the controls
SPREAD_OUT: dict[str, Any] = {
    "horizontal": True,
    "horizontal_alignment": "distribute",
    "vertical_alignment": "center",
}


def _style_sheet() -> str:
    sheets = sorted(Path(__file__).with_name("styles").glob("*.css"))
    rule = '.st-key-dataset button:nth-of-type({}) {{ --thumbnail: url("data:image/svg+xml,{}"); }}'
    thumbnails = (rule.format(i, quote(thumbnail(name))) for i, name in enumerate(tiles(), 1))
    return "\n".join([*(sheet.read_text(encoding="utf-8") for sheet in sheets), *thumbnails])


assets.add_asset("page.css", _style_sheet)


def main() -> None:
    if is_new := "session" not in st.session_state:
        st.session_state.session = Session()
    visitor: Session = st.session_state.session
    if not visitor.shown:
        st.set_page_config("Playground", ICON, layout="wide", initial_sidebar_state=330)
    # st.html drops a <link>, and Firefox never fetches an @import that came through it.
    style = f'<link rel="stylesheet" href="{assets.asset_url("page.css")}">'
    st.container(key="style").markdown(style, unsafe_allow_html=True)
    if "lesson" in st.query_params:
        lesson_page(visitor)
        return
    # Once here, the address follows the session, and the Back button arrives as an event.
    if not (was_here := st.session_state.pop("place", None) is None and not is_new):
        visitor.open(st.query_params.to_dict())
    if visitor.page_fields:
        homework.homework_page(visitor)
    else:
        playground_page(visitor, picture_first=was_here and _is_quick(visitor.board))


def playground_page(visitor: Session, picture_first: bool) -> None:
    """A quick picture goes out first. Before a slow one, the controls must be there to change it."""
    models = st.container(key="models", **SPREAD_OUT)
    methods = st.container(key="methods", **SPREAD_OUT)
    under_tools = has_tools(visitor.board) and not visitor.awaited
    tools = toolbar_row() if under_tools else st.empty()  # which clears the last view's row at once
    if picture_first:
        show_board(visitor, under_tools)
        time.sleep(HEAD_START)
    parts = controls(visitor)
    with st.sidebar:
        draw(visitor, parts["side"])
        if st.button("Make a homework link", type="tertiary", icon=":material/assignment:"):
            homework.link_maker(visitor)
    if not visitor.awaited:
        with models:
            draw(visitor, parts["models"])
            with st.container(horizontal=True, width="content", gap="xsmall", key="actions"):
                st.button(
                    "Lessons",
                    type="primary",
                    on_click=st.query_params.from_dict,
                    args=({"lesson": CONTENTS},),
                )
                draw(visitor, parts["actions"])
                export_menu(visitor)
        with methods:
            draw(visitor, parts["methods"])
        with tools:
            draw(visitor, parts["toolbar"])
    if not picture_first:
        show_board(visitor, under_tools)


def _is_quick(board: Board) -> bool:
    shown = board.rivals if board.view.shows_pins else [board.experiment]
    return board.view.name != "sweep" and sum(map(estimated_seconds, shown)) < QUICK_SECONDS


def warm_up() -> None:
    """Draw the opening picture before the first visitor asks for it."""
    rendered(Board(Experiment({})), Run)

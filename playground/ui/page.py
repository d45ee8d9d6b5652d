"""The page. Streamlit calls `main` again after every change."""

from pathlib import Path
from urllib.parse import quote

import streamlit as st

from playground.board import Board
from playground.experiments.experiment import Experiment
from playground.lessons.place import CONTENTS
from playground.lessons.web import STYLE_SHEET
from playground.player import bundle
from playground.settings import links
from playground.training.runs import Run
from playground.ui import assets
from playground.ui.course import homework
from playground.ui.course.lesson_page import lesson_page
from playground.ui.export_menu import export_menu
from playground.ui.player_component import show_wire
from playground.ui.screen import show_board, toolbar_row
from playground.ui.tab import Tab, this_tab
from playground.ui.widgets import draw
from playground.workspace.controls import controls
from playground.workspace.gallery import ON_SHOW
from playground.workspace.rendering import is_quick, rendered
from playground.workspace.thumbnails import thumbnail, tiles
from playground.workspace.tools import has_tools

ICON = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">
<path d="M4 4 28 28" stroke="#7b8794" stroke-width="3"/>
<circle cx="9" cy="23" r="6" fill="#1f83d0"/><path d="M16 14h14L23 2z" fill="#d97400"/></svg>"""


def _style_sheet() -> str:
    shared = [bundle.FOLDER / "controls.css", bundle.FOLDER / "layout.css"]
    rules = [STYLE_SHEET, bundle.style_sheet(*shared, *sorted(Path(__file__).parent.glob("styles/*.css")))]
    tile = {name: f".st-key-dataset button:nth-of-type({i})" for i, name in enumerate(ON_SHOW, 1)}
    for name in tiles():
        picture = f'url("data:image/svg+xml,{quote(thumbnail(name))}")'
        rules.append(f"{tile.get(name, f'.st-key-card-{name}')} {{ --thumbnail: {picture}; }}")
    return "\n".join(rules)


assets.add_asset("page.css", _style_sheet)


def main() -> None:
    tab = this_tab()
    if not tab.link:
        st.set_page_config("Playground", ICON, layout="wide")
    # st.html drops a <link>, and Firefox never fetches an @import that came through it.
    st.markdown(f'<link rel="stylesheet" href="{assets.asset_url("page.css")}">', unsafe_allow_html=True)
    show_wire(tab)
    with tab.running():
        if "lesson" in st.query_params:
            lesson_page(tab)
            return
        has_arrived, tab.place = bool(tab.place) or "address" not in st.session_state, None
        _follow_address(tab, has_arrived)
        if tab.session.page_fields:
            homework.homework_page(tab)
        else:
            playground_page(tab, picture_first=not has_arrived and is_quick(tab.session.board))


def _follow_address(tab: Tab, has_arrived: bool) -> None:
    """The address follows the session, a little behind, so it leads only if it is none of our own links."""
    address = links.ours(st.query_params.to_dict())
    if has_arrived or (address != st.session_state.address and address not in tab.links):
        tab.session.open(address)
    st.session_state.address = address


def playground_page(tab: Tab, picture_first: bool) -> None:
    """A quick picture goes out first. Before a slow one, the controls must be there to change it."""
    visitor = tab.session
    with st.container(key="page"):
        top = st.container(key="top", horizontal=True)
        side = st.container(key="side")
        stage = st.container(key="stage")
    with stage:
        views = st.container(key="views", horizontal=True)
        tab.under_tools = has_tools(visitor.board) and not visitor.awaited
        tools = toolbar_row() if tab.under_tools else st.empty()  # which clears the last row at once
        if picture_first:
            show_board(tab)
    parts = controls(visitor)
    for place, part in (top, "top"), (side, "side"), (views, "views"), (tools, "toolbar"):
        with place:
            draw(visitor, parts[part])
    wants_homework = st.session_state.pop("wants_homework", False)
    with top, st.container(key="actions", horizontal=True, width="content"):
        st.button("Lessons", type="primary", on_click=st.query_params.from_dict, args=({"lesson": CONTENTS},))
        draw(visitor, parts["actions"])
        export_menu(visitor)
    if wants_homework:
        homework.link_maker(visitor)
    if not picture_first:
        with stage:
            show_board(tab)
    tab.note_drawn(parts)


def warm_up() -> None:
    """Draw the opening picture before the first visitor asks for it."""
    rendered(Board(Experiment({})), Run)

"""Homework: a link to the playground that shows a title, a question and only the chosen controls."""

from urllib.parse import urlsplit

import streamlit as st

from playground.basics.wording import quoted
from playground.board import VIEW, Board
from playground.experiments.catalogue import SETTINGS
from playground.settings import links
from playground.settings.setting import Setting
from playground.ui import topbar
from playground.ui.markdown import plain
from playground.ui.screen import show_board
from playground.ui.session import Session
from playground.ui.sidebar import setting_widgets
from playground.ui.toolbar import has_toolbar, toolbar, toolbar_row

LONGEST = {"title": 100, "question": 1000}
VIEW_CONTROLS = "options"  # stands for all of the open view's own


def homework_page(visitor: Session) -> None:
    fields = visitor.page_fields
    chosen = _chosen(visitor)
    words, picture = st.container(key="homework-page").columns((1, 2.7), gap="medium")
    with words, st.container(key="homework"):
        st.title(plain(fields.get("title", "")[: LONGEST["title"]]) or "Homework", anchor=False)
        for paragraph in filter(str.strip, fields.get("question", "")[: LONGEST["question"]].splitlines()):
            st.markdown(plain(paragraph))
        settings = visitor.board.experiment.settings
        with st.container(key="settings"):
            setting_widgets(visitor, [settings[name] for name in chosen if name in settings])
        unrestricted = {
            name: value
            for name, value in links.decode(visitor.link).items()
            if name not in links.HOMEWORK_FIELDS
        }
        st.link_button("Open with every control", f"?{links.encode(unrestricted)}")
    with picture:
        if VIEW.name in chosen:
            topbar.view_picker(visitor)
        if under_tools := not {VIEW.name, VIEW_CONTROLS}.isdisjoint(chosen) and has_toolbar(visitor.board):
            with toolbar_row():
                toolbar(visitor)
        show_board(visitor, under_tools)


@st.dialog("Make a homework link", width="medium")
def link_maker(visitor: Session) -> None:
    board, offered = visitor.board, _offered(visitor.board)
    st.caption("It opens what is on screen now, with your words and only the controls you choose.")
    fields = {
        "title": st.text_input("Title", max_chars=LONGEST["title"]),
        "question": st.text_area("Question", max_chars=LONGEST["question"], height=68),
        "controls": ",".join(
            st.pills("Controls to show", offered, selection_mode="multi", format_func=offered.__getitem__)
        ),
    }
    link = f"{(st.context.url or '').rstrip('/')}/?{visitor.link}&{links.encode(fields)}"
    st.container(key="homework-link").code(link, language=None, wrap_lines=True, height=84)
    if urlsplit(st.context.url or "").hostname in ("localhost", "127.0.0.1", "::1"):
        st.caption(
            "This address is your own computer. It opens for students who run Playground themselves. "
            "For a server that they share, open it at its own address and make the link there."
        )
    if not all(experiment.is_built_in for experiment in board.rivals):
        st.warning("A link can't hold your file, so students will be asked to open their own copy of it.")


def _offered(board: Board) -> dict[str, str]:
    settings: list[Setting] = [*board.experiment.settings.values(), VIEW]
    own = {VIEW_CONTROLS: "The view's own controls"} if board.settings or board.view.shows_pins else {}
    return {setting.name: setting.label for setting in settings if setting.name != "points"} | own


def _chosen(visitor: Session) -> list[str]:
    """A control that doesn't apply just now is kept, since it may after another change."""
    from_link = dict.fromkeys(filter(None, visitor.page_fields.get("controls", "").split(",")))
    known = [name for name in from_link if name in (*SETTINGS, VIEW.name, VIEW_CONTROLS)]
    if unknown := [name for name in from_link if name not in known]:
        visitor.messages.append(f"There is no control {quoted(unknown[0])}, so it was left out.")
        visitor.page_fields["controls"] = ",".join(known)
    return known

"""A homework page, and the dialog that makes a link to one."""

from urllib.parse import urlsplit

import streamlit as st

from playground.ui.components import component
from playground.ui.markdown import plain, with_formulas
from playground.ui.screen import show_board, toolbar_row
from playground.ui.tab import Tab
from playground.ui.widgets import draw
from playground.workspace import homework
from playground.workspace.session import Session


def homework_page(tab: Tab) -> None:
    visitor = tab.session
    words, parts = homework.words(visitor), homework.homework_controls(visitor)
    side, picture = st.container(key="homework-page").columns((1, 2.7), gap="medium")
    with side, st.container(key="homework"):
        st.title(plain(words["title"]), anchor=False)
        for paragraph in words["paragraphs"]:
            st.markdown(with_formulas(paragraph))
        draw(visitor, parts["side"])
        st.link_button("Open with every control", f"?{words['unrestricted']}")
    with picture:
        if parts["views"]:
            with st.container(key="views", horizontal=True):
                draw(visitor, parts["views"])
        if parts["toolbar"]:
            with toolbar_row():
                draw(visitor, parts["toolbar"])
        tab.under_tools = bool(parts["toolbar"])
        show_board(tab)


@st.dialog("Make a homework link", width="medium")
def link_maker(visitor: Session) -> None:
    offer = homework.offer(visitor)
    st.caption("It opens what is on screen now, with your words and only the controls you choose.")
    # Streamlit's own fields report when they are left, which is too late for a press of Copy.
    component("homework")(data=offer)
    if urlsplit(st.context.url or "").hostname in ("localhost", "127.0.0.1", "::1"):
        st.caption(
            "This address is your own computer. It opens for students who run Playground themselves. "
            "For a server that they share, open it at its own address and make the link there."
        )
    if offer["caution"]:
        st.warning(offer["caution"])

"""A screen of the course. The visitor's board is left as it is, to come back to."""

import json
from collections.abc import Mapping
from dataclasses import replace

import streamlit as st

from playground.lessons.place import Place, find
from playground.lessons.web import pages
from playground.scenes.pack import pack
from playground.settings import links
from playground.ui import runtime
from playground.ui.components import component
from playground.ui.course import pictures
from playground.ui.player_component import show_player
from playground.ui.screen import show_messages, showing_progress
from playground.workspace.rendering import SharedCache
from playground.workspace.screen import prepare
from playground.workspace.session import Session
from playground.workspace.turns import TURNS

_shared = SharedCache()


def lesson_page(visitor: Session) -> None:
    # The address bar follows our own links a moment behind. Otherwise it leads, as after the Back button.
    address, state = st.query_params.to_dict(), st.session_state
    is_ours = state.pop("link_followed", False) or (
        "place" in state and address == links.decode(state.place.link)
    )
    state["is_page_behind"] = False
    if not is_ours:
        _go_to(visitor, address)
    place: Place = st.session_state.place

    def follow_link() -> None:
        if not (asked := st.session_state.course.get("go")):
            return
        state["link_ticket"] = asked["ticket"]
        if asked["link"]:
            _go_to(visitor, links.decode(asked["link"]))
            state["link_followed"] = True
        else:  # the tab remembers the playground even if a reload has made a new session
            visitor.messages = []
            st.query_params.from_dict(links.ours(links.decode(asked.get("playground") or visitor.link)))

    # Each step has a player of its own, so that a pause or a zoom in one doesn't carry over to the next.
    with st.container(key="picture"), st.container(key=place.stop_link):
        with showing_progress(st.empty()):
            prepare(visitor, place.picture_link, lambda: _rendered(place)[1])
        if visitor.refusal:  # a teacher's step is drawn ahead only as it starts and as it is tried
            visitor.messages = [visitor.refusal]
            place = state["place"] = replace(place, moved={})
            prepare(visitor, place.picture_link, lambda: _rendered(place)[1])
        show_player(visitor, place.link)
        show_messages(visitor)
    data = {
        "fixed": pages.fixed(
            place, in_app=True, python=runtime.folders(), picture=pictures.address, fine=True
        ),
        "live": json.loads(_rendered(place)[0]),
        "presenting": place.presenting,
        "ticket": state.get("link_ticket"),  # of the last link that arrived
    }
    component("course")(key="course", data=data, on_go_change=follow_link)


def _go_to(visitor: Session, fields: Mapping[str, str]) -> None:
    visitor.messages = []
    st.session_state.place = find(fields, visitor.messages.append)


def _rendered(place: Place) -> list[bytes]:
    """What the words need to know, as JSON, and the packed scene."""

    def render() -> bytes:
        exhibit = place.exhibit()
        return json.dumps(pages.live(place, exhibit)).encode() + b"\n" + pack(exhibit.scene)

    return _shared.get(place.picture_link, lambda: TURNS.take(render)).split(b"\n", 1)

"""A screen of the course. The visitor's board is left as it is, to come back to."""

import json
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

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
from playground.ui.tab import Tab, for_player
from playground.workspace.rendering import SharedCache
from playground.workspace.screen import prepare
from playground.workspace.session import Session
from playground.workspace.turns import TURNS

_shared = SharedCache()


def lesson_page(tab: Tab) -> None:
    # The address bar follows our own links a moment behind. Otherwise it leads, as after the Back button.
    visitor, address, state = tab.session, st.query_params.to_dict(), st.session_state
    is_followed = state.pop("link_followed", False)
    if not (tab.place and (is_followed or address == links.decode(tab.place.link))):
        tab.place = _found(visitor, address)
    place, tab.under_tools = tab.place, False

    def follow_link() -> None:
        if not (asked := st.session_state.course.get("go")):
            return
        state["link_ticket"] = asked["ticket"]
        if asked["link"]:
            tab.place, state["link_followed"] = _found(visitor, links.decode(asked["link"])), True
        else:  # the tab remembers the playground even if a reload has made a new session
            visitor.messages = []
            st.query_params.from_dict(links.ours(links.decode(asked.get("playground") or visitor.link)))

    # Each step has a player of its own, so that a pause or a zoom in one doesn't carry over to the next.
    with st.container(key="picture"), st.container(key=place.stop_link):
        with showing_progress(st.empty()):
            prepare(visitor, place.picture_link, lambda: rendered_place(place)[1])
        if visitor.refusal:  # a teacher's step is drawn ahead only as it starts and as it is tried
            visitor.messages = [visitor.refusal]
            place = tab.place = replace(place, moved={})
            prepare(visitor, place.picture_link, lambda: rendered_place(place)[1])
        show_player(tab, place.link)
        show_messages(visitor)
    data = {
        "fixed": pages.fixed(
            place, in_app=True, python=runtime.folders(), picture=pictures.address, fine=True
        ),
        "live": rendered_place(place)[0],
        "presenting": place.presenting,
        "ticket": state.get("link_ticket"),  # of the last link that arrived
        "moves": tab.ticket,  # the words may have moved on without the page
    }
    component("course")(key="course", data=data, on_go_change=follow_link)


def _found(visitor: Session, fields: Mapping[str, str]) -> Place:
    visitor.messages = []
    return find(fields, visitor.messages.append)


def rendered_place(place: Place) -> tuple[dict[str, Any], bytes]:
    """What the words need to know, and the packed scene."""

    def render() -> bytes:
        exhibit = place.exhibit()
        return for_player(pages.live(place, exhibit), pack(exhibit.scene))

    live, payload = _shared.get(place.picture_link, lambda: TURNS.take(render)).split(b"\n", 1)
    return json.loads(live), payload

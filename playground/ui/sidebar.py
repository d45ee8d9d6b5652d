"""The sidebar: datasets, then the settings that apply, with the rare ones folded away."""

from collections.abc import Iterable

import streamlit as st

from playground.data import Dataset
from playground.datasets import drawn
from playground.experiments import catalogue
from playground.experiments.compatibility import why_not
from playground.experiments.experiment import OWN_DATA
from playground.scenes.text import short
from playground.scenes.views.view import SLICE_OPTIONS
from playground.settings.setting import Setting
from playground.settings.values import Choice, Subset
from playground.ui.markdown import plain
from playground.ui.own_data import draw
from playground.ui.session import Session
from playground.ui.thumbnails import DRAW, TILES
from playground.ui.widgets import bound, widget

PICKED_ELSEWHERE = ("dataset", "points", "model", "optimizer")
FIRST = ("lr", "hidden", "activation", "degree")  # what a teacher reaches for most


def sidebar(session: Session) -> None:
    experiment = session.board.experiment
    _dataset_tiles(session)
    if session.awaited:
        return
    with st.container(key="about"):
        st.caption(experiment.source.help if experiment.source else plain(_about(experiment.dataset)))
    if not experiment.source:
        st.button("Change the file or columns", on_click=session.open_upload, width="stretch")
    settings = [s for name, s in experiment.settings.items() if name not in PICKED_ELSEWHERE]
    settings.sort(
        key=lambda s: (
            FIRST.index(s.name) if s.name in FIRST else len(FIRST) + (s.name in catalogue.DATA_SETTINGS)
        )
    )
    with st.container(key="settings"):
        if session.open_drawing:
            draw.start_menu(session)
        for name in filter(session.board.options.__contains__, SLICE_OPTIONS):
            widget(session.board.settings[name], session.board.options[name], session.change)
        setting_widgets(session, (s for s in settings if not s.rare))
    if (
        experiment.get("hidden", (2,)) != (2,)
        and experiment.design.names == ["x1", "x2"]
        and experiment.outputs == 1
    ):
        cascade = {"hidden": (2,), "activation": "sigmoid", "optimizer": None}
        st.button(
            "Use the 2-2-1 cascade",
            help="Few enough weights to set by hand.",
            on_click=session.change,
            args=(cascade,),
            width="stretch",
        )
    with st.expander("More settings", key="more", on_change="rerun") as more:
        if more.open:
            setting_widgets(session, (s for s in settings if s.rare))


def _dataset_tiles(session: Session) -> None:
    name = session.board.experiment.get("dataset", OWN_DATA)
    shown = OWN_DATA if session.awaited else DRAW if name in drawn.NAMES else name

    def pick(picked: str | None) -> None:
        if (picked or shown) == OWN_DATA:
            session.open_upload()
        elif (picked or shown) == DRAW:
            draw.begin(session)
        elif picked:
            session.change({"dataset": picked})

    st.pills(
        "Dataset",
        list(TILES),
        format_func=TILES.__getitem__,
        label_visibility="collapsed",
        **bound("dataset", shown, pick),
    )


def _about(dataset: Dataset) -> str:
    return f"{short(dataset.name, 40)}: {short(dataset.target)} in {len(dataset.y):,} rows."


def setting_widgets(session: Session, settings: Iterable[Setting]) -> None:
    experiment = session.board.experiment
    for setting in settings:
        options = None
        if isinstance(setting.kind, Choice):
            options = experiment.options(setting.name)
        elif isinstance(setting.kind, Subset):
            options = [
                option for option in setting.kind.options if not why_not(experiment, setting.name, (option,))
            ]
        if options is None or len(options) > 1:
            widget(setting, experiment[setting.name], session.change, options)

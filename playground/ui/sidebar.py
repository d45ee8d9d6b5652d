"""The sidebar: datasets, then the settings that apply, with the rare ones folded away."""

from collections.abc import Iterable

import streamlit as st

from playground import catalogue
from playground.compatibility import why_not
from playground.datasets import DATASETS
from playground.kinds import Choice, Subset
from playground.setting import Setting
from playground.ui.session import Session
from playground.ui.widgets import bound, widget

PICKED_ELSEWHERE = ("dataset", "model", "optimizer")
FIRST = ("lr", "hidden", "activation", "degree")  # what a teacher reaches for most


def sidebar(session: Session) -> None:
    experiment = session.board.experiment
    st.pills(
        "Dataset",
        list(DATASETS),
        format_func=lambda name: DATASETS[name].label,
        label_visibility="collapsed",
        **bound(
            "dataset",
            experiment.get("dataset"),
            lambda name: session.change({"dataset": name} if name else {}),
        ),
    )
    with st.container(key="about"):
        st.caption(experiment.source.help if experiment.source else "Your own data.")
    settings = [s for name, s in experiment.settings.items() if name not in PICKED_ELSEWHERE]
    settings.sort(
        key=lambda s: (
            FIRST.index(s.name) if s.name in FIRST else len(FIRST) + (s.name in catalogue.DATA_SETTINGS)
        )
    )
    with st.container(key="settings"):
        setting_widgets(session, (s for s in settings if not s.rare))
    with st.expander("More settings", key="more", on_change="rerun") as more:
        if more.open:
            setting_widgets(session, (s for s in settings if s.rare))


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

"""The rows above the player: each model, optimiser and view is one click."""

import streamlit as st

from playground.lessons.place import CONTENTS
from playground.models import MODELS
from playground.optimizers import OPTIMIZERS
from playground.scenes.views import VIEWS
from playground.ui.export_menu import export_menu
from playground.ui.session import Session
from playground.ui.widgets import bound


def model_picker(session: Session) -> None:
    experiment = session.board.experiment
    st.pills(
        "Model",
        experiment.options("model"),
        required=True,
        format_func=lambda name: MODELS[name].label,
        label_visibility="collapsed",
        wrap=True,
        **bound("model", experiment["model"], lambda name: session.change({"model": name})),
    )


def actions(session: Session) -> None:
    with st.container(horizontal=True, width="content", gap="xsmall", key="actions"):
        st.button("Lessons", type="primary", on_click=st.query_params.from_dict, args=({"lesson": CONTENTS},))
        st.button("Reset", on_click=session.reset, help="Give every setting its default.")
        export_menu(session)


def optimizer_picker(session: Session) -> None:
    """A closed-form model has no optimiser, so picking one there goes back to logistic regression."""
    experiment = session.board.experiment
    trained = "optimizer" in experiment

    def pick(name: str | None) -> None:
        if name:
            session.change({"optimizer": name} if trained else {"model": "logistic", "optimizer": name})

    st.pills(
        "Optimiser",
        experiment.options("optimizer") if trained else [n for n, o in OPTIMIZERS.items() if not o.one_shot],
        format_func=lambda name: OPTIMIZERS[name].label,
        label_visibility="collapsed",
        wrap=True,
        **bound("optimizer", experiment.get("optimizer"), pick),
    )


def view_picker(session: Session) -> None:
    st.segmented_control(
        "View",
        session.board.views,
        required=True,
        format_func=lambda name: VIEWS[name].label,
        disabled=not session.has_run,
        label_visibility="collapsed",
        wrap=True,
        **bound("view", session.board.view.name, lambda name: session.change({"view": name})),
    )

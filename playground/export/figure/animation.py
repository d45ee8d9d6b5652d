"""The whole figure: panels in their grid, frames, and the controls that play them."""

from collections.abc import Sequence
from textwrap import fill
from typing import Any

import numpy as np
import plotly.graph_objects as go

from playground.export.figure.look import CLEAR, Trace, colour, plain
from playground.export.figure.panels import PANELS, Place
from playground.export.picture.canvas import Box
from playground.export.picture.files import frame_ms
from playground.export.picture.slide import panel_area
from playground.scenes.layers import at_frame
from playground.scenes.panels import Grid, Panel, Plot, Scene

MOST_FRAMES = 40
WHOLE = Box(0, 0, 1000, 540)  # the panels' room at a usual size, in pixels
AXIS_ROOM, TITLE_ROOM = 52, 24


def figure(scene: Scene, title: str) -> go.Figure:
    """It opens on the last frame. A frame holds only what changes, so a new style lasts through them all."""
    frames = scene.timeline.thinned(MOST_FRAMES)
    layout: dict[str, Any] = {
        "title": {
            "text": plain(title),
            "subtitle": {"text": plain(fill(scene.verdict * scene.warning, 105))},
            "x": 0.01,
            "y": 0.96,
        },
        "height": WHOLE.height + 130,
        "margin": {"l": 10, "r": 10, "t": 80, "b": 90},
        "plot_bgcolor": CLEAR,
        "legend": {"orientation": "h", "x": 0, "y": 0, "yref": "container", "yanchor": "bottom"},
        "annotations": [],
    }
    shots: list[list[Trace]] = [[] for _ in frames]
    kinds = [type(panel) for panel in scene.panels]
    for i, panel in enumerate(scene.panels):
        place = _place(scene.grid, panel, number=kinds[: i + 1].count(type(panel)))
        its_layout, traces = PANELS[type(panel)](panel, place)
        layout |= its_layout
        layout["annotations"] += [_heading(panel.title, place)] if panel.title else []
        for shot, frame in zip(shots, frames, strict=True):
            shot += traces(frame)
    if len(frames) == 1:
        return go.Figure(_listed_once(shots[-1]), layout)
    names = list(map(str, frames))
    labels = [plain(at_frame(scene.timeline.labels, frame)) for frame in frames]
    return go.Figure(_listed_once(shots[-1]), layout | _transport(names, labels), _frames(shots, names))


def _place(grid: Grid, panel: Panel, number: int) -> Place:
    room = AXIS_ROOM * isinstance(panel, Plot)
    box = panel_area(grid, panel.key, WHOLE)
    box = box.inset(
        min(room, box.width / 3), TITLE_ROOM * bool(panel.title), 0, min(room, box.height / 3) * 0.8
    )
    x = np.clip(np.array([box.left, box.left + box.width]) / WHOLE.width, 0, 1).tolist()
    y = np.clip(1 - np.array([box.top + box.height, box.top]) / WHOLE.height, 0, 1).tolist()
    return Place(str(number) if number > 1 else "", (x[0], x[1]), (y[0], y[1]))


def _heading(title: str, place: Place) -> dict[str, Any]:
    anchors = {"xref": "paper", "yref": "paper", "xanchor": "center", "yanchor": "bottom"}
    return anchors | {
        "text": f"<b>{plain(title)}</b>",
        "x": sum(place.x) / 2,
        "y": place.y[1],
        "showarrow": False,
    }


def _listed_once(traces: Sequence[Trace]) -> list[Trace]:
    """All panels share one legend."""
    first = {trace["legendgroup"]: trace for trace in reversed(traces) if trace.get("showlegend")}
    return [
        trace | {"showlegend": first[trace["legendgroup"]] is trace} if trace.get("showlegend") else trace
        for trace in traces
    ]


def _frames(shots: Sequence[Sequence[Trace]], names: Sequence[str]) -> list[dict[str, Any]]:
    """Each has only what is not the same in all."""
    changing = {
        i: keys
        for i, trace in enumerate(shots[-1])
        if (keys := [key for key in trace if not all(_same(shot[i][key], trace[key]) for shot in shots)])
    }
    return [
        {
            "name": name,
            "traces": list(changing),
            "data": [{key: shot[i][key] for key in ("type", *keys)} for i, keys in changing.items()],
        }
        for name, shot in zip(names, shots, strict=True)
    ]


def _same(one: Any, other: Any) -> bool:
    return np.array_equal(one, other, equal_nan=True) if isinstance(one, np.ndarray) else one == other


def _transport(names: Sequence[str], labels: Sequence[str]) -> dict[str, Any]:
    def animate(label: str, frames: Any, milliseconds: int = 0) -> dict[str, Any]:
        how = {"frame": {"duration": milliseconds}, "transition": {"duration": 0}, "mode": "immediate"}
        return {"label": label, "method": "animate", "args": [frames, how | {"fromcurrent": frames is None}]}

    buttons = [animate("Play", None, frame_ms(len(names))), animate("Pause", [None])]
    beneath = {"x": 0, "y": 0, "xanchor": "left", "yanchor": "top"}
    menu = {"type": "buttons", "direction": "left", "showactive": False, "pad": {"t": 30}}
    slider = {
        "steps": [animate(label, [name]) for name, label in zip(names, labels, strict=True)],
        "active": len(names) - 1,
        "pad": {"l": 140, "t": 10},
        "font": {"color": CLEAR, "size": 1},  # the line above the track names the step
        "currentvalue": {"xanchor": "right", "font": {"color": colour("ink"), "size": 14}},
        "ticklen": 0,
        "minorticklen": 0,
    }
    return {"updatemenus": [beneath | menu | {"buttons": buttons}], "sliders": [beneath | slider]}

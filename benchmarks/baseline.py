"""The usual way to animate in Streamlit, for comparison: the same run as Plotly frames in `st.plotly_chart`.

It has the product's server settings, backend, frames and grid, and fewer controls.
"""

import argparse
from typing import Any

import numpy as np
import plotly.graph_objects as go
import streamlit as st

from playground import Experiment, Run
from playground.numerics.probability import sigmoid
from playground.scenes.polynomial import NODES
from playground.scenes.stage import Stage
from playground.settings import links
from playground.settings.values import Number, as_text
from playground.ui.server import app_arguments


def page() -> None:
    st.set_page_config(layout="wide")
    given = links.check_version(st.query_params.to_dict())
    linked = Experiment(given)
    for name in linked.keys() & {"lr", "noise"}:
        setting = linked.settings[name]
        assert isinstance(setting.kind, Number)
        stops = [as_text(float(stop)) for stop in sorted({*setting.kind.stops, linked[name]})]
        given[name] = st.sidebar.select_slider(setting.label, stops, as_text(linked[name]))
    st.plotly_chart(animation(Run(Experiment(given))), theme=None)


def animation(run: Run) -> go.Figure:
    stage, history = Stage(run), run.history
    x, y = (np.linspace(*span, NODES) for span in stage.spans)
    scores = run.scores_over(history.states, stage.rows_at(stage.lattice(NODES)))
    fields = scores.reshape(-1, NODES, NODES).astype(np.float32)

    def moving(frame: int) -> list[dict[str, Any]]:
        boundary = {"start": 0, "end": 0, "coloring": "none"}
        now = {"x": history.positions[[frame]], "y": history.train.loss[[frame]]}
        return [
            {
                "type": "heatmap",
                "x": x,
                "y": y,
                "z": sigmoid(fields[frame].clip(-30)),
                "zsmooth": "best",
                "zmin": 0,
                "zmax": 1,
            },
            {"type": "contour", "x": x, "y": y, "z": fields[frame], "contours": boundary},
            {"type": "scatter", **now, "xaxis": "x2", "yaxis": "y2"},
        ]

    X = stage.drawn.X
    still = [
        {
            "type": "scatter",
            "mode": "markers",
            "x": X[:, 0],
            "y": X[:, 1],
            "marker": {"color": stage.drawn.y},
        },
        {"type": "scatter", "x": history.positions, "y": history.train.loss, "xaxis": "x2", "yaxis": "y2"},
    ]
    layout = {
        "meta": run.experiment.query,
        "template": "none",
        "height": 560,
        "showlegend": False,
        "xaxis": {"domain": [0, 0.55]},
        "xaxis2": {"domain": [0.65, 1]},
        "yaxis2": {"anchor": "x2"},
    }
    frames = [{"data": moving(frame), "traces": [0, 1, 2]} for frame in range(len(history))]
    return go.Figure([*moving(0), *still], layout, frames)


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--port", type=int, required=True)
    port = parser.parse_known_args()[0].port
    arguments: dict[str, Any] = app_arguments() | {"script_path": page}
    st.App(**arguments).run(config={"server.address": "127.0.0.1", "server.port": port})

"""A Python script that repeats a run. Users' text only ever enters it through `repr`."""

import textwrap
from typing import Any

from playground.data import Dataset
from playground.experiments.experiment import Experiment

MOST_EMBEDDED_CELLS = 3000
ENDING = """
print(summary(run))

# To go further: run.coefficients, run.intercept, run.predict(rows), run.history.train.loss
"""


def needs_experiment_file(experiment: Experiment) -> bool:
    return experiment.is_from_file and experiment.dataset.X.size > MOST_EMBEDDED_CELLS


def write(experiment: Experiment) -> str:
    experiment.refuse_if_own_code("An exported script")
    experiment = experiment.without_course
    settings = [f"{name}={value!r}" for name, value in experiment.items()]
    imports = "import playground\nfrom playground.report import summary\n"
    if experiment.is_built_in:
        opening = f'"""Repeats a run from Playground. The seed makes the same data again."""\n\n{imports}'
    elif needs_experiment_file(experiment):
        opening = _loading(experiment.dataset)
    else:
        opening = f'"""Repeats a run from Playground. Your data is written out below."""\n\n{imports}\n'
        opening += _embedding(experiment.dataset)
    data = [] if experiment.is_built_in else ["dataset=data"]
    return f"{opening}\nrun = {_call('playground.run', data + settings)}{ENDING}"


def _loading(dataset: Dataset) -> str:
    return f'''"""Repeats a run from Playground.

Your data is too large to write out here, so it comes from the experiment file. Export that too, and keep
it beside this script under the same name, ending in .json.
"""

from pathlib import Path

import playground
from playground.export import experiment_file
from playground.report import summary

saved = Path(__file__).with_suffix(".json")
if not saved.exists():
    raise SystemExit(f"Export the experiment file too, and save it as {{saved}}.")
data = experiment_file.read(saved.read_bytes()).experiment.dataset
if data.digest != {dataset.digest!r}:
    raise SystemExit(f"{{saved}} holds other data than this run used.")
'''


def _embedding(dataset: Dataset) -> str:
    rows = "".join(
        f"    ({x!r}, {y!r}),\n" for x, y in zip(dataset.X.tolist(), dataset.y.tolist(), strict=True)
    )
    details: dict[str, Any] = {
        "features": list(dataset.features),
        "target": dataset.target,
        "levels": list(dataset.levels) if any(dataset.levels) else None,
        "held_out": dataset.held_out,
        "name": dataset.name,
        "notes": list(dataset.notes),
    }
    arguments = [f"{name}={value!r}" for name, value in details.items() if value]
    comment = "# (features, target)" + ". A text column holds positions in its levels." * any(dataset.levels)
    call = _call("playground.Dataset", ["[x for x, _ in rows]", "[y for _, y in rows]", *arguments])
    return f"{comment}\nrows = [\n{rows}]\ndata = {call}\n"


def _call(function: str, arguments: list[str]) -> str:
    return f"{function}(\n" + textwrap.indent("".join(f"{each},\n" for each in arguments), "    ") + ")"

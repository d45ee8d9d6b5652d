"""Choosing a dataset: a few tiles on show, and the others in a gallery, grouped by task."""

from functools import cache

from playground.datasets import DATASETS, drawn
from playground.experiments.experiment import OWN_DATA, Experiment
from playground.workspace.control import Control, labelled
from playground.workspace.session import Session
from playground.workspace.thumbnails import DRAW, tiles

ON_SHOW = ("linear", "xor", "imbalanced", "one-vs-twelve")
TWO_CLASSES, MORE_CLASSES = "Classify: two classes", "Classify: more than two classes"
VALUES, YOURS, COURSE = "Regression: predict a number", "Your own data", "This course's data"
OWN_NOTES = {
    DRAW: "Put points on the plot with the mouse.",
    OWN_DATA: "A CSV file, a workbook or pasted rows.",
}


def dataset_controls(session: Session) -> list[Control]:
    name = session.board.experiment.get("dataset", OWN_DATA)
    chosen = OWN_DATA if session.awaited else DRAW if name in drawn.NAMES else name
    labels, event = tiles(), {"type": "dataset"}
    notes = {name: source.help for name, source in DATASETS.items()} | OWN_NOTES
    notes |= {OWN_DATA: "An experiment file that Export made."} if session.in_browser else {}
    shelves = [
        Control(
            "cards",
            f"shelf-{i}",
            task,
            event,
            chosen if chosen in names else None,
            labelled(labels, names),
            notes={name: notes[name] for name in names},
        )
        for i, (task, names) in enumerate(_by_task(tuple(labels)).items())
    ]
    in_gallery = None if chosen in ON_SHOW else chosen
    label = (labels | {OWN_DATA: "Your own file"})[chosen] if in_gallery else "More datasets, or your own"
    return [
        Control(
            "tiles", "dataset", "Dataset", event, None if in_gallery else chosen, labelled(labels, ON_SHOW)
        ),
        Control("gallery", "more-dataset", label, value=in_gallery, children=shelves),
    ]


@cache
def _by_task(names: tuple[str, ...]) -> dict[str, list[str]]:
    others = [name for name in names if name not in ON_SHOW]
    shelves = {
        task: [name for name in others if _task(name) == task]
        for task in (COURSE, YOURS, TWO_CLASSES, MORE_CLASSES, VALUES)
    }
    return {task: held for task, held in shelves.items() if held}


@cache
def _task(name: str) -> str:
    if name in OWN_NOTES:
        return YOURS
    if DATASETS[name].is_from_course:
        return COURSE
    classes = len(Experiment({"dataset": name}).split.classes)
    return VALUES if classes == 0 else TWO_CLASSES if classes == 2 else MORE_CLASSES

"""The cost over a plane of weights, as contours and as a surface, with each run's path across it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from playground.analysis.landscape import MOST_ROWS, Landscape, same_objective, same_start
from playground.analysis.weights import parameter_names
from playground.arrays import Array
from playground.experiments.catalogue import STARTS
from playground.experiments.changes import inherit
from playground.experiments.experiment import Experiment
from playground.scenes.layers import Heat, Layer, Markers, Trail
from playground.scenes.overlay import overlaid, small
from playground.scenes.panels import Advice, Axis, Grid, Handle, Panel, Plot, Scene, Surface, Table, TextPanel
from playground.scenes.pictures import picture
from playground.scenes.race import Race, left_out
from playground.scenes.status import with_status
from playground.scenes.text import number, numbers
from playground.scenes.views.view import Request, View, needs_an_optimizer
from playground.settings.setting import Setting
from playground.settings.values import Choice, Numbers, Value
from playground.training.runs import Run

NODES = 41
MAP_COLOURS = ("paper", "#5f8fc4")  # from lowest to highest, and quiet so that paths stand out
SURFACE_COLOURS = ("#fdf8e7", "#d9e8ee", "#aecbe3", "#86a9cf", "#6684b4")
COST = Setting(
    "cost",
    "Cost",
    "A log scale shows small differences near the minimum.",
    Choice({"linear": "Linear", "log": "Log"}),
    "linear",
)
OWN_PATH = "path"
REFIT = Advice("", "Fit the map to this path", {"plane": OWN_PATH})
GRID = Grid(("contours surface surface", "contours decision results"), (2.3, 0.8, 1.2), (3, 2))


def build(request: Request) -> Scene:
    runs = request.train(_racers(request))
    colours = dict(zip(request.rivals, request.colours, strict=False))
    race = Race(runs, "steps", [colours[run.experiment] for run in runs])
    land = _landscape(request) if _is_kept(request) else Landscape(runs)
    is_log = request.options["cost"] == "log"
    costs = land.heights(NODES)
    floor = max(float(costs.min()), 1e-9 * float(costs.max()), 1e-300)

    def height(cost: Array) -> Array:
        return np.log10(np.maximum(cost, floor)) if is_log else cost

    heights = height(costs)
    low, high = float(heights.min()), float(heights.max())
    (left, bottom), (right, top) = (land.centre - land.reach).tolist(), (land.centre + land.reach).tolist()
    extent = (left, right, bottom, top)
    # Closer levels near the floor, where the paths end.
    levels = (low + (high - low) * np.linspace(0, 1, 14)[1:-1] ** (1 if is_log else 2)).tolist()
    layers: list[Layer] = [
        Heat(extent, heights[None], low, high if high > low else low + 1, MAP_COLOURS, 0.8, levels)
    ]
    if land.optimum is not None:
        layers.append(Markers(land.optimum[None, None], "ink", "plus", 20))
    raised, rows = [], []
    for runner in race.runners:
        path = np.array(runner.run.history.states)
        places = land.within(land.plane.places(path), reaches=50)
        layers.append(trail := Trail(places, runner.key.colour, runner.frames, runner.key.dash))
        on_surface = land.within(places)
        above = height(land.costs(land.plane.thetas(on_surface)))
        raised.append(replace(trail, points=np.column_stack([on_surface, above])))
        rows.append([[runner.label], numbers(land.costs(path)[runner.frames], 4)])

    x, y = _axis_names(request, land)
    summary = (
        f"The cost over {x} and {y}, from {number(costs.min())} to {number(costs.max())}, with the paths."
    )
    title = "Cost contours" if land.is_exact else f"Cost on a plane through {len(land.plane.origin)} weights"
    axes = x, y, "log cost" if is_log else "cost"
    fit = overlaid(race, request.columns) if len(runs) > 1 else None
    start = land.plane.places(runs[-1].history.states[0])
    panels: list[Panel] = [
        Plot(
            "contours",
            title,
            summary,
            Axis(x, extent[:2], grid=False, meaning="" if land.is_exact else "ahead"),
            Axis(y, extent[2:], grid=False),
            layers,
            "start" if "init" in request.experiment else "",
            equal=True,
            handles=[Handle("start", "Move the start", start[None])] * ("init" in request.experiment),
        ),
        Surface("surface", "Cost surface", summary, extent, heights, SURFACE_COLOURS, axes, raised),
        small(fit or picture(race.runners[-1].stage(request.columns)), "decision", ""),
        TextPanel("results", "", [Table(["", "Cost"], rows, [r.key for r in race.runners])]),
    ]
    caption = " ".join([*left_out(request.rivals, partial(_why_left_out, request)), _caption(request, land)])
    scene = Scene(request.experiment.query, race.timeline, GRID, panels, caption, notes=_notes(runs, land))
    if _is_kept(request):
        scene = replace(scene, advice=REFIT)
    return with_status(scene, runs[-1])


def start_from(request: Request, x: float, y: float) -> dict[str, Value]:
    """The map stays as it is, or it would turn under the hand."""
    if "init" not in request.experiment:
        return {}
    theta = _landscape(request).plane.thetas(np.array([x, y]))
    return {
        "init": tuple(float(f"{value:.4g}") for value in theta),
        "plane": request.options["plane"] if _is_kept(request) else request.experiment["init"],
    }


def _is_kept(request: Request) -> bool:
    return bool(request.options.get("plane", OWN_PATH) != OWN_PATH)


def _landscape(request: Request) -> Landscape:
    """Fitted to the paths on show, or to those from before the start was moved."""
    experiments = _racers(request)
    if _is_kept(request):
        before = {"init": request.options["plane"]}
        experiments = [
            inherit(each.spelled_out, before) if same_start(each, request.experiment) else each
            for each in experiments
        ]
    return Landscape(request.train(list(dict.fromkeys(experiments))))


def _racers(request: Request) -> list[Experiment]:
    return [rival for rival in request.rivals if not _why_left_out(request, rival)]


def _why_left_out(request: Request, rival: Experiment) -> str | None:
    if "optimizer" not in rival:
        return "it has no optimiser and so no path"
    if not same_objective(rival, request.experiment):
        return "its data, features, model or penalty give it another landscape"
    return None


def _caption(request: Request, land: Landscape) -> str:
    cross = "" if land.optimum is None else " The cross is the optimum."
    if "init" not in request.experiment:
        return f"An exact solve goes straight to the lowest point.{cross} Choose GD to watch a descent."
    return f"Drag the ring to move the start, or click the contours.{cross}"


def _axis_names(request: Request, land: Landscape) -> tuple[str, str]:
    if not land.is_exact:
        return "along the first path" if _is_kept(request) else "start to finish", "sideways"
    weight, bias = parameter_names(request.experiment)
    scaled = ", after scaling" if request.experiment.design.is_scaled else ""
    return weight + scaled, bias + scaled


def _notes(runs: list[Run], land: Landscape) -> list[str]:
    notes = ["Cost is the training loss plus any penalty."]
    if not land.is_exact:
        notes.append(
            "The plane passes through the start and the lowest point reached. Paths are their shadows on it. "
            "It stays as it is when you move the start."
        )
    if len(runs[0].split.train) > MOST_ROWS:
        notes.append(f"Costs are measured on a random {MOST_ROWS:,} of the training rows.")
    return notes


def settings(experiment: Experiment) -> Sequence[Setting]:
    if "init" not in experiment:
        return (COST,)
    size, words = experiment.parameters, (OWN_PATH, *STARTS)
    kind = Numbers(f"{OWN_PATH}, or a start as for init", (), words, most=size, fewest=size)
    return COST, Setting("plane", "Map", "The start of the path that the map is fitted to.", kind, OWN_PATH)


VIEW = View(
    "landscape",
    "Landscape",
    "What path does training take down the cost?",
    build,
    settings,
    needs_an_optimizer,
    start_from,
    shows_pins=True,
    unlisted=("plane",),
)

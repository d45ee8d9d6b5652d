"""Watch classifiers learn.

>>> import playground
>>> playground.run(dataset="xor", model="logistic", optimizer="newton", degree=2).status
'converged'
"""

# ruff: noqa: UP037  Unquoted, `Display` would stop a notebook from showing these functions' signatures.
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from playground.data import Dataset
from playground.errors import InputError
from playground.exercises import check
from playground.experiments.experiment import Experiment
from playground.own_code.faults import without_our_frames
from playground.own_code.settings import experiment_from
from playground.training.budget import refuse_if_too_long
from playground.training.runs import Run

if TYPE_CHECKING:
    from playground.notebook.display import Display

__all__ = ["Dataset", "Experiment", "InputError", "Run", "check", "explore", "run", "show"]


@without_our_frames
def run(*, folds: Any = None, **settings: object) -> Run:
    """Train one experiment. A setting that is left out takes a default that suits the rest.

    `optimizer`, `gradient`, `loss` and `model` may be your own code: see docs/own-code.md.
    With `folds`, the run also has a `cross_validation`.
    """
    if not isinstance(settings.get("dataset"), str | Dataset | None):
        raise InputError(
            "dataset must be a built-in name or playground.Dataset(X, y). "
            "For a file, use playground.tables.load(path)."
        )
    experiment = experiment_from(settings)
    refuse_if_too_long(experiment, folds)
    return Run(experiment, folds)


@without_our_frames
def show(*runs: Run | Sequence[Run], view: str | None = None, **options: Any) -> "Display":
    """Play up to four runs in a notebook. `options` are the view's own settings."""
    return _display(runs, view, **options).show()


@without_our_frames
def explore(
    *runs: Run | Sequence[Run], view: str | None = None, controls: Sequence[str] | None = None, **named: Any
) -> "Display":
    """Like `show`, with controls for the settings in `controls`, or for all. `.run` is the run on screen.

    `named` holds the settings of `run`, and the view's own. Or give `runs` to start from.
    """
    from playground.notebook.arguments import settings_and_options

    settings, options = settings_and_options(named)
    if runs and settings:
        raise InputError(f"Give explore either runs or settings ({', '.join(settings)}), not both.")
    return _display(runs or [run(**settings)], view, **options).add_controls(controls).show()


def _display(runs: Sequence[Any], view: str | None = None, /, **options: Any) -> "Display":
    from playground.notebook.arguments import as_runs  # training alone needs none of this
    from playground.notebook.display import Display

    return Display(as_runs(runs), view, **options)


Run.display = _display

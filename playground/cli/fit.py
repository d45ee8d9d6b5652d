"""`playground fit`: train and print the results."""

import json
from typing import Any

import click

from playground import report
from playground.basics.wording import comma_list
from playground.cli import course, flags
from playground.errors import InputError
from playground.experiments.experiment import Experiment
from playground.features.new_rows import encode_rows
from playground.training.budget import refuse_if_too_long
from playground.training.runs import Run


def _experiment(asked: flags.RunFlags) -> tuple[Experiment, int | None]:
    """With the folds of a link to a sweep, if it has any."""
    if asked.link or asked.is_saved:
        from playground.cli.boards import board_from  # it imports every view, which a plain fit can skip

        board = board_from(asked)
        folds = min(int(board.options.get("folds", 0)), len(board.experiment.split.train))
        return board.experiment, folds or None
    data = {"dataset": asked.table(asked.file, asked.options(), {})} if asked.file else {}
    return Experiment(asked.settings | data), None


@click.command(cls=flags.RunCommand)
@course.option
@click.option("--predict", multiple=True, metavar="V1,V2", help="A row to predict; may repeat.")
@click.option("--folds", metavar="K", help="Cross-validate on the training rows, in K folds.")
@click.option("--json", "as_json", is_flag=True, help="Print strict JSON instead of a summary.")
def fit(predict: tuple[str, ...], folds: Any, as_json: bool, **given: Any) -> None:
    """Train without a browser and print the results.

    FILE is a table (CSV, TSV, text or a workbook) or an experiment file (.json).
    """
    experiment, linked_folds = _experiment(flags.RunFlags(given))
    folds = linked_folds if folds is None else folds
    refuse_if_too_long(experiment, folds)
    rows = [comma_list(text) for text in predict]
    try:
        for row in rows:  # checked at once, so that a slip need not wait for the training
            encode_rows([row], experiment.dataset)
    except InputError as error:
        is_miscounted = len(row) != len(experiment.dataset.features)
        hint = " --predict takes commas between values, and a point for decimals." * is_miscounted
        raise InputError(f"{error}{hint}") from None
    run = Run(experiment, folds)
    if as_json:
        click.echo(json.dumps(report.results(run, rows), indent=2, allow_nan=False))
    else:
        click.echo(report.summary(run, rows))

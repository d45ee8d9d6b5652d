"""`playground fit`: train and print the results."""

import argparse
import json
import os
import sys

from playground import report
from playground.cli import flags
from playground.data import Dataset
from playground.errors import InputError
from playground.features.new_rows import encode_queries
from playground.training.budget import refuse_if_too_long
from playground.training.runs import Run


def add_to(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--predict", action="append", default=[], metavar="V1,V2", help="a row to predict; may repeat"
    )
    parser.add_argument("--json", action="store_true", help="print strict JSON instead of a summary")
    flags.add_to(parser)
    parser.set_defaults(command=_fit)


def _fit(options: argparse.Namespace) -> None:
    experiment = flags.experiment_from(options)
    refuse_if_too_long(experiment)
    queries = [_query(text, experiment.dataset) for text in options.predict]
    run = Run(experiment)
    if options.json:
        _print(json.dumps(report.results(run, queries), indent=2, allow_nan=False))
    else:
        _print(report.summary(run, queries))


def _query(text: str, dataset: Dataset) -> list[str]:
    """Checked at once, so that a slip need not wait for the training."""
    values = flags.comma_list(text)
    try:
        encode_queries([values], dataset)
    except InputError as error:
        raise InputError(
            f"{error} --predict takes commas between values, and a point for decimals."
        ) from None
    return values


def _print(text: str) -> None:
    try:
        print(text, flush=True)
    except BrokenPipeError:  # a reader such as `head` has had enough; Python would flush again on exit
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())

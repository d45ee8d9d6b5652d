"""The `playground` command. Each subcommand imports what it needs only when it runs, so all start fast."""

import argparse
import io
import sys
from collections.abc import Sequence

from playground.basics import progress
from playground.cli import export, fit, serve
from playground.errors import InputError


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):  # not every terminal has every character
        sys.stdout.reconfigure(errors="backslashreplace")
    parser = argparse.ArgumentParser(
        prog="playground",
        description="Watch classifiers learn. With no command, starts the app.",
        allow_abbrev=False,
    )
    serve.add_to(parser)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    fit.add_to(
        commands.add_parser("fit", help="train without a browser and print the results", allow_abbrev=False)
    )
    export.add_to(
        commands.add_parser("export", help="save a run as HTML, GIF, PNG, CSV and more", allow_abbrev=False)
    )
    options = parser.parse_args(_join_negative_values(sys.argv[1:] if arguments is None else arguments))
    try:
        with progress.watching(_show_progress, interval=0.5):
            options.command(options)
    except InputError as error:
        print(f"playground: {error}" + (f" See {error.flag}." if error.flag else ""), file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return 0


def _show_progress(task: str, done: float) -> None:
    if sys.stderr.isatty():
        # The cursor goes back to the start, so whatever is printed next overwrites this.
        print(f"{task} {done:.0%}".ljust(20), end="\r", file=sys.stderr, flush=True)


def _join_negative_values(arguments: Sequence[str]) -> list[str]:
    """argparse would take the -1,2 of `--predict -1,2` for a flag."""
    joined: list[str] = []
    for argument in arguments:
        negative = argument.startswith("-") and argument[1:2] in tuple("0123456789.")
        if negative and joined and joined[-1].startswith("--") and "=" not in joined[-1]:
            joined[-1] += f"={argument}"
        else:
            joined.append(argument)
    return joined

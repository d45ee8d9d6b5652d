"""The `playground` command. Each subcommand imports what it needs only when it runs, so all start fast."""

import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress

import click

from playground.basics import progress
from playground.cli import course, export, fit, grade
from playground.errors import InputError


@click.group(
    commands=[fit.fit, export.export, course.new, grade.grade],
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110, "show_default": True},
)
@course.option
@click.option("--port", default=8501)
@click.option("--host", default="127.0.0.1", help="0.0.0.0 lets a class connect.")
@click.option("--base-path", default="", metavar="PATH", help="Serve under a path prefix, behind a proxy.")
@click.option("--no-browser", is_flag=True, help="Don't open a browser.")
def playground(port: int, host: str, base_path: str, no_browser: bool) -> None:
    """Watch classifiers learn. With no command, starts the app."""
    if not click.get_current_context().invoked_subcommand:
        from playground.ui.server import serve

        course.say_what_is_public("Anyone who can open the app can download")
        serve(host, port, open_browser=not no_browser, base_path=base_path)


@playground.command()
def fetch() -> None:
    """Fetch Python for the browser, once.

    With it, the app runs exercises in each student's browser. It needs npm and a network.
    """
    from playground.runtime import cache

    cache.fetch()
    click.echo(f"Python for the browser is in {cache.folder()}")


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):  # not every terminal has every character
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        context = playground.make_context("playground", [*(sys.argv[1:] if arguments is None else arguments)])
        with context, progress.watching(_show_progress, interval=0.5):
            playground.invoke(context)
    except click.exceptions.Exit as done:
        return done.exit_code
    except KeyboardInterrupt:
        return 130
    except click.UsageError as error:
        return _fail(f"{error.format_message()} See --help.")
    except InputError as error:
        return _fail(f"{error} See {error.flag}." if error.flag else str(error))
    except OSError as error:
        if error.filename:
            return _fail(f"Cannot use {error.filename}: {error.strerror}.")
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # or Python would try the output again as it exits
        if not isinstance(error, BrokenPipeError):  # a reader such as `head` has had enough
            return _fail(f"Cannot write the output: {error.strerror}.")
    return 0


def _fail(message: str) -> int:
    with suppress(OSError):
        click.echo(f"playground: {message}", err=True)
    return 2


def _show_progress(task: str, done: float) -> None:
    if sys.stderr and sys.stderr.isatty():
        # The cursor goes back to the start, so whatever is printed next overwrites this.
        click.echo(f"{task} {done:.0%}".ljust(20) + "\r", nl=False, err=True)

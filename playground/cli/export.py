"""`playground export`: save a run as a page, a picture, a table, a script or an experiment file."""

from collections.abc import Sequence
from pathlib import Path
from shlex import quote
from typing import Any

import click

from playground.basics.wording import counted, quoted
from playground.basics.writing import write_file
from playground.cli import course
from playground.cli.flags import RunCommand, RunFlags
from playground.errors import InputError


@click.command(cls=RunCommand)
@click.option(
    "-o", "--output", type=Path, metavar="OUT", help="A .html, .gif, .png, .csv, .py or .json file."
)
@click.option("--site", type=Path, metavar="DIR", help="Write the playground and the course for a file host.")
@click.option("--lessons", type=Path, metavar="DIR", help="Write the lessons alone. They open from a disk.")
@course.option
@click.option("--labs", type=Path, metavar="DIR", help="Write the lab notebooks and their solutions.")
@click.option(
    "--kind", help="Default: from the end of OUT. For CSV: data, test-data, history or predictions."
)
@click.option("--predict-file", type=Path, help="Write predictions for this table, which needs no target.")
@click.option("--view", help="As in the page; its options and pinned runs come through --link.")
@click.option("--frame", type=int, metavar="N", help="Of a PNG, from 0. Default: the last.")
@click.option("--dark", is_flag=True, help="A dark GIF or PNG.")
@click.option("--force", is_flag=True, help="Replace OUT, or a lab notebook, if it exists.")
def export(
    output: Path | None, site: Path | None, lessons: Path | None, labs: Path | None, force: bool, **given: Any
) -> None:
    """Save a run as HTML, GIF, PNG, CSV and more.

    FILE is a table (CSV, TSV, text or a workbook) or an experiment file (.json).
    """
    if len([target for target in (output, site, lessons, labs) if target]) != 1:
        raise InputError("Give one of -o OUT, --site DIR, --lessons DIR and --labs DIR.")
    if output:
        _export_run(output, force, **given)
    elif any(given.values()):
        flag = "--labs" if labs else "--site" if site else "--lessons"
        raise InputError(f"{flag} writes the whole course, and takes no FILE or settings.")
    elif site:
        from playground.site import writing

        click.echo(f"Wrote {writing.write(site)}")
        course.say_what_is_public("Anyone who can open the site can download")
        click.echo(f"To try it, run: python -m http.server --bind 127.0.0.1 --directory {quote(str(site))}")
    elif lessons:
        from playground.lessons.site import write as write_lessons

        click.echo(f"Wrote {write_lessons(lessons)}")
        course.say_what_is_public(
            "Anyone who has these files can see, in the pictures,", in_lessons_only=True
        )
    elif labs:
        from playground.lessons.labs import write

        click.echo("\n".join(f"Wrote {path}" for path in write(labs, force)))


def _export_run(
    output: Path,
    force: bool,
    kind: str | None,
    view: str | None,
    frame: int | None,
    dark: bool,
    predict_file: Path | None,
    **given: Any,
) -> None:
    from playground.cli.boards import board_from
    from playground.export import script
    from playground.export.formats import FORMATS, Order

    if predict_file and not kind and output.suffix.lower() == ".csv":
        kind = "predictions"
    flags, form = RunFlags(given), FORMATS[_kind(kind, output)]
    if predict_file and form.name != "predictions":
        raise InputError("--predict-file applies only to a predictions CSV.")
    if frame is not None and form.name != "png":
        raise InputError("--frame applies only to a PNG.")
    if dark and not form.media_type.startswith("image/"):
        raise InputError("--dark applies only to a GIF or a PNG. A web page follows its reader's theme.")
    check_output(output, force, [flags.file, flags.test_file, predict_file])
    board = board_from(flags, view)
    if not form.applies(board.experiment):
        raise InputError(f"There is no {form.name} to export, since this run has no test file.")
    rows = None
    if predict_file:
        from playground import tables

        dataset = board.experiment.dataset
        options = flags.options().corrected(dataset.corrections).for_test_file
        rows = tables.match_rows(tables.load_table(predict_file, options), dataset)
    write_file(output, form.make(Order(board, frame=frame, dark=dark, to_predict=rows)))
    click.echo(f"Wrote {output} ({form.label})")
    if rows and (lacking := sum(map(bool, rows.faults))):
        click.echo(f"There is no prediction for {counted(lacking, 'row')}. The last column says why.")
    if form.name == "script" and script.needs_experiment_file(board.experiment):
        click.echo(f"It reads its data from {output.with_suffix('.json')}, so export that too.")


def _kind(kind: str | None, output: Path) -> str:
    from playground.export.formats import FORMATS

    if kind:
        if kind not in FORMATS:
            raise InputError(f"--kind must be one of {', '.join(FORMATS)}, not {quoted(kind)}.")
        return kind
    name = "-" + output.name.lower().replace("_", "-")
    fitting = [form for form in FORMATS.values() if name.endswith(form.ending)]
    if not fitting:
        raise InputError(
            f"The name {quoted(output.name)} doesn't say what to export. End it in "
            f"{', '.join(form.ending for form in FORMATS.values())}, or give --kind."
        )
    return max(fitting, key=lambda form: len(form.ending)).name


def check_output(output: Path, force: bool, inputs: Sequence[Path | None]) -> None:
    """Before the work, so that a slip costs no waiting."""
    if not output.parent.is_dir():
        raise InputError(f"There is no folder {output.parent}.")
    if not output.is_file():
        return
    if any(path and path.exists() and output.samefile(path) for path in inputs):
        raise InputError(f"{output} is this run's input. Choose another name.")
    if not force:
        raise InputError(f"{output} exists already. Choose another name, or add --force to replace it.")

"""`playground grade`: students' progress files as one table."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from playground.basics.wording import counted
from playground.basics.writing import write_file
from playground.cli import course
from playground.cli.export import check_output
from playground.errors import InputError

if TYPE_CHECKING:
    from playground.course.grading import Grading
    from playground.course.progress_file import Progress

MOST_QUESTIONS = 10


@click.command()
@click.argument("files", type=Path, nargs=-1, required=True)
@click.option("-o", "--output", type=Path, metavar="OUT", required=True, help="The CSV file to write.")
@course.option
@click.option(
    "--seconds", type=click.FloatRange(0), default=600, help="The most time for rerunning challenges."
)
@click.option("--force", is_flag=True, help="Replace OUT if it exists.")
def grade(files: Sequence[Path], output: Path, seconds: float, force: bool) -> None:
    """Make a table with a row for each student.

    FILES are the progress files that students saved, or folders of them.
    """
    from playground.course.grading import Grading, latest
    from playground.course.progress_file import printable

    paths = [path for path in _within(files) if path != output or path in files]
    check_output(output, force, paths)
    handed_in = list(_readable(paths))
    if not (students := latest(handed_in)):
        raise InputError("There is no progress file to grade.")
    for file in handed_in:
        if file not in students:
            click.echo(
                f"Left out {printable(str(file.file))}. Another file of {file.name} has all its marks."
            )
    grading = Grading(students, seconds)
    write_file(output, grading.table())
    click.echo(f"Wrote {output} ({counted(len(students), 'student')})")
    click.echo("\n".join(_summary(grading)))


def _within(files: Sequence[Path]) -> Iterator[Path]:
    for path in files:
        if path.is_dir():  # a learning platform may give each student a folder
            yield from sorted(each for each in path.rglob("[!.]*") if each.is_file())
        else:
            yield path


def _readable(paths: Sequence[Path]) -> Iterator[Progress]:
    from playground.course.progress_file import printable, read

    for path in dict.fromkeys(paths):
        try:
            yield read(path)
        except InputError as error:
            click.echo(printable(f"Left out {path}. {error}"), err=True)


def _summary(grading: Grading) -> Iterator[str]:
    from playground.course.grading import UNCHECKED

    yield "Challenges were rerun from their settings. Names, guesses and exercises are self-reported."
    if unchecked := sum([*reruns.values()].count(UNCHECKED) for reruns in grading.reruns):
        yield f"Time ran out, with {counted(unchecked, 'challenge')} not checked. Raise --seconds."
    if foreign := sum(map(grading.foreign_marks, grading.students)):
        yield f"Left out {counted(foreign, 'mark')} from outside this course. Check --course."
    if missed := grading.most_missed()[:MOST_QUESTIONS]:
        yield "\nMost often guessed wrong:"
    for place, wrong, answered, usual in missed:
        yield f"  {wrong} of {answered}  {place.stop.title} (?{place.stop_link}). Usual wrong guess: {usual}"

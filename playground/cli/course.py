"""`--course FOLDER`, which several commands take, and `playground new`, which starts such a folder."""

from pathlib import Path
from shlex import quote

import click

from playground.basics.writing import write_folder

EXAMPLE = Path(__file__).parents[1] / "course" / "example"


def _open(context: click.Context, _: click.Parameter, folder: Path | None) -> None:
    if not folder:
        return
    from playground.course.folder import opened

    if "course" in context.meta:
        raise click.UsageError("Give --course only once.")
    context.meta["course"] = folder
    for note in context.find_root().with_resource(opened(folder)):
        click.echo(note, err=True)


option = click.option(
    "--course",
    type=Path,
    metavar="FOLDER",
    callback=_open,
    expose_value=False,
    help="Use your own lessons and data.",
)


def say_what_is_public(who: str, in_lessons_only: bool = False) -> None:
    if "course" in click.get_current_context().meta:
        from playground.course.publicity import statement

        click.echo(statement(who, in_lessons_only))


@click.command()
@click.argument("folder", type=Path)
def new(folder: Path) -> None:
    """Start a course of your own in FOLDER, from a small example."""
    write_folder(folder, None, ((file.name, file.read_bytes()) for file in EXAMPLE.iterdir()))
    click.echo(
        f"Wrote {folder}. Edit its course.md, and see it with: playground --course {quote(str(folder))}"
    )

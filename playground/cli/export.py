"""`playground export`: save a run as a page, a picture, a table, a script or an experiment file."""

import argparse
from pathlib import Path

from playground.basics.wording import quoted
from playground.basics.writing import write_file
from playground.cli import flags
from playground.errors import InputError


def add_to(parser: argparse.ArgumentParser) -> None:
    what = parser.add_mutually_exclusive_group(required=True)
    what.add_argument(
        "-o", "--output", type=Path, metavar="OUT", help="a .html, .gif, .png, .csv, .py or .json file"
    )
    what.add_argument("--lessons", type=Path, metavar="DIR", help="write the whole course as a static site")
    parser.add_argument(
        "--kind", help="default: from the end of OUT. For CSV: data, test-data, history or predictions"
    )
    parser.add_argument("--view", help="as in the page; its options and pinned runs come through --link")
    parser.add_argument("--frame", type=int, metavar="N", help="of a PNG, from 0; default: the last")
    parser.add_argument("--dark", action="store_true", help="a dark GIF or PNG")
    parser.add_argument("--force", action="store_true", help="replace OUT if it exists")
    flags.add_to(parser)
    parser.set_defaults(command=_export)


def _export(options: argparse.Namespace) -> None:
    if options.lessons:
        _export_lessons(options)
        return
    from playground.cli.boards import board_from
    from playground.export import script
    from playground.export.formats import FORMATS, Order

    output, kind = options.output, FORMATS[_kind(options)]
    if options.frame is not None and kind.name != "png":
        raise InputError("--frame applies only to a PNG.")
    if options.dark and not kind.media_type.startswith("image/"):
        raise InputError("--dark applies only to a GIF or a PNG. A web page follows its reader's theme.")
    try:
        _check_output(options)
        board = board_from(options, options.view)
        if not kind.applies(board.experiment):
            raise InputError(f"There is no {kind.name} to export, since this run has no test file.")
        write_file(output, kind.make(Order(board, frame=options.frame, dark=options.dark)))
    except OSError as error:
        raise InputError(f"Cannot write {output}: {error.strerror}.") from None
    print(f"Wrote {output} ({kind.label})")
    if kind.name == "script" and script.needs_experiment_file(board.experiment):
        print(f"It reads its data from {output.with_suffix('.json')}, so export that too.")


def _export_lessons(options: argparse.Namespace) -> None:
    if options.file or options.link or options.kind or options.view or flags.settings_from(options):
        raise InputError("--lessons writes the whole course, and takes no FILE or settings.")
    from playground.lessons import site

    print(f"Wrote {site.write(options.lessons)}")


def _kind(options: argparse.Namespace) -> str:
    from playground.export.formats import FORMATS

    if options.kind:
        if options.kind not in FORMATS:
            raise InputError(f"--kind must be one of {', '.join(FORMATS)}, not {quoted(options.kind)}.")
        return options.kind
    name = "-" + options.output.name.lower().replace("_", "-")
    fitting = [kind for kind in FORMATS.values() if name.endswith(kind.ending)]
    if not fitting:
        raise InputError(
            f"The name {quoted(options.output.name)} doesn't say what to export. End it in "
            f"{', '.join(kind.ending for kind in FORMATS.values())}, or give --kind."
        )
    return max(fitting, key=lambda kind: len(kind.ending)).name


def _check_output(options: argparse.Namespace) -> None:
    """Before the work, so that a slip costs no waiting."""
    output = options.output
    if not output.parent.is_dir():
        raise InputError(f"There is no folder {output.parent}.")
    if not output.is_file():
        return
    if any(path and path.exists() and output.samefile(path) for path in (options.file, options.test_file)):
        raise InputError(f"{output} is this run's input. Choose another name.")
    if not options.force:
        raise InputError(f"{output} exists already. Choose another name, or add --force to replace it.")

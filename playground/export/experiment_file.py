"""A board as a versioned JSON file. Unlike a link, it also holds the user's own data."""

import json
from typing import Any

from playground.basics.limits import MOST_COLUMNS, MOST_FILE_BYTES, MOST_LEVELS
from playground.basics.wording import quoted
from playground.board import MOST_PINS, Board, MissingData, with_data
from playground.errors import InputError
from playground.experiments.experiment import Experiment
from playground.export import stored_data
from playground.settings import links

FORMAT, VERSION = "playground-experiment", 1
MOST_ITEMS = 2 * MOST_COLUMNS * MOST_LEVELS  # parsing makes an object of each, so they are counted first
TOO_LARGE = f"An experiment file may hold at most {MOST_FILE_BYTES / 1e6:.0f} MB."


def write(board: Board) -> bytes:
    for experiment in board.rivals:
        experiment.refuse_if_own_code("An experiment file")
    main, *pins = (run.without_course for run in (board.experiment, *board.pins))
    own = {run.dataset.digest: run.dataset for run in (*pins, main) if not run.is_built_in}
    document = {
        "format": FORMAT,
        "version": VERSION,
        "settings": links.read_query(main.query),
        "view": board.view.name,
        "options": links.decode(links.encode(board.options)),
        "pins": [links.read_query(pin.query) for pin in pins],
        "data": [stored_data.describe(dataset) for dataset in own.values()],
    }
    content = json.dumps(document, indent=2, ensure_ascii=False).encode() + b"\n"
    if len(content) > MOST_FILE_BYTES:
        raise InputError(f"{TOO_LARGE} Keep the data's own file and the link instead.")
    return content


def read(content: bytes) -> Board:
    document = _parse(content)
    try:
        if max(len(document["pins"]), len(document["data"]) - 1) > MOST_PINS:
            raise InputError(f"It has more than {MOST_PINS} pinned runs.")
        data, runs = [*map(stored_data.restore, document["data"])], [document["settings"], *document["pins"]]
        experiment, *pins = (Experiment(with_data(given, data)) for given in runs)
        return Board(experiment, pins, document["view"], document["options"])
    except MissingData:
        reason = "Its data has changed since it was saved."
    except InputError as error:
        reason = str(error)
    except KeyError as error:
        reason = f"It has no {quoted(error.args[0])}."
    except AttributeError, TypeError, ValueError, IndexError, RecursionError:
        reason = "Part of it holds the wrong kind of value."
    raise InputError(f"This experiment file is damaged. {reason}")


def _parse(content: bytes) -> dict[str, Any]:
    if len(content) > MOST_FILE_BYTES:
        raise InputError(TOO_LARGE)
    if sum(map(content.count, b",[{")) > MOST_ITEMS:
        raise InputError("This is not an experiment file: it has far more parts than one can.")
    try:
        document = json.loads(content)
    except ValueError, RecursionError:
        raise InputError(
            "This is not an experiment file, or it is cut short: it is not valid JSON."
        ) from None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise InputError("This JSON is not an experiment file. Playground's Export menu makes those.")
    if (version := document.get("version")) != VERSION:
        raise InputError(
            f"This experiment file has version {quoted(version)}, but this release reads version {VERSION}. "
            "Upgrade to open it."
        )
    return document

"""What the run on screen can be exported as."""

from dataclasses import replace
from typing import TYPE_CHECKING

from playground.export import script
from playground.export.formats import FORMATS, Format, Order
from playground.scenes.text import short
from playground.workspace.session import Session

if TYPE_CHECKING:
    from playground.tables import Table

STOPPED = "A change stopped the export. Ask for it again."


def formats(session: Session) -> dict[str, Format]:
    """The exports on offer for the run on screen, with predictions for a test file that has no target."""
    experiment = session.board.experiment
    offered = {name: kind for name, kind in FORMATS.items() if kind.applies(experiment)}
    if session.in_browser:
        return {name: kind for name, kind in offered.items() if not kind.media_type.startswith("image/")}
    for upload in session.uploads:
        if upload.test and upload.is_to_predict and experiment.dataset.digest in upload.digests:
            return offered | {"new-predictions": _predictions_for(upload.test)}
    return offered


def note_on(kind: Format, session: Session) -> str:
    needs_more = kind.name == "script" and script.needs_experiment_file(session.board.experiment)
    return "Needs the experiment file beside it." if needs_more else kind.help


def _predictions_for(table: Table) -> Format:
    from playground.tables import match_rows

    def make(order: Order) -> bytes:
        return usual.make(replace(order, to_predict=match_rows(table, order.experiment.dataset)))

    usual, about = FORMATS["predictions"], f"Predictions for the rows of {short(table.name)}."
    return Format("new-predictions", "New rows CSV", about, "-new-predictions.csv", usual.media_type, make)

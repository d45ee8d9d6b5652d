"""From a visitor's file to a run on the board. What goes wrong is said in the dialog, and loses nothing."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from playground.basics.wording import quoted
from playground.errors import InputError
from playground.experiments.changes import choices, inherit
from playground.export import experiment_file
from playground.workspace.files import File
from playground.workspace.session import Session, usual_test_share

if TYPE_CHECKING:  # the file reader needs pandas, so it waits for the first table
    from playground.workspace.upload import Upload


def open_dialog(session: Session) -> None:
    """It opens on the table of the run on screen, if that has one."""
    session.is_uploading, experiment = True, session.board.experiment
    if experiment.is_built_in or session.awaited or session.in_browser:
        return
    with _noticing(session):
        if known := [upload for upload in session.uploads if experiment.dataset.digest in upload.digests]:
            switch_to(session, known[0])
        elif session.saved_experiment:
            from playground.workspace.upload import saved_columns

            switch_to(session, saved_columns(experiment, session.saved_experiment.name))


def switch_to(session: Session, upload: Upload) -> None:
    """Of the others, those in use stay, and so does the latest that could be read."""
    session.upload_notice = ""
    others = [other for other in session.uploads if other is not upload]
    in_use = {dataset.digest for dataset in (*session.board.own_data, *session.data[-1:])}
    latest = [other for other in others if other.table][:1]
    session.uploads = [upload, *(other for other in others if other in latest or other.digests & in_use)]


def receive(session: Session, file: File) -> None:
    with _noticing(session):
        file.claim_room()
        if file.is_experiment:
            _open_experiment(session, file)
            return
        if session.in_browser:
            raise InputError(f"{quoted(file.name)} is not an experiment file, whose name ends in .json.")
        from playground.workspace.upload import Upload

        upload, shown = Upload(file), session.uploads[:1]
        upload.choose()
        switch_to(session, upload)
        if not upload.table and shown and shown[0].table:
            session.uploads[:2] = *shown, upload
            session.upload_notice = upload.fault
        _follow_link(session, upload)


def receive_test_file(session: Session, upload: Upload, file: File | None) -> None:
    with _noticing(session):
        if file:
            file.claim_room()
        upload.set_test_file(file)
        _follow_link(session, upload)


def rename(session: Session, upload: Upload, column: str, title: str) -> None:
    with _noticing(session):
        upload.rename(column, title)


def train(session: Session, upload: Upload) -> None:
    """A new file starts from the defaults, on the model in use. The same file keeps every setting."""
    assert upload.experiment
    dataset, now = upload.experiment.dataset, session.board.experiment
    changes = {"dataset": dataset, "task": upload.experiment.get("task"), "test": usual_test_share(dataset)}
    is_same = not now.is_built_in and (
        now.dataset.name == dataset.name or now.dataset.digest in upload.digests
    )
    with _noticing(session):
        session.keep_data([dataset])
        if is_same and not session.awaited:
            session.change(
                changes | ({"test": now["test"]} if "test" in now and not dataset.held_out else {})
            )
        else:
            model = {"model": choices(now).get("model")}
            session.update(session.board.with_runs(inherit(model, changes), session.board.pins))
        upload.digests.add(dataset.digest)
        in_use = {each.digest for each in session.board.own_data}
        session.uploads = [each for each in session.uploads if each.digests & in_use]
        session.close_upload()


def _open_experiment(session: Session, file: File) -> None:
    """If a link is waiting for this data, the link's settings are the newer ones."""
    board, link = experiment_file.read(file.content), session.awaited or {}
    file.claim_room(sum(dataset.X.size for dataset in board.own_data))
    session.keep_data(board.own_data)
    session.saved_experiment = file
    if link.get("digest") in [dataset.digest for dataset in board.own_data]:
        session.open(link)
    elif link.get("file") == file.name and not (board.experiment.is_built_in or session.in_browser):
        from playground.workspace.upload import saved_columns

        switch_to(session, saved_columns(board.experiment, file.name))
        _follow_link(session, session.uploads[0])
    else:
        session.show(board)
    session.close_upload()


def _follow_link(session: Session, upload: Upload) -> None:
    if session.awaited:
        session.keep_data(upload.follow(session.awaited))
        session.open(session.awaited)
        session.close_upload()


@contextmanager
def _noticing(session: Session) -> Iterator[None]:
    session.upload_notice = ""
    try:
        yield
    except InputError as error:
        session.upload_notice = str(error)

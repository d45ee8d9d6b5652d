"""Writes that are all or nothing: after a full disk or Ctrl+C, what was there before is still there."""

import errno
import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from playground.errors import InputError

_DRAFT = ".playground-draft-"


def write_file(path: Path, content: bytes) -> None:
    try:
        if path.exists() and not path.is_file():  # a pipe or a device, which cannot be replaced
            path.write_bytes(content)
            return
        real = Path(os.path.realpath(path))  # a symbolic link stays one
        with _drafting(real.parent) as draft:
            (draft / real.name).write_bytes(content)
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.") from None


def write_folder(
    folder: Path, mark: str | None, files: Iterable[tuple[str, bytes]], clearing: str = ""
) -> None:
    """`files` are paths within `folder`, with their contents. Others there are kept, unless they match the
    pattern `clearing`.

    `folder` must be new or empty, or hold the file `mark`, which shows that it was written here before.
    """
    try:
        used = folder.exists() and any(not path.name.startswith(_DRAFT) for path in folder.iterdir())
        if used and not (mark and (folder / mark).exists()):
            raise InputError(f"{folder} already holds other files. Choose a new or empty folder.")
        outdated = set(folder.glob(clearing) if clearing else ())
        with _drafting(folder) as draft:
            for name, content in files:
                (draft / name).parent.mkdir(parents=True, exist_ok=True)
                (draft / name).write_bytes(content)
                outdated -= {folder / name, *(folder / name).parents}
        for path in outdated:
            (shutil.rmtree if path.is_dir() else os.remove)(path)
    except OSError as error:
        raise InputError(f"Cannot write to {folder}: {error.strerror}.") from None


@contextmanager
def _drafting(folder: Path) -> Iterator[Path]:
    """The draft lies inside `folder`, on the same disk, so moving a file into place takes no space."""
    with ExitStack() as undo_folders:
        _make_folder(folder, undo_folders)
        with TemporaryDirectory(prefix=_DRAFT, dir=folder) as scratch, ExitStack() as undo:
            draft = Path(scratch, "new")
            draft.mkdir()
            yield draft
            files = sorted(path for path in draft.rglob("*") if path.is_file())
            for number, file in enumerate(files):
                # The last move completes the write. It needs no way back, so a lone file is never absent.
                backup = None if file is files[-1] else Path(scratch, str(number))
                _move(file, folder / file.relative_to(draft), backup, undo)
            undo.pop_all()
        undo_folders.pop_all()


def _move(file: Path, target: Path, backup: Path | None, undo: ExitStack) -> None:
    with file.open("rb+") as written:
        os.fsync(written.fileno())
    _make_folder(target.parent, undo)
    if target.exists():
        if target.is_dir() or not os.access(target, os.W_OK):
            raise PermissionError(errno.EACCES, f"{target.name} may not be replaced")
        shutil.copymode(target, file)
        if backup:
            undo.callback(target.replace(backup).replace, target)
    else:
        undo.callback(target.unlink, missing_ok=True)
    file.replace(target)


def _make_folder(folder: Path, undo: ExitStack) -> None:
    if not folder.exists():
        _make_folder(folder.parent, undo)
        folder.mkdir()
        undo.callback(folder.rmdir)

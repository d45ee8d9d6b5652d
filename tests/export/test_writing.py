"""Every write is all or nothing."""

import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

from playground.basics.writing import write_file, write_folder
from playground.errors import InputError

posix = pytest.mark.skipif(os.name != "posix", reason="needs limits, modes and links")
OLD = {"mark": "old", "steps/a": "old", "mine": "kept"}
NEW = {"mark": "new", "more/c": "new", "steps/a": "new", "steps/b": "new"}


def fill(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text)


def encoded(files):
    return [(name, text.encode()) for name, text in files.items()]


def contents(folder):
    return {
        path.relative_to(folder).as_posix(): path.is_dir() or path.read_text() for path in folder.rglob("*")
    }


@posix
@pytest.mark.parametrize("flags", ["-o a.html --force", "--lessons ."])
def test_a_full_disk_leaves_the_earlier_export(flags, tmp_path):
    earlier = {"a.html": "good", "course.js": "good"}
    fill(tmp_path, earlier)
    code = (
        "import resource, playground.cli; resource.setrlimit(resource.RLIMIT_FSIZE, (9999, 9999));"
        f"exit(playground.cli.main({['export', *flags.split()]}))"
    )
    root = {"PYTHONPATH": str(Path(__file__).parents[2])}
    done = subprocess.run(
        [sys.executable, "-Bc", code], cwd=tmp_path, env=os.environ | root, capture_output=True, text=True
    )
    assert done.returncode == 2 and done.stderr.startswith("playground: Cannot write")
    assert contents(tmp_path) == earlier


def test_a_folder_keeps_the_files_that_were_added_to_it(tmp_path):
    fill(tmp_path, OLD)
    write_folder(tmp_path, "mark", encoded(NEW))
    assert contents(tmp_path) == OLD | NEW | {"steps": True, "more": True}


@pytest.mark.parametrize(("pattern", "gone"), [("steps/*", {"steps/z"}), ("*s", {"pins", "pins/a"})])
def test_only_outdated_files_and_folders_of_the_pattern_are_cleared(pattern, gone, tmp_path):
    fill(tmp_path, OLD | {"steps/z": "old", "pins/a": "old"})
    before = contents(tmp_path)
    write_folder(tmp_path, "mark", encoded(NEW), clearing=pattern)
    assert before.keys() - contents(tmp_path).keys() == gone


@pytest.mark.parametrize("failing", range(6))
def test_a_failure_at_any_move_is_undone(failing, tmp_path, monkeypatch):
    fill(tmp_path, OLD)
    before, moves, replace = contents(tmp_path), iter(range(99)), Path.replace

    def fail_once(path, target):
        if next(moves) == failing:
            raise OSError(errno.EIO, "Broken")
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", fail_once)
    with pytest.raises(InputError, match="Broken"):
        write_folder(tmp_path, "mark", encoded(NEW), clearing="mine")
    assert contents(tmp_path) == before


def test_an_interrupted_new_folder_is_not_left_behind(tmp_path):
    def interrupted():
        yield from encoded(NEW)
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        write_folder(tmp_path / "a" / "b", "mark", interrupted())
    assert not contents(tmp_path)


@posix
def test_a_replaced_file_keeps_its_mode_and_its_links(tmp_path):
    (tmp_path / "real").touch(0o600)
    (tmp_path / "link").symlink_to("real")
    write_file(tmp_path / "link", b"new")
    assert contents(tmp_path) == {"real": "new", "link": "new"}
    assert (tmp_path / "real").stat().st_mode & 0o777 == 0o600

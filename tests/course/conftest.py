"""A copy of the example course, to edit as a teacher does."""

import pytest

from playground.cli import main


@pytest.fixture
def folder(tmp_path, capsys):
    assert main(["new", str(tmp_path / "course")]) == 0
    capsys.readouterr()
    return tmp_path / "course"


@pytest.fixture
def edit(folder):
    """Replaces text in a file, and gives the number of the line where the new text starts."""

    def replace(name, old, new):
        text = (folder / name).read_text(encoding="utf-8")
        (folder / name).write_text(text.replace(old, new, 1), encoding="utf-8")
        return text[: text.index(old)].count("\n") + 1

    return replace

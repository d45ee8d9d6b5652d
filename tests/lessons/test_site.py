"""Writing the static site. tests/browser/test_course_site.py opens it."""

import pytest

from playground.errors import InputError
from playground.lessons import site


def test_a_folder_of_other_files_is_left_alone(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(InputError, match="already holds other files"):
        site.write(tmp_path)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_a_file_in_the_folders_place_is_named(tmp_path):
    (tmp_path / "notes").write_text("mine")
    with pytest.raises(InputError, match=r"Cannot write to .*notes"):
        site.write(tmp_path / "notes")

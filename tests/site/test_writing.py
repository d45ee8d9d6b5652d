"""The site's files. tests/browser/test_site.py opens them."""

import gzip
import shutil

import numpy as np
import pytest

from playground.cli import main
from playground.lessons import LESSONS
from playground.lessons import site as lessons
from playground.lessons.place import Place
from playground.lessons.still import halved
from playground.site import writing


def test_the_whole_folder_is_at_most_12_mb_gzipped(site_folder):
    files = [path for path in site_folder.rglob("*") if path.is_file()]
    assert sum(len(gzip.compress(path.read_bytes(), 6)) for path in files) <= 12_000_000


def test_a_new_export_removes_the_last_ones_files_and_no_others(site_folder, tmp_path, monkeypatch):
    folder = shutil.copytree(site_folder, tmp_path / "site")
    (folder / "static/mine").mkdir()
    (folder / "CNAME").touch()
    before = (folder / writing.MARK).read_text()
    monkeypatch.setattr(lessons, "steps", lambda **_: [("all-1.js", "")])
    writing.write(folder)
    assert not list(folder.rglob("line-1.js"))
    assert (folder / writing.MARK).read_text() != before
    assert (folder / "static/mine").exists()
    assert (folder / "CNAME").exists()


def test_a_folder_of_other_files_is_left_alone(tmp_path, capsys):
    (tmp_path / "index.html").write_text("mine")
    assert main(["export", "--site", str(tmp_path)]) == 2
    assert "already holds other files" in capsys.readouterr().err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


@pytest.mark.parametrize(("lesson", "step"), [("network", 1), ("losses", 4)])
def test_a_scene_with_half_its_frames_keeps_each_with_its_label(lesson, step):
    whole = Place(LESSONS[lesson], step).exhibit().scene
    half = halved(whole)
    kept = [list(whole.timeline.labels).index(label) for label in half.timeline.labels]
    assert (kept[:3], kept[-1]) == ([0, 2, 4], len(whole.timeline.labels) - 1)
    [all_scores], [some] = (
        [x.scores for x in s.panels[0].layers if hasattr(x, "scores")] for s in (whole, half)
    )
    np.testing.assert_array_equal(some, all_scores[kept])

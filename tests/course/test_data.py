"""A course's tables: as datasets, in exports, and what of them becomes public."""

import json
import subprocess
import sys

import numpy as np
import pytest

import playground
from playground import Experiment, tables
from playground.board import Board
from playground.cli import main
from playground.course import published
from playground.course.folder import opened
from playground.export import experiment_file, script
from playground.report import summary
from playground.workspace import homework, screen
from playground.workspace.thumbnails import thumbnail
from tests.servers import ROOT
from tests.workspace.using import on_page, use, visitor

FEATURES = ["hours of study", "hours of sleep"]
WITHOUT_PANDAS = """
import sys; sys.modules.update(pandas=None, yaml=None, markdown_it=None)
import pathlib, playground
from playground.course import published
published.install(pathlib.Path(sys.argv[1]))
run = playground.run(dataset="exam")
print(run.experiment.dataset.digest, run.test.loss)
"""


@pytest.mark.parametrize(
    "settings", [{}, {"optimizer": "gd", "seed": 3}, {"model": "network", "steps": 30}, {"model": "gaussian"}]
)
def test_a_table_gives_the_results_of_the_file_itself(folder, settings):
    table = tables.load(folder / "exam.csv", target="result", features=FEATURES)
    expected = playground.run(dataset=table, test=0.3, **settings)
    with opened(folder):
        run = playground.run(dataset="exam", **settings)
        assert (len(run.split.test), run.train.loss, run.test.loss) == (
            60,
            expected.train.loss,
            expected.test.loss,
        )


def test_its_reading_and_its_own_test_file(folder, edit):
    (folder / "a.txt").write_text(
        "1,5;rot;ja\n2,5;blau;nein\n0,5;rot;ja\n3,5;blau;nein\n9;grün;egal", "cp1252"
    )
    (folder / "b.txt").write_text("1,25;rot;ja\n4;blau;nein")
    reading = "header: no, decimal: comma, rename: {1: size}, classes: [ja, nein], test_file: b.txt"
    edit("course.md", "data:", f"data:\n  colours: {{file: a.txt, target: 3, {reading}}}")
    with opened(folder):
        experiment = Experiment({"dataset": "colours"})
        assert experiment.dataset.features[0] == "size"
        assert experiment.dataset.X[:, 0].tolist() == [1.5, 2.5, 0.5, 3.5, 1.25, 4]
        assert (len(experiment.split.train), len(experiment.split.test)) == (4, 2)
        assert "<svg" in thumbnail("colours")


def test_links_homework_and_every_view_need_no_upload(folder):
    with opened(folder):
        session = use(visitor(), "shelf-0", "exam")
        assert on_page(session)["shelf-0"]["label"] == "This course's data"
        assert homework.offer(session)["caution"] == ""
        student = visitor(f"{session.link}&steps=5")
        for view in student.board.views:
            screen.refresh(use(student, "view", view))
            assert student.payload, student.refusal
        assert student.board.experiment.dataset.name == "exam.csv"


def test_exported_files_work_without_the_course(folder):
    with opened(folder):
        run = playground.run(dataset="exam", degree=2)
        saved = experiment_file.write(Board(run.experiment, [Experiment({"dataset": "exam"})]))
        program, loss = script.write(run.experiment), run.test.loss
    board = experiment_file.read(saved)
    assert (playground.Run(board.experiment).test.loss, len(board.pins)) == (loss, 1)
    exec(program, scope := {})
    assert summary(scope["run"]) == summary(playground.Run(board.experiment))


def test_the_sites_python_gets_the_same_table_without_the_reader(folder, tmp_path):
    with opened(folder):
        run = playground.run(dataset="exam")
        expected = [run.experiment.dataset.digest, str(run.test.loss)]
        (tmp_path / published.FILE).write_bytes(published.files()[published.FILE])
    command = [sys.executable, "-c", WITHOUT_PANDAS, tmp_path]
    assert subprocess.check_output(command, cwd=ROOT, text=True).split() == expected


def test_columns_and_rows_that_were_left_out_are_not_published(folder, edit):
    rows = [f"Secret{i},{i},{'ab'[i % 2]},{'pq'[i % 3 > 0]}" for i in range(30)]
    rows += ["Secret,77777,SecretTown,p", "Secret,,SecretCity,q", "Secret,5,SecretVillage,SecretClass"]
    (folder / "people.csv").write_text("\n".join(["SecretName,age,town,kind", *rows]))
    entry = "{file: people.csv, features: [age, town], keep_rows: age < 100, classes: [p, q]}"
    edit("course.md", "data:", f"data:\n  people: {entry}")
    with opened(folder) as notes:
        public = published.files()[published.FILE].decode()
    assert notes
    assert ("Secret" in public, "77777" in public) == (False, False)
    assert np.array(json.loads(public)[0]["table"]["features"][0]["values"].split(), int).tolist() == [
        *range(30)
    ]


def test_publishing_names_the_data_and_withdraws_what_was_taken_out(folder, edit, capsys):
    edit("course.md", "- line\n- sigmoid\n- boundary", "- line")
    edit("course.md", "data:", "data:\n  unused: {file: exam.csv}")
    command = ["export", "--lessons", str(out := folder.parent / "out"), "--course", str(folder)]
    assert main(command) == 0
    said = capsys.readouterr().out
    assert (
        "exam.csv: 200 rows (training and test) of the columns hours of study, hours of sleep, result" in said
    )
    assert "unused" not in said
    assert len([*out.rglob("exam*")]) == 2
    edit("course.md", "- exam.md", "- sigmoid")
    assert main(command) == 0
    assert "No data file of the course is made public" in capsys.readouterr().out
    assert [*out.rglob("exam*")] == []

"""The lab notebooks are run by a real kernel, and the docs' examples by Python."""

import re
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

from playground.cli import main
from playground.exercises import EXERCISES

WIDGET = "application/vnd.jupyter.widget-view+json"
ROOT = Path(__file__).parents[2]


@pytest.fixture
def labs(tmp_path):
    assert not main(["export", "--labs", str(tmp_path)])
    return tmp_path


def run_all(folder, monkeypatch):
    """The outputs of the three notebooks. One kernel runs them, and forgets each before the next."""
    whole = nbformat.v4.new_notebook()
    for number in (1, 2, 3):
        notebook = nbformat.read(folder / f"lab-{number}.ipynb", as_version=4)
        nbformat.validate(notebook)
        whole.cells += [*notebook.cells, nbformat.v4.new_code_cell("%reset -f")]
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    NotebookClient(whole, kernel_name="python3").execute()
    checks, shows = (
        [cell.outputs for cell in whole.cells if cell.cell_type == "code" and call in cell.source]
        for call in ("playground.check(", "playground.show(")
    )
    assert len(checks) == len(shows) == len(EXERCISES)
    return checks, shows


def test_the_solutions_pass_and_show_their_runs(labs, monkeypatch):
    checks, shows = run_all(labs / "solutions", monkeypatch)
    assert all(output.data["text/plain"].startswith("Passed.") for (output,) in checks)
    assert all("image/png" in still.data and WIDGET in widget.data for still, widget in shows)


def test_an_untouched_lab_runs_to_its_end_and_says_what_is_left(labs, monkeypatch):
    checks, shows = run_all(labs, monkeypatch)
    assert all("is still `...`" in output.data["text/plain"] for (output,) in checks)
    for (error,) in shows:
        assert "is still `...`" in error.traceback[0] and len(error.traceback) == 3


def test_work_in_a_notebook_is_not_replaced_unasked(labs, capsys):
    again = ["export", "--labs", str(labs)]
    assert not main(again)
    (labs / "lab-2.ipynb").write_text("my work")
    assert main(again) and "lab-2.ipynb may hold someone's work" in capsys.readouterr().err
    assert (labs / "lab-2.ipynb").read_text() == "my work"
    assert not main([*again, "--force"]) and "def gradient" in (labs / "lab-2.ipynb").read_text()


@pytest.mark.parametrize("more", [["--dataset", "xor"], ["-o", "run.png"], ["--lessons", "course"]])
def test_labs_take_nothing_else(more, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main(["export", "--labs", "labs", *more]) and not list(tmp_path.iterdir())


def test_the_docs_examples_run_and_list_every_exercise(capsys):
    page, names = (ROOT / "docs/own-code.md").read_text(encoding="utf-8"), {}
    for example in re.findall(r"```python\n(.*?)```", page, re.DOTALL):
        exec(example, names)
    assert re.search(r"print\(verdict\)  # (.*) \.\.\.", page)[1] in capsys.readouterr().out
    assert all(f"`{name}`" in page for name in EXERCISES)

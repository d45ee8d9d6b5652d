"""Everything outside ui/ works without the packages that only some hosts have."""

import subprocess
import sys

from tests.servers import ROOT

EVERYTHING = """
import importlib, pathlib
for path in pathlib.Path("playground").rglob("*.py"):
    if path.parts[1] not in ("ui", "notebook") and path.stem != "__main__":
        importlib.import_module(".".join(path.with_suffix("").parts).removesuffix(".__init__"))

from playground.export.formats import FORMATS, Order
from tests.workspace.using import table, use, with_file
session = use(with_file(table()), "slider-steps", "2")
for kind in FORMATS.values():
    assert kind.make(Order(session.board))
"""
A_VISIT = """
from playground import Dataset, Experiment
from playground.board import Board
from playground.export import experiment_file
from playground.workspace import homework, screen, thumbnails
from tests.workspace.using import send, use, visitor

session = visitor("steps=2&view=sweep&seeds=1")
for view in session.board.views:
    screen.refresh(use(session, "view", view))
    assert session.payload, session.refusal
assert screen.refresh(use(session, "dataset", "drawn"))
assert all(map(thumbnails.thumbnail, thumbnails.tiles()))
saved = experiment_file.write(Board(Experiment({"dataset": Dataset([1, 2, 3, 4], [0, 1, 0, 1])})))
screen.refresh(send(session, "file", name="run.json", text=saved.decode()))
assert session.board.own_data and session.payload
"""


def run_without(packages, program):
    blocked = f"import sys; sys.modules.update(dict.fromkeys({packages!r}))\n"
    done = subprocess.run([sys.executable, "-c", blocked + program], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_all_but_the_page_works_without_streamlit():
    run_without(["streamlit", "starlette"], EVERYTHING)


def test_a_visit_needs_neither_pandas_nor_pillow():
    run_without(["streamlit", "starlette", "pandas", "PIL", "plotly", "psutil"], A_VISIT)

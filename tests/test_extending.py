"""The architecture page's examples, each added to a copy of the package as one file and one registry line."""

import re
import shutil
import subprocess
import sys

from tests.servers import ROOT

EXAMPLE = r"Write `(\w+)/(\w+)\.py`, and add `(\S+)` to .*?```python\n(.*?)```"
USE_THEM = """
from playground import Experiment, Run
from playground.board import Board
from playground.export.formats import FORMATS, Order
from playground.workspace.thumbnails import tiles

experiment = Experiment({"dataset": "stripes", "model": "squared-hinge", "optimizer": "sign", "degree": 3})
assert Run(experiment).test.accuracy > 0.7, Run(experiment).test
assert "stripes" in tiles()
for view in set(Board(experiment).views) - {"sweep"}:
    assert FORMATS["html"].make(Order(Board(experiment, view=view)))
"""


def test_the_examples_work_everywhere(tmp_path):
    package = shutil.copytree(ROOT / "playground", tmp_path / "playground")
    examples = re.findall(EXAMPLE, (ROOT / "docs/architecture.md").read_text(encoding="utf-8"), re.DOTALL)
    assert len(examples) == 3
    for folder, module, entry, source in examples:
        (package / folder / f"{module}.py").write_text(source, encoding="utf-8")
        registry = package / folder / "__init__.py"
        text = re.sub(rf"\w+\.{entry.split('.')[1]},", rf"\g<0> {entry},", registry.read_text(), count=1)
        registry.write_text(f"from playground.{folder} import {module}\n{text}")
    done = subprocess.run([sys.executable, "-c", USE_THEM], cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr

"""The suite's own rule."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.servers import ROOT


@pytest.mark.parametrize(("ci", "ending"), [("", "2 skipped"), ("true", "1 failed, 1 error")])
def test_nothing_may_skip_in_ci(tmp_path, ci, ending):
    shutil.copy(ROOT / "tests/conftest.py", tmp_path)
    (tmp_path / "test_one.py").write_text("import pytest\ndef test(): pytest.skip()")
    (tmp_path / "test_file.py").write_text("import pytest\npytest.importorskip('not_installed')")
    command = [sys.executable, "-m", "pytest", "-q", "--continue-on-collection-errors"]
    env = os.environ | {"CI": ci, "PYTHONPATH": str(ROOT)}
    done = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)
    assert done.stdout.splitlines()[-1].startswith(ending)

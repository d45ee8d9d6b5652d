"""The command under a shell: closed pipes, full devices, and arguments that are not valid text."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from playground.cli import main
from playground.experiments import catalogue
from playground.export.formats import FORMATS

linux = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full, or names of any bytes")
TABLE = "x,z,y\n1,5,a\n2,3,b\n3,4,a\n4,9,b\n5,1,b\n6,2,a\n"
NOT_TEXT = "caf\udce9"


def launch(arguments, output, folder):
    environment = os.environ | {"PYTHONPATH": str(Path(__file__).parents[2]), "PYTHONUNBUFFERED": ""}
    command = [sys.executable, "-m", "playground", *arguments.split()]
    done = subprocess.run(command, stdout=output, stderr=subprocess.PIPE, cwd=folder, env=environment)
    return done.returncode, done.stderr.decode()


@pytest.mark.parametrize("arguments", ["fit", "export -o p.py", "--help"])
def test_a_closed_pipe_is_no_error(arguments, tmp_path):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer) as pipe:
        assert launch(arguments, pipe, tmp_path) == (0, "")
    assert (tmp_path / "p.py").exists() == ("p.py" in arguments)


@linux
@pytest.mark.parametrize("arguments", ["fit", "fit --help", "export --kind script -o /dev/full"])
def test_a_full_device_is_named(arguments, tmp_path):
    with Path("/dev/full").open("w") as full:
        status, errors = launch(arguments, full, tmp_path)
    assert status == 2 and errors.startswith("playground: Cannot write") and errors.count("\n") == 1


@linux
@pytest.mark.parametrize("kind", FORMATS)
def test_a_file_name_that_is_not_text(command, kind):
    name = f"{NOT_TEXT}.csv"
    Path(name).write_text(TABLE)
    assert "on caf?.csv" in command("fit", name)
    command("export", name, "--test-file", name, "--steps", 1, "--kind", kind, "-o", NOT_TEXT)
    assert Path(NOT_TEXT).stat().st_size


@pytest.mark.parametrize(
    "arguments",
    [
        "fit {}",
        "fit {}.json",
        "export -o {}.py",
        "export --lessons {}",
        "export -o data.csv {}",
        "fit t.csv --test-file {}",
    ],
)
def test_a_file_name_that_is_too_long(command, arguments):
    Path("t.csv").write_text(TABLE)
    assert "long" in command(*arguments.format("n" * 300).split(), fails=True)


@pytest.mark.parametrize("name", ["", "fit", "export"])
def test_help(name, capsys):
    assert main([*name.split(), "-h"]) == 0
    flags = [f"--{setting.replace('_', '-')} " for setting in catalogue.SETTINGS] if name else ["--port"]
    assert all(map(capsys.readouterr().out.__contains__, flags))

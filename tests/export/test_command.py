import json
import subprocess
import sys
from pathlib import Path

import pytest

from playground import links
from playground.export import experiment_file

TABLE = "x,z,y\n1,5,a\n2,3,b\n3,4,a\n4,9,b\n5,1,b\n6,2,a\n"


def opened(name):
    return experiment_file.read(Path(name).read_bytes())


@pytest.mark.parametrize(
    ("arguments", "start"),
    [
        ("a.html", b"<!doctype html>"),
        ("a.GIF", b"GIF89a"),
        ("a.png --frame 1 --dark", b"\x89PNG"),
        ("data.csv", b"\xef\xbb\xbfx1,x2,class\r\n"),
        ("my_history.csv", b"\xef\xbb\xbfstep,"),
        ("a.csv --kind predictions", b"\xef\xbb\xbfx1,x2,class,set,predicted,P(A),P(B)"),
        ("a.py", b'"""Repeats'),
        ("a.json", b'{\n  "format"'),
    ],
)
def test_the_kind_comes_from_the_name_or_the_flag(command, arguments, start):
    name = arguments.split()[0]
    assert name in command("export", "--steps", 2, "-o", *arguments.split())
    assert Path(name).read_bytes().startswith(start)


def test_an_experiment_file_opens_again_and_flags_override_it(command):
    Path("t.csv").write_text(TABLE)
    link = "view=compare&clock=passes&pin1=model%3Dsvm"
    command("export", "t.csv", "--link", link, "--l2", 0.5, "-o", "a.json")
    assert command("fit", "a.json", "--json") == command("fit", "t.csv", "--l2", 0.5, "--json")
    command("export", "a.json", "--model", "gaussian", "-o", "b.json")
    before, after = opened("a.json"), opened("b.json")
    assert after.experiment["model"] == "gaussian" and after.experiment.dataset.digest in before.query
    assert (after.pins, after.options["clock"]) == (before.pins, "passes") and before.pins[0]["l2"] == 0.5
    command("export", "a.json", "--view", "judge", "-o", "b.json", "--force")
    assert opened("b.json").view.name == "judge"


def test_a_link_to_a_file_needs_that_file(command):
    Path("t.csv").write_text(TABLE)
    Path("other.csv").write_text(TABLE.replace("9", "8"))
    output = command("fit", "t.csv", "--model", "svm", "--json")
    link = json.loads(output)["link"]
    assert command("fit", "t.csv", "--link", f"http://localhost:8501/?{link}", "--json") == output
    assert "needs the file 't.csv'" in command("fit", "--link", link, fails=True)
    assert "not the data" in command("fit", "other.csv", "--link", link, fails=True)
    assert "SVM" in command("fit", "other.csv", "--target", "y", "--link", link)


def test_a_flag_changes_one_setting_of_a_link(command):
    link = json.loads(command("fit", "--lr", 0.3, "--json"))["link"]
    changed = json.loads(command("fit", "--link", link, "--degree", 2, "--json"))["link"]
    assert links.decode(changed) == links.decode(link) | {"degree": "2"}


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("fit --link degre=2", "Did you mean degree?"),
        ("fit --link v=1&lr=fast", "lr must be"),
        ("fit --link v=2", "Upgrade"),
        ("fit --link view=tran", "view must be"),
        ("fit --link pin1=model%3Dsvn", "model must be"),
        ("fit missing.json", "cannot be read"),
        ("fit a.json --target y", "--target applies only"),
        ("export -o a.png --link v=1&model=gaussian --view step", "can't be shown"),
        ("export -o a.pdf", "give --kind"),
        ("export -o a.csv --kind weights", "--kind must be one of"),
        ("export -o test-data.csv", "no test file"),
        ("export -o a.gif --frame 1", "only to a PNG"),
        ("export -o a.html --dark", "--dark applies only"),
        ("export -o nowhere/a.png", "no folder"),
        ("export -o . --kind script", "Cannot write"),
        ("export --lessons site --model svm", "takes no FILE or settings"),
    ],
)
def test_a_fault_is_named_and_nothing_is_written(command, arguments, words):
    assert words in command(*arguments.split(), fails=True)
    assert not list(Path().iterdir())


def test_files_are_not_replaced_by_accident(command):
    Path("data.csv").write_text(TABLE)
    assert "input" in command("export", "data.csv", "-o", Path("data.csv").resolve(), "--force", fails=True)
    assert "--force" in command("export", "-o", "data.csv", fails=True)
    assert Path("data.csv").read_text() == TABLE


@pytest.mark.parametrize(
    ("arguments", "unused"),
    [(["fit"], {"PIL", "pandas", "playground.board"}), (["export", "-o", "a.png"], {"streamlit", "pandas"})],
)
def test_commands_import_only_what_they_need(arguments, unused, tmp_path):
    code = f"import sys, playground.cli; playground.cli.main({arguments}); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, text=True).split()
    assert "numpy" in loaded and not unused & set(loaded)

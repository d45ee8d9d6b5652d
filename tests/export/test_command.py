import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from playground.export import experiment_file
from playground.settings import links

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


def test_a_link_may_pin_a_run_on_other_columns_of_the_file(command):
    Path("t.csv").write_text(TABLE)
    main, pin = (json.loads(command("fit", "t.csv", "--features", name, "--json"))["link"] for name in "xz")
    pinned = links.encode({"digest": links.decode(pin)["digest"]})
    link = main + "&" + links.encode({"reading": "features=1", "pin1": pinned, "reading1": "features=2"})
    command("export", "t.csv", "--link", link, "-o", "a.json")
    assert [run.dataset.features for run in opened("a.json").rivals] == [("z",), ("x",)]


def test_homework_is_a_run_and_a_lesson_is_not(command):
    homework = "v=1&dataset=xor&title=Week+1&question=Why%3F&controls=lr"
    assert command("fit", "--link", f"http://localhost/?{homework}") == command("fit", "--dataset", "xor")
    assert "link to a lesson" in command("fit", "--link", "lesson=xor&step=2", fails=True)


def test_a_numeric_class_that_only_the_test_file_has_is_left_out(command):
    Path("t.csv").write_text(TABLE.replace("a", "0").replace("b", "1"))
    Path("test.csv").write_text("x,z,y\n1,2,0\n3,3,2\n4,4,1\n")
    found = json.loads(command("fit", "t.csv", "--test-file", "test.csv", "--json"))
    assert (found["classes"], found["test"]["rows"]) == (["0", "1"], 2)
    assert "1 test row of a class that never occurs in training was left out: '2'" in str(found["notes"])
    assert "left out" in command("fit", "t.csv", "--test-file", "test.csv", "--link", found["link"])
    for name in ("a.png", "predictions.csv", "a.json"):
        command("export", "t.csv", "--test-file", "test.csv", "-o", name)
    assert opened("a.json").experiment.split.classes == ("0", "1")


@pytest.mark.parametrize("flags", ["--l2 0.1", "--model gaussian", "--model naive-bayes --smoothing 1"])
def test_a_level_that_only_the_test_file_has_changes_no_fit(command, flags):
    Path("t.csv").write_text("x,c,y\n1,p,a\n2,q,b\n3,q,a\n4,p,b\n5,q,b\n6,p,a\n7,q,b\n")
    Path("test.csv").write_text("x,c,y\n1,new,a\n2,q,b\n")
    fit = ["fit", "t.csv", "--json", "--predict", "2,p", *flags.split()]
    alone, tested = json.loads(command(*fit)), json.loads(command(*fit, "--test-file", "test.csv"))
    assert tested["predictions"][0]["probabilities"] == pytest.approx(
        alone["predictions"][0]["probabilities"]
    )
    assert any("only the test rows have 'new'" in note for note in tested["notes"])


def test_a_decimal_comma_in_a_row_to_predict_is_explained(command):
    assert "a point for decimals" in command("fit", "--predict", "1,5,2,5", fails=True)


def test_a_terminal_that_lacks_a_character_gets_its_code(tmp_path):
    (tmp_path / "t.csv").write_text(TABLE.replace("a", "红色"), encoding="utf-8-sig")
    fit = [sys.executable, "-m", "playground", "fit", tmp_path / "t.csv"]
    assert rb"\u7ea2" in subprocess.check_output(fit, env=os.environ | {"PYTHONIOENCODING": "cp1252"})

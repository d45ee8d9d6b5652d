"""`playground grade`."""

import csv
import json

import pytest

from playground.cli import main
from playground.lessons.lesson import Challenge, Practice
from playground.lessons.place import every_stop
from playground.lessons.web.marks import key_of
from playground.settings import links

QUESTION, CHALLENGE = "exam: Too much of a good thing", "exam: Nine out of ten"
RERUN = f"{CHALLENGE} (rerun)"


@pytest.fixture
def hand_in(tmp_path):
    def write(file, **parts):
        empty = {"name": file, "guesses": {}, "challenges": {}, "exercises": {}}
        (path := tmp_path / "in" / f"{file}.json").parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps({"format": "playground-progress", "version": 1} | empty | parts))
        return path

    return write


@pytest.fixture
def grade(tmp_path, folder):
    def rows(*flags, course=("--course", str(folder))):
        out = tmp_path / "class.csv"
        assert main(["grade", str(tmp_path / "in"), "-o", str(out), "--force", *course, *flags]) == 0
        return list(csv.DictReader(out.read_text("utf-8-sig").splitlines()))

    return rows


@pytest.mark.parametrize(
    ("settings", "outcome"),
    [
        ("degree=2&l2=0.1", "solved"),
        ("degree=1&l2=0.1", "not solved"),
        ("", "not solved"),
        ("degree=2&l2=0.1&seed=5", "settings not offered"),
        ("degree=9&l2=0.1", "settings not offered"),
        ("lesson=line&step=4&w=2.75&b=-200", "settings not offered"),
    ],
)
def test_a_challenge_is_rerun_and_never_believed(hand_in, grade, settings, outcome):
    hand_in("a", challenges={CHALLENGE: settings})
    [row] = grade()
    assert (row[RERUN], row["challenges solved of 4 (rerun)"]) == (outcome, str(int(outcome == "solved")))


def test_each_of_our_challenges_can_be_graded(hand_in, grade):
    challenges = {key_of(place): place.stop for place in every_stop() if isinstance(place.stop, Challenge)}
    hand_in(
        "a", challenges={key: links.encode(each.start | each.solution) for key, each in challenges.items()}
    )
    [row] = grade(course=())
    assert {key: row[f"{key} (rerun)"] for key in challenges} == dict.fromkeys(challenges, "solved")


def test_no_two_pages_share_a_mark():
    keys = [key_of(place) for place in every_stop()]
    assert len(set(keys)) == len(keys)
    assert any(isinstance(place.stop, Practice) for place in every_stop())


def test_wrong_guesses_are_counted_and_marks_say_how_they_are_known(hand_in, grade, capsys):
    for name, guess in zip("dcbae", ["Rise", "Fall", "Stay about the same", "Fall", "Reworded"], strict=True):
        hand_in(name, guesses={QUESTION: guess})
    rows = grade()
    assert [row[f"{QUESTION} (self-reported)"] for row in rows] == ["wrong", "wrong", "wrong", "right", ""]
    assert [row["guesses right (self-reported)"] for row in rows] == list("00010")
    assert "1 mark from outside" in rows[-1]["notes"]
    assert {name for name in rows[0] if not name.endswith(("(rerun)", "(self-reported)"))} == {
        "file",
        "notes",
    }
    assert (
        "3 of 4  Too much of a good thing (?lesson=exam&step=1). Usual wrong guess: Fall"
        in capsys.readouterr().out
    )


def test_code_is_never_run_and_names_stay_text(hand_in, grade, tmp_path):
    code = f"open({str(tmp_path / 'ran')!r}, 'w')"
    for i, name in enumerate(["=1+1", "@a", ' +b,"c"\n\x1b[2J', "李 Müller"]):
        hand_in(str(i), name=name, exercises={"sigmoid": code})
    rows = grade()
    assert [row["name (self-reported)"] for row in rows] == ['\'+b,"c" [2J', "'=1+1", "'@a", "李 Müller"]
    assert {row["exercise sigmoid (self-reported)"] for row in rows} == {"passed"}
    assert not (tmp_path / "ran").exists()


def test_a_second_file_replaces_the_first_only_if_nothing_is_lost(hand_in, grade, capsys):
    hand_in("early", name="A", guesses={QUESTION: "Fall"})
    hand_in("folder/late", name="a", guesses={QUESTION: "Fall"}, exercises={"sigmoid": ""})
    hand_in("other", name="A", guesses={QUESTION: "Rise"})
    rows = grade()
    assert [row["file"].rpartition("/")[2] for row in rows] == ["late.json", "other.json"]
    assert all("Another file has this name" in row["notes"] for row in rows)
    assert "early.json" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ({"version": 2}, "reads version 1"),
        ({"format": "other"}, "not a progress file"),
        ({"name": " "}, "no student's name"),
        ({"guesses": {"a": 1}}, "damaged"),
        ({"exercises": {"a": "x" * 1_000_000}}, "at most 1 MB"),
        (b'{"format": "playground-pro', "cut short"),
        (b"[" * 100_000, "not a progress file"),
        (b"%PDF\xff\x00", "not a progress file"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_file_is_named_and_the_others_are_graded(hand_in, grade, capsys, fault, message):
    hand_in("good")
    if isinstance(fault, bytes):
        hand_in("bad").write_bytes(fault)
    else:
        hand_in("bad", **fault)
    assert [row["name (self-reported)"] for row in grade()] == ["good"]
    said = capsys.readouterr().err
    assert ("bad.json" in said, message in said) == (True, True)


def test_what_there_was_no_time_for_is_not_called_wrong(hand_in, grade, capsys):
    hand_in("a", challenges={CHALLENGE: "degree=2&l2=0.1"})
    assert grade("--seconds", "0")[0][RERUN] == "not checked"
    assert "Raise --seconds" in capsys.readouterr().out


def test_it_replaces_no_file_unasked(hand_in, tmp_path):
    file, out = hand_in("a"), tmp_path / "class.csv"
    out.write_text("my marks")
    assert main(["grade", str(file), "-o", str(out)]) != 0
    for given in file, file.parent:
        assert main(["grade", str(given), "-o", str(file), "--force"]) != 0
    assert (out.read_text(), json.loads(file.read_text())["name"]) == ("my marks", "a")

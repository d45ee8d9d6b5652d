"""A file with no target column gets a predictions CSV."""

import csv
import json
from pathlib import Path

import pytest

from playground.settings.links import encode

TRAIN = [(i % 7 + i / 9, ("red", "blue")[i % 2], "ab"[i * i % 5 % 2]) for i in range(30)]


def save(name, *rows):
    with Path(name).open("w", newline="") as file:
        csv.writer(file).writerows(rows)


def predicted(command, *flags):
    output = command("export", "t.csv", "--predict-file", "new.csv", "-o", "out.csv", *flags)
    with Path("out.csv").open(encoding="utf-8-sig") as file:
        return list(csv.DictReader(file)), output


def chance(command, row, *flags):
    found = json.loads(command("fit", "t.csv", "--json", "--predict", row, *flags))
    return found["predictions"][0]["probabilities"]["b"]


def test_every_row_comes_back_with_a_prediction_or_a_reason(command):
    save("t.csv", ("size", "colour", "y"), *TRAIN)
    save("new.csv", ("id", "Colour", "size"), ("=7", "RED", 2.5), (8, "green", 1), (9, "blue", ""))
    (first, unknown, empty), output = predicted(command, "--rename", "size=length")
    assert (first["id"], float(first["P(b)"])) == ("'=7", pytest.approx(chance(command, "2.5,red")))
    assert (unknown["predicted"], unknown["P(b)"]) == ("", "")
    assert unknown["not predicted because"] == "'colour' is none of 'blue', 'red'"
    assert empty["not predicted because"] == "'length' is empty"
    assert "no prediction for 2 rows" in output


def test_without_headers_columns_go_by_place(command):
    save("t.csv", *((y, size, colour) for size, colour, y in TRAIN))
    save("new.csv", (2.5, "red"), (1.5, "blue"), (3, "red"))
    rows, _ = predicted(command, "--target", 1, "--features", "3,2")
    assert float(rows[0]["P(b)"]) == pytest.approx(chance(command, "2.5,red", "--target", 1))


def test_values_are_predicted_too(command):
    save("t.csv", ("x", "y"), *((x, 2.5 * x + 1) for x in range(9)))
    save("new.csv", ("x",), (10,), (20,))
    assert [float(row["predicted"]) for row in predicted(command)[0]] == pytest.approx([26, 51])


def test_faults_are_named(command):
    save("t.csv", ("size", "colour", "y"), *TRAIN)
    save("new.csv", ("size", "shade"), (1, "red"), (2, "blue"))
    export = "export", "t.csv", "--predict-file", "new.csv", "-o"
    assert "no column 'colour' in new.csv" in command(*export, "out.csv", fails=True)
    assert "only to a predictions CSV" in command(*export, "out.png", fails=True)
    assert "input" in command(*export, "new.csv", "--force", fails=True)
    assert "--predict-file" in command("fit", "t.csv", "--test-file", "new.csv", fails=True)


@pytest.mark.parametrize("saved_in", ["link", "experiment file"])
def test_saved_corrections_apply_to_the_new_rows_too(command, saved_in):
    save("t.csv", ("size", "colour", "y"), *((f"{size}%", colour, y) for size, colour, y in TRAIN))
    save("new.csv", ("size", "colour"), ("2.5%", "red"), ("4.5%", "blue"))
    flags = "--rename", "size=length", "--ignore-units", "size"
    expected, _ = predicted(command, *flags)
    if saved_in == "link":
        link = json.loads(command("fit", "t.csv", "--json", *flags))["link"]
        source = "t.csv", "--link", f"{link}&{encode({'reading': 'name1=length&ignore_units=1'})}"
    else:
        command("export", "t.csv", "-o", "run.json", *flags)
        source = ("run.json",)
    command("export", *source, "--predict-file", "new.csv", "-o", "again.csv")
    assert Path("again.csv").read_bytes() == Path("out.csv").read_bytes()
    assert float(expected[0]["P(b)"]) == pytest.approx(chance(command, "2.5,red", *flags))

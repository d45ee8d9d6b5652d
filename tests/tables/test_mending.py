"""New names, conditions on rows, a test sheet, and links that bring them all back."""

import json

import openpyxl
import pytest

from playground.cli import main
from playground.errors import InputError
from playground.tables import ReadOptions, Recipe, find_linked, load, make_dataset, read_table

PEOPLE = b"""#,age,land,a<b,member,y
1,10,Trinidad and Tobago,1,TRUE,no
2,20,Peru,2,FALSE,yes
3,,Peru,3,TRUE,no
4,40,Chad,4,FALSE,yes
5,50,Peru,5,TRUE,no
6,60,,6,FALSE,yes
"""
TABLE = read_table(PEOPLE, "t")


@pytest.mark.parametrize(
    ("condition", "rows"),
    [
        ("age >= 40", [4, 5, 6]),
        ("AGE<20.5", [1, 2]),
        ("age != 20", [1, 4, 5, 6]),
        ("land = peru, Chad and # > 3", [4, 5]),
        ("land != Peru", [1, 4]),
        ("land = Trinidad and Tobago and age == 10", [1]),
        ("a<b <= 2", [1, 2]),
        ("member = true", [1, 3, 5]),
    ],
)
def test_a_condition_keeps_rows(condition, rows):
    data = make_dataset(TABLE, "y", ["a<b"], keep_rows=condition)
    assert data.X[:, 0].tolist() == rows
    assert "left out" in data.notes[0]


def test_a_condition_splits_rows_and_a_gap_goes_to_neither_side():
    data = make_dataset(TABLE, "y", ["a<b"], train_rows="age > 30")
    assert (data.X[:, 0].tolist(), data.held_out) == ([4, 5, 6, 1, 2], 2)
    assert data.notes == ("1 row with empty cells in 'age' was left out",)


@pytest.mark.parametrize(
    ("choices", "message"),
    [
        ({"keep_rows": "age"}, "not a condition"),
        ({"keep_rows": "age <"}, "not a condition"),
        ({"keep_rows": "height < 3"}, "no column 'height'"),
        ({"keep_rows": "land < 3"}, "needs numbers"),
        ({"keep_rows": "land = Mars"}, "no value 'Mars' .* 'Chad'"),
        ({"keep_rows": "age > 99"}, "No row of t is left"),
        ({"train_rows": "# > 0"}, "No row of t can be tested. Every row has # > 0"),
        ({"train_rows": "# > 2", "test": TABLE}, "not both"),
    ],
)
def test_a_faulty_condition(choices, message):
    with pytest.raises(InputError, match=message):
        make_dataset(TABLE, "y", ["a<b"], **choices)


@pytest.mark.parametrize("title", ["Land", " ", "x" * 300])
def test_a_faulty_new_name(title):
    with pytest.raises(InputError, match="cannot be renamed"):
        read_table(PEOPLE, "t", ReadOptions(rename={"age": title}))


def test_a_link_brings_every_mend_back_and_names_no_column_of_the_file():
    def read(options):
        return read_table(PEOPLE.replace(b"50", b"old"), "t", options)

    options = ReadOptions(
        rename={"age": "years"}, words_as_gaps=["age"], keep_case=["land"], ignore_units=["#"]
    )
    recipe = Recipe(options, "y", ("age",), keep_rows="age >= 0 and # != 5", train_rows="# < 2.5")
    data = recipe.dataset(read(options))
    assert data.features == ("years",) and not any(name in data.reading for name in ("age", "land", "%23"))
    found = find_linked({"reading": data.reading, "digest": data.digest}, "reading", read, None)
    assert found.recipe == recipe


def test_the_flags(tmp_path, capsys):
    (tmp_path / "t.csv").write_bytes(PEOPLE.replace(b"50", b"old"))
    flags = [
        "--rename",
        "age=years",
        "--features",
        "years",
        "--words-as-gaps",
        "age",
        "--train-rows",
        "# < 5",
    ]
    assert main(["fit", str(tmp_path / "t.csv"), "--json", *flags]) == 0
    found = json.loads(capsys.readouterr().out)
    assert (found["features"], found["train"]["rows"], found["test"]["rows"]) == (["years"], 3, 1)


def test_the_test_file_has_its_own_sheet(tmp_path):
    for file, sheets in {"a.xlsx": {"train": 4, "test": 3}, "b.xlsx": {"later": 2}}.items():
        book = openpyxl.Workbook()
        for name, rows in sheets.items():
            sheet = book.create_sheet(name)
            for row in [["x", "y"], *([i, "ab"[i % 2]] for i in range(rows))]:
                sheet.append(row)
        book.save(tmp_path / file)
    first, second = tmp_path / "a.xlsx", tmp_path / "b.xlsx"
    assert load(first, options=ReadOptions(sheet="train", test_sheet="Test")).held_out == 3
    assert load(first, test_file=second, options=ReadOptions(sheet="train")).held_out == 2
    with pytest.raises(InputError, match=r"no sheet 'test' in b\.xlsx"):
        load(first, test_file=second, options=ReadOptions(test_sheet="test"))

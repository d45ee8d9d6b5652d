"""What cannot be read gets a message that names the cause."""

import random

import pytest

from playground.basics.limits import MOST_COLUMNS, MOST_FILE_BYTES, MOST_LEVELS, MOST_ROWS
from playground.errors import InputError
from playground.tables import ReadOptions, load, make_dataset, read_table

GOOD = "x,z,y\n1,2,a\n3,4,b\n5,6,a\n"
FAULTS = {
    "empty": ("", "empty"),
    "blank": (" \n,,\n", "empty"),
    "header only": ("x,y\n", "no rows"),
    "one column": ("x\n1\n2\n", "only one column"),
    "junk": (bytes(range(256)) * 4, "not a table"),
    "xls": (b"\xd0\xcf\x11\xe0" + bytes(100), "damaged workbook"),
    "stray word": ("Title\n\n" + GOOD + "\n7,oops,b\n", "Row 8 of t, column 'z': 'oops' is not a number"),
    "stray first": ("x,y\noops,a\n2,b\n3,a\n", "Row 2 of t, column 'x'"),
    "stray last": ("x,y\n1,a\n2,b\noops,a\n", "Row 4 of t, column 'x'"),
    "stray far down": (GOOD + "1,2,a\n" * 500 + "1,2x,a\n", "Row 505 of t, column 'z'"),
    "stray after two-line cell": ('x,y\n1,"a\nb"\n2,c\noops,c\n3,c\n', "Row 5 of t"),
    "stray without header": ("1,oops,0\n2,3,1\n4,5,0\n", "Row 1 of t, column '2'"),
    "garbled signs": (
        "x,z,y\n" + "".join(f"{'~' * (i % 2)}{i}.5,1,{'ab'[i % 2]}\n" for i in range(24)),
        "Row 3 of t, column 'x'",
    ),
    "infinity": (GOOD + "inf,1,a\n", "Row 5 of t, column 'x'"),
    "semicolon doubt": ("x;y\n1.234;0\n2.345;1\n", "could mean 1.234 or 1234. Set the decimal mark"),
    "tab doubt": ("x\ty\n1,234\t0\n2,345\t1\n", "decimal mark"),
    "long row": (GOOD + "1,2,3,a\n", "Line 5 of t has 4 cells"),
    "long first row": ("x,y\n1,2,3\n4,5\n6,7\n", "Line 2 of t has 3 cells"),
    "short aligned row": ("x z y\n1 2 0\n3 1\n4 5 1\n", "Line 3 of t has 2 cells"),
    "open quote": (GOOD + '1,2,"a\n3,4,b\n', "Line 5 .* quotation mark"),
    "two open quotes": (GOOD + '1,2,"a\n3,4,b\n5,6,"a\n', "Line 5 .* quotation mark"),
    "all gaps": ("x,z,y\n1,,a\n,2,b\n", "Every row"),
    "rows": ("1,2\n" * (MOST_ROWS + 2000), "rows; the limit"),
    "line": ("1," * 600_000, "line longer than the limit"),
    "columns": ("1," * MOST_COLUMNS + "1\n", "columns; the limit"),
    "cells": ("1," * 400 + "1\n" + "1,2\n" * 100_000, "cells .* the limit"),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_faulty_files(fault):
    content, message = FAULTS[fault]
    with pytest.raises(InputError, match=message):
        make_dataset(read_table(content.encode() if isinstance(content, str) else content, "t"))


@pytest.mark.parametrize(
    ("text", "choices", "message"),
    [
        (GOOD, {"target": "label"}, "no column 'label' in t. It has: 'x', 'z', 'y'"),
        (GOOD, {"target": "y", "features": ["x", "Y"]}, "cannot be a feature too"),
        (GOOD, {"features": []}, "at least one feature"),
        (GOOD, {"classes": ["a", "c"]}, "no class 'c' .* 'a', 'b'"),
        (GOOD, {"test": read_table(b"x,y\n1,a\n", "u")}, "no column 'z' in u"),
        (GOOD, {"test": read_table(b"x,z,y\n1,2,c\n", "u")}, "No row of u"),
        (GOOD, {"test": read_table(b"x,z,y\n1,2,a\n1,oops,a\n", "u")}, "Row 3 of u, column 'z'"),
        ("y,x,z\n" + "0,1,2\n" * 9 + "1,2\n", {"target": "y", "features": ["x"]}, "Line 11 .* fewer cells"),
        ("d,y\n2024-01-02,0\n2024-01-03,1\n", {"features": ["d"]}, "holds dates"),
        ("n,y\n" + "".join(f"n{i},0\n" for i in range(MOST_LEVELS + 1)), {"features": ["n"]}, "the limit"),
        (GOOD + "1,2," + "a" * 300, {"target": "y"}, "300 characters"),
    ],
    ids=range(11),
)
def test_faulty_choices(text, choices, message):
    with pytest.raises(InputError, match=message):
        make_dataset(read_table(text.encode(), "t"), **choices)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"separator": "::"}, "separator"),
        ({"decimal": ";"}, "decimal mark"),
        ({"encoding": "klingon"}, "encoding"),
        ({"kinds": {"x": "colour"}}, "kind of 'x'"),
        ({"kinds": {"w": "number"}}, "no column 'w'"),
    ],
)
def test_faulty_options(options, message):
    with pytest.raises(InputError, match=message):
        read_table(GOOD.encode(), "t", ReadOptions(**options))


def test_faulty_paths(tmp_path):
    with (tmp_path / "big").open("wb") as file:
        file.truncate(MOST_FILE_BYTES + 1)
    for name, message in ("big", "too large"), ("lost", "no file"), (".", "folder"):
        with pytest.raises(InputError, match=message):
            load(tmp_path / name)


def test_mangled_files_give_a_dataset_or_a_message():
    generator = random.Random(0)
    pieces = [*',,;\t\n\n\r"" |#.-%é', "1", "2.5", "NA", "TRUE", "1e999", "a", "9" * 25, ""]
    datasets = 0
    for _ in range(300):
        text = list(GOOD)
        for _ in range(generator.randint(1, 8)):
            text[generator.randrange(len(text))] = generator.choice(pieces)
        try:
            datasets += len(make_dataset(read_table("".join(text).encode(), "t")).y) > 0
        except InputError as error:
            assert str(error).endswith(".")
    assert datasets > 20

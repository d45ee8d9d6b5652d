"""Files as people save them give the clean file's result."""

import csv
import io

import numpy as np
import openpyxl
import pytest

from playground.tables import ReadOptions, make_dataset, read_table

X = [[1250.5, 3, 0.25], [980.25, -4, 1.5], [12000, 5, 0.75], [-1500.75, 2, 2], [45.5, 7, 0.125], [7, 1, 3.5]]
LABELS = ["yes", "no", "yes", "no", "yes", "no"]
HEADER = ["income", "visits", "rate", "bought"]
ROWS = [HEADER, *([*row, label] for row, label in zip(X, LABELS, strict=True))]


def write(rows=ROWS, separator=",", number=str, **dialect):
    text = io.StringIO()
    cells = [[cell if isinstance(cell, str) else number(cell) for cell in row] for row in rows]
    csv.writer(text, delimiter=separator, lineterminator="\n", **dialect).writerows(cells)
    return text.getvalue()


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()


def read(content, **options):
    return read_table(content.encode() if isinstance(content, str) else content, "t", ReadOptions(**options))


def german(number):
    return f"{number:,}".translate(str.maketrans(",.", ".,"))


CLEAN = write()
FORMS = {
    "clean": CLEAN,
    "tabs": write(separator="\t"),
    "bars": write(separator="|"),
    "semicolons": write(separator=";"),
    "decimal commas": write(separator=";", number=german),
    "quoted decimal commas": write(number=german),
    "thousands": write(number="{:,}".format),
    "spaced thousands": write(separator=";", number=lambda n: german(n).replace(".", "\u202f")),
    "swiss thousands": write(separator=";", number=lambda n: f"{n:,}".replace(",", "’")),
    "currency": write(number=lambda n: f"${n:,}" if n > 0 else f"(${-n:,})"),
    "percent": write(number=lambda n: f"{n * 100}%"),
    "exponents": write(number="{:.8E}".format),
    "typeset minus": CLEAN.replace("-", "−").encode("utf-8-sig"),
    "single spaces": write(separator=" "),
    "aligned": "\n".join("".join(f"{cell:>10}" for cell in row) for row in ROWS),
    "stray spaces": CLEAN.replace(",", " , "),
    "all quoted": write(quoting=csv.QUOTE_ALL).replace('","', '" , "'),
    "windows": CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
    "old mac": CLEAN.replace("\n", "\r"),
    "utf-16": write(separator="\t").encode("utf-16"),
    "excel hint": "sep=;\n" + write(separator=";"),
    "title": "Shop, spring\n\n" + CLEAN,
    "padded titles": "Shop,,,\nYear:,2024,,\n,,,\n" + CLEAN,
    "wide title": "one, two, three, four, five\n\n" + CLEAN,
    "comments": "# made by hand, twice, or more\n" + CLEAN.replace("\n7,", "\n# a pause\n7,"),
    "numpy header": "# " + write(separator=" "),
    "units": write([HEADER, ["(EUR)", "", "[1/day]", ""], *ROWS[1:]]),
    "footnote": CLEAN + "\nSource: the till\n",
    "totals": CLEAN + "Total,14,8.125,\n",
    "empty rows": CLEAN.replace("\n", "\n\n,,,\n"),
    "empty columns": write([["", *row[:2], "", *row[2:], ""] for row in ROWS]),
    "trailing separators": CLEAN.replace("s\n", "s,\n").replace("o\n", "o,\n"),
    "label case": CLEAN.replace("yes", " YES", 1).replace("no", "No ", 1),
    "pandas index": write([[i - 1 if i else "", *row] for i, row in enumerate(ROWS)]),
    "r row names": write([HEADER, *([i + 1, *row] for i, row in enumerate(ROWS[1:]))], " "),
    "identifier": write([[i * 7 if i else "CustomerID", *row] for i, row in enumerate(ROWS)]),
    "newlines in cells": write([[f"a,\nb {i}" if i else "remark", *row] for i, row in enumerate(ROWS)]),
    "markdown": "\n".join(f"| {' | '.join(map(str, row))} |" for row in [HEADER, ["---"] * 4, *ROWS[1:]]),
    "xlsx": workbook(data=ROWS),
    "xlsx with titles": workbook(about=[["Read me"]], data=[["Shop"], [], *([None, *row] for row in ROWS)]),
    "xlsx of text": workbook(data=[list(map(str, row)) for row in ROWS]),
}


@pytest.mark.parametrize("form", FORMS)
def test_each_form_gives_the_clean_result(form):
    data = make_dataset(read(FORMS[form]))
    assert (data.features, data.target) == (tuple(HEADER[:3]), "bought")
    assert (data.X.tolist(), data.y.tolist()) == (X, LABELS)


@pytest.mark.parametrize("separator", ",;\t ")
@pytest.mark.parametrize("title", ["", "Shop\n", "Shop\n\n"])
def test_without_a_header_the_columns_are_numbered(separator, title):
    data = make_dataset(read(title + write(ROWS[1:], separator, german if separator == ";" else str)))
    assert (data.features, data.X.tolist()) == (("1", "2", "3"), X)


@pytest.mark.parametrize(
    ("text", "names", "rows"),
    [
        ("land,2019,2020\nA,1,2\nB,3,4\n", ("land", "2019", "2020"), 2),
        ("0,1,2\n0.5,1.5,0\n2.5,3.5,1\n", ("0", "1", "2"), 2),
        ("0,1,2\n3,4,5\n6,7,9\n", ("1", "2", "3"), 3),
        ("sky,play\nsun,no\nrain,yes\nsun,yes\n", ("sky", "play"), 3),
        ("sun,no\nrain,yes\nsun,yes\nrain,no\n", ("1", "2"), 4),
        ("1,,\n1,2,3\n4,5,6\n7,8,9\n", ("1", "2", "3"), 4),
        ("NA,2,3\n4,5,6\n7,8,9\n", ("1", "2", "3"), 3),
        ("x,x,,y\n1,2,3,4\n5,6,7,8\n", ("x", "x (2)", "column 3", "y"), 2),
        ("leaf size   kind\n      1.5   red oak\n      2.5   elm\n", ("leaf size", "kind"), 2),
    ],
)
def test_headers(text, names, rows):
    table = read(text)
    assert (table.names, table.rows) == (names, rows)


@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        ("cp1252", ("Größe", "Qualität", "schön", "mäßig")),
        ("cp1252", ("durée", "catégorie", "élevé", "réduit")),
        ("gb18030", ("身高", "类别", "合格", "不合格")),
        ("utf-8", ("身高", "catégorie", "élevé", "合格")),
        ("utf-8", ("€", "class", "yes", "no")),
        ("utf-8", ("m²", "class", "café", "tea")),
        ("utf-8", ("Δt", "class", "yes", "no")),
    ],
)
def test_encodings(encoding, words):
    size, kind, *labels = words
    rows = [[size, kind], *([i + 0.5, labels[i % 2]] for i in range(12))]
    table = read(write(rows).encode(encoding))
    assert (table.names, set(table.labels(kind))) == ((size, kind), set(labels))


@pytest.mark.parametrize(("separator", "mark"), [(",", "."), (";", ","), (",", ",")])
def test_numbers_keep_every_digit(separator, mark):
    random = np.random.default_rng(0)
    numbers = random.normal(size=(300, 3)) * 10.0 ** random.integers(-30, 30, (300, 3))
    data = make_dataset(read(write(numbers.tolist(), separator, lambda n: repr(n).replace(".", mark))))
    assert np.array_equal(np.column_stack([data.X, data.y]), numbers)


def test_the_table_says_what_was_understood():
    table = read(("Shop\n" + FORMS["decimal commas"]).encode("utf-16"))
    understood = (table.separator, table.decimal, table.encoding, table.header, table.notes)
    assert understood == (";", ",", "utf_16", True, ("1 row above the table was left out",))
    assert [column.kind for column in table.columns] == ["number"] * 3 + ["category"]
    assert table.preview(1) == [("1.250,5", "3", "0,25", "yes")]
    assert table.labels(" Bought") == ("no", "yes")


def test_each_guess_can_be_corrected():
    assert read("1,2\n3,4\n", header=True).rows == 1
    assert read("a,b\nc,d\n", header=False).rows == 2
    assert read("a:b\n1:2\n", separator=":").names == ("a", "b")
    assert read("α,β\n1,2\n".encode("cp1253"), encoding="cp1253").names == ("α", "β")
    table = read(workbook(one=ROWS, two=[["a", "b"], [1, 2]]), sheet="TWO")
    assert (table.sheet, table.sheets, table.names) == ("two", ("one", "two"), ("a", "b"))


def test_a_workbooks_own_numbers_are_never_ambiguous():
    data = make_dataset(read(workbook(data=[["x", "y"], [1.234, True], ["NA", False], [2.345, False]])))
    assert (data.X.tolist(), data.y.tolist()) == ([[1.234], [2.345]], ["TRUE", "FALSE"])


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (workbook(data=[[], ["x", "y"], [1, 0], ["oops", 1], [3, 1]]), "Row 4 of t, column 'x': 'oops'"),
        (workbook(data=[]), "empty"),
        (workbook(data=ROWS)[:-50], "damaged"),
        (workbook(data=[{"A": 1}] + [[]] * 60_000 + [{"SF": 1}]), "stray cell"),
    ],
    ids=["stray word", "empty", "cut short", "far corner"],
)
def test_faulty_workbooks(content, message):
    with pytest.raises(ValueError, match=message):
        make_dataset(read(content))

"""Kinds of column, gaps, labels and the test file."""

import pytest

from playground.tables import ReadOptions, load, make_dataset, read_table


def table(*rows, **options):
    return read_table("\n".join(rows).encode(), "t", ReadOptions(**options))


@pytest.mark.parametrize(
    ("name", "cell", "kind"),
    [
        ("year", lambda i: 2000 + i, "number"),
        ("x", lambda i: i + 1, "number"),
        ("paid", lambda i: i, "number"),
        ("body mass index", lambda i: i + 18, "number"),
        ("NO", lambda i: i * i, "number"),
        ("PassengerId", lambda i: i, "identifier"),
        ("sl.no", lambda i: i, "identifier"),
        ("code", lambda i: f"A{i}", "identifier"),
        ("", lambda i: i, "index"),
        ("Unnamed: 0", lambda i: i, "index"),
        ("", lambda i: i / 4, "number"),
        ("remark", lambda i: f"seen {i} times", "free text"),
        ("colour", lambda i: ("red", "blue")[i % 2], "category"),
        ("member", lambda i: ("TRUE", "false")[i % 2], "true/false"),
        ("nothing", lambda i: "", "empty"),
        ("when", lambda i: f"2024-01-{i % 3 + 1:02}", "date"),
        ("when", lambda i: f"{i % 3 + 1}.1.2024", "date"),
        ("when", lambda i: f"1/{i % 3 + 1}/24 9:30 AM", "date"),
        ("when", lambda i: f"{i % 3 + 1}-Jan-24", "date"),
        ("when", lambda i: f'"January {i % 3 + 1}, 2024"', "date"),
        ("start_date", lambda i: 20240101 + i, "date"),
    ],
)
def test_kinds_decide_the_default_features(name, cell, kind):
    read = table(f"{name},size,y", *(f"{cell(i)},{i / 2},{i % 2}" for i in range(30)))
    assert read.columns[0].kind == kind
    data = make_dataset(read, "y")
    usable = kind in ("number", "category", "true/false")
    assert len(data.features) == 1 + usable
    assert usable or f"({kind})" in data.notes[0]


@pytest.mark.parametrize("mark", ["", " ", "NA", "n/a", "NaN", "null", "None", "?", "-", "#N/A", "#DIV/0!"])
def test_rows_with_gaps_are_left_out_and_counted(mark):
    data = make_dataset(
        table("x,z,y", f"{mark},1,a", f"2,{mark},b", "3,4,a", f"{mark},6,b", "7,8,b"), "y", ["x"]
    )
    assert data.X[:, 0].tolist() == [2, 3, 7]
    assert data.notes == ("2 rows with empty cells in 'x' were left out",)


@pytest.mark.parametrize("label", ["None", "NA", "-"])
def test_a_class_may_be_called_what_marks_a_missing_number(label):
    data = make_dataset(table("x,y", f"1,{label}", "2,Some", f"{label},Some", f"4,{label}"))
    assert data.y.tolist() == [label, "Some", label]


def test_a_rare_na_is_a_gap_where_numbers_use_it_too():
    rows = ["x,sex,y", "NA,f,0", "1,NA,1", *(f"{i},{'fm'[i % 2]},{i % 2}" for i in range(20))]
    assert make_dataset(table(*rows)).levels == ((), ("f", "m"))
    assert make_dataset(table(*rows, kinds={"SEX": "category"})).levels == ((), ("f", "m", "NA"))


def test_a_mark_first_seen_far_down_the_file_counts_too():
    rows = ["x,sex,y", *(f"{i},{'fm'[i % 2]},{i % 2}" for i in range(500)), "NA,f,0", "1,NA,1"]
    assert make_dataset(table(*rows), "y").notes == (
        "2 rows with empty cells in 'x' (1), 'sex' (1) were left out",
    )


def test_text_becomes_levels_and_truths_become_numbers():
    data = make_dataset(table("c,t,y", "red,TRUE,1", "Blue,false,2", " RED,False,3", "red ,true,4"))
    assert data.levels == (("Blue", "red"), ())
    assert data.X.tolist() == [[1, 1], [0, 0], [1, 0], [1, 1]]
    assert data.has_numeric_target
    assert data.notes == (
        "The target is 'y', the last usable column",
        "In 'c', letter case was ignored, to read 'RED' as 'red'",
    )


def test_numbers_can_be_made_categories():
    data = make_dataset(table("r,y", "10,a", "2,b", "2.0,a", "NA,b", kinds={"r": "category"}))
    assert (data.levels, data.X[:, 0].tolist()) == ((("2", "10"),), [1, 0, 0])


def test_a_mostly_empty_column_does_not_take_the_rows_with_it():
    data = make_dataset(table("x,y,remark", "1,a", "2,b,late", "3,a", "4,b"))
    assert (data.target, data.X[:, 0].tolist()) == ("y", [1, 2, 3, 4])


def test_classes_pick_rows():
    read = table("x,name,number", "1,a,1", "2,B,2", "3,c,3", ",c,3")
    assert make_dataset(read, "name", ["x"], [" A", "b"]).y.tolist() == ["a", "B"]
    assert make_dataset(read, "name", ["x"], [" A", "b"]).notes == ()
    assert make_dataset(read, "number", ["x"], ["1.0", "3"]).y.tolist() == [1, 3]


def test_a_test_file_shares_levels_and_spellings(tmp_path):
    (tmp_path / "a.csv").write_text("x,c,y\n1,red,Yes\n2,blue,No\n3,red,No\n")
    (tmp_path / "b.csv").write_text("Y;C;X\nYES;RED;4,5\nYES;RED;5\nmaybe;red;6\nno;green;7\nno;red;\n")
    data = load(tmp_path / "a.csv", target="y", test_file=tmp_path / "b.csv")
    assert (data.name, data.held_out, data.levels) == ("a.csv", 3, ((), ("blue", "red", "green")))
    assert data.X.tolist() == [[1, 1], [2, 0], [3, 1], [4.5, 1], [5, 1], [7, 2]]
    assert data.y.tolist() == ["Yes", "No", "No", "Yes", "Yes", "No"]
    assert data.notes == (
        "In 'y', letter case was ignored, to read 'YES' as 'Yes', 'no' as 'No'",
        "In 'c', letter case was ignored, to read 'RED' as 'red'",
        "1 test row with empty cells in 'x' was left out",
        "1 test row of a class that never occurs in training was left out: 'maybe'. "
        "The training rows have 'No', 'Yes'",
        "In 'c', only the test rows have 'green', so nothing is learnt of it",
    )


@pytest.mark.parametrize(
    ("rows", "options", "first"),
    [
        (("x,y", "1.234,0", "2.345,1"), {}, 1.234),
        (("x\ty", "1.234\t0", "2.345\t1"), {}, 1.234),
        (("x,y", '"1,234",0', '"2,345",1'), {}, 1234),
        (("x;y", "1,234;0", "2,5;1"), {}, 1.234),
        (("x;y", "1.234;0,5", "2.345;1"), {}, 1234),
        (("x;y", "1.234;0.5", "2.345;1"), {}, 1.234),
        (("x;y", "1,234;0", "2,345;1"), {"decimal": "comma"}, 1.234),
        (("x;y", "1,234;0", "2,345;1"), {"decimal": "."}, 1234),
    ],
)
def test_evidence_or_an_option_settles_the_decimal_mark(rows, options, first):
    assert make_dataset(table(*rows, **options)).X[0, 0] == first


def test_a_faulty_column_matters_only_when_used():
    read = table("a;b;x;y", "1,234;1;1;0", "2,345;oops;2;1", "3,456;3;3;1")
    assert make_dataset(read, "y", ["x"]).X[:, 0].tolist() == [1, 2, 3]

"""Tables as people make them are read rightly or refused, and a note names whatever was changed."""

import random
import re

import pytest

from playground.errors import InputError
from playground.tables import ReadOptions, make_dataset, read_table

ROWS = range(30)
SIZES = [i * 7 % 11 + 1 for i in ROWS]
LABELS = ["ab"[i * i % 7 % 2] for i in ROWS]


def text(header, row):
    return "\n".join(filter(None, [header, *(row(i, SIZES[i], LABELS[i]) for i in ROWS)])) + "\n"


def data(content, target=None, features=None, **options):
    return make_dataset(read_table(content.encode(), "t", ReadOptions(**options)), target, features)


CLEAN = text("x,z,y", lambda i, x, y: f"{x},{i % 4},{y}")
TOTALS = f"{sum(SIZES)},{sum(i % 4 for i in ROWS)}"
SAME_AS_CLEAN = {
    "pounds": (text("x,z,y", lambda i, x, y: f"£{x},{i % 4},{y}"), "'x', the unit .* '£1'"),
    "one currency, two ways": (
        text("x,z,y", lambda i, x, y: f"{x} {('€', 'EUR', '')[i % 3]},{i % 4},{y}"),
        "€",
    ),
    "unit": (text("x,z,y", lambda i, x, y: f"{x} kg,{i % 4}cm,{y}"), "'x', the unit .* '1 kg'"),
    "plural unit": (text("x,z,y", lambda i, x, y: f"{x} year{'s' * (x > 1)},{i % 4},{y}"), "'1 year'"),
    "row of units": (CLEAN.replace("\n", "\ncm,kg,\n", 1), "under the header .'cm', 'kg'"),
    "header again": (CLEAN.replace("\n9,", "\nX,z,y\n9,"), "2 rows repeating the header"),
    "totals as a class": (CLEAN + f"{TOTALS},All\n", "Row 32 holds totals"),
    "totals first": (CLEAN.replace("\n", f"\n{TOTALS},99\n", 1), "Row 2 holds totals"),
    "means as a class": (CLEAN + "6,1.5,Average\n", "Row 32 holds totals"),
    "comments": (
        text("x,z,y,c", lambda i, x, y: f"{x},{i % 4},{y},{'NA' if i else 'late'}"),
        "'c' .mostly empty",
    ),
    "repeated remarks": (text("x,z,y,Remarks", lambda i, x, y: f"{x},{i % 4},{y},ok {i % 2}"), "free text"),
    "no comments": (text("x,z,y,c", lambda i, x, y: f"{x},{i % 4},{y},-"), "'c' .empty"),
    "single quotes": (text("'x' 'z' 'y'", lambda i, x, y: f"{x} {i % 4} '{y}'"), ""),
    "open quotes": (
        text("note\tx\tz\ty", lambda i, x, y: f"{chr(34) * (i % 9 == 2)}seen {i}\t{x}\t{i % 4}\t{y}"),
        "'note' .free text",
    ),
}


@pytest.mark.parametrize("habit", SAME_AS_CLEAN)
def test_a_habit_gives_the_clean_data_and_a_note(habit):
    content, note = SAME_AS_CLEAN[habit]
    found = data(content)
    assert found.digest == data(CLEAN).digest
    assert re.search(note, " ".join(found.notes))


def test_a_unit_does_not_make_space_the_separator():
    assert data(text("weight,y", lambda i, x, y: f"{x} kg,{y}")).X[:, 0].tolist() == SIZES


def test_a_quoted_cell_may_still_span_lines_in_a_tsv():
    table = read_table(b'x\ty\tnote\n1\ta\t"two\nlines"\n2\tb\tok\n3\ta\tok\n', "t")
    assert table.preview(1) == [("1", "a", "two lines")]


@pytest.mark.parametrize(
    "labels",
    ["7a 7b 8a 8b 9a 9b", "1st 2nd 3rd", "2WD 4WD", "1_year 3_years 10+_years", "NA NA EU"],
)
def test_codes_stay_categories(labels):
    labels = [label.replace("_", " ") for label in labels.split()]
    found = data(text("x,c,y", lambda i, x, y: f"{x},{labels[i % len(labels)]},{y}"), features=["c"])
    assert set(found.levels[0]) == set(labels)


@pytest.mark.parametrize("units", [("{}%", "{}"), ("${}", "€{}"), ("{} kg", "{} lb"), ("{} k", "{}")])
def test_mixed_units_are_refused_until_they_are_ignored(units):
    content = text("rate,y", lambda i, x, y: f"{units[i % 5 == 1].format(x)},{y}")
    with pytest.raises(InputError, match="'rate' mixes units"):
        data(content)
    assert data(content, ignore_units=["Rate"]).X[:, 0].tolist() == SIZES


def test_a_test_file_must_keep_to_the_unit():
    train, test = (
        read_table(text("x,y", lambda i, x, y, u=u: f"{x}{u},{y}").encode(), "t") for u in ("%", "")
    )
    with pytest.raises(InputError, match="'x' mixes units: '1%', '1'"):
        make_dataset(train, test=test)


def test_stray_words_can_be_gaps():
    content = text("x,y", lambda i, x, y: f"{x if i % 10 else 'broken'},{y}")
    found = data(content, words_as_gaps=["x"])
    assert len(found.y) == 27
    assert "In 'x', words were read as empty cells: 'broken'" in found.notes


def test_a_label_with_a_stray_full_stop_is_named():
    assert "In 'y', 'a.' and 'a' were read as different labels" in data(CLEAN + "1,1,a.\n").notes


def test_letter_case():
    genes = text("gene,y", lambda i, x, y: f"{('AA', 'Aa', 'aa')[i % 3]},{y if i else y.upper()}")
    assert (data(genes).levels, set(data(genes).y)) == ((("AA", "Aa", "aa"),), {"a", "b"})
    assert "In 'y', letter case was ignored, to read 'A' as 'a'" in data(genes).notes
    assert set(data(genes, keep_case=["y"]).y) == {"A", "a", "b"}


@pytest.mark.parametrize(("first", "features"), [(lambda i: i + 1, ("2",)), (lambda i: 2000 + i, ("1", "2"))])
def test_without_a_header_a_row_counter_is_no_feature(first, features):
    assert data(text("", lambda i, x, y: f"{first(i)},{x},{y}")).features == features
    assert data(text("", lambda i, x, y: f"{first(i)},{y}")).features == ("1",)


@pytest.mark.parametrize(
    ("content", "name"),
    [
        ("% iris\n\n@RELATION t\n@attribute x numeric\n@data\n1,a\n", "ARFF"),
        ("+1 1:0.5 3:2\n-1 2:1e-3\n", "libsvm"),
        ("x\tz\ty\r\ncontinuous\tc\tno yes\r\n\t\tclass\r\n1\t2\tno\r\n", "Orange"),
        ("<table>\n<tr><td>1</td></tr></table>", "HTML"),
    ],
)
def test_another_format_is_named(content, name):
    with pytest.raises(InputError, match=name):
        data(content)


@pytest.mark.parametrize("content", ["1 12:30\n2 13:45\n", "x\ty\nc\td\nc\tm\nd\tc\n", "<5,a\n>5,b\n<5,a\n"])
def test_a_lookalike_is_still_read(content):
    assert read_table(content.encode(), "t").rows > 1


def test_test_labels_that_match_nothing_are_shown_beside_the_training_labels():
    train, test = read_table(b"x,y\n1,no\n2,yes\n", "t"), read_table(b"x,y\n1,no.\n2,yes.\n", "u")
    with pytest.raises(InputError, match=r"'no\.', 'yes\.'\. The training rows have 'no', 'yes'"):
        make_dataset(train, test=test)


def test_valid_utf8_is_never_read_as_anything_else():
    generator = random.Random(0)
    for _ in range(100):
        first, second = (
            "".join(generator.choices("£é°µдант中文αß€ł", k=generator.randint(1, 3))) for _ in "12"
        )
        rows = "".join(f"{i},{(first, second + 'x')[i % 2]}\n" for i in range(generator.randint(2, 6)))
        assert set(read_table(f"x,y\n{rows}".encode(), "t").labels("y")) == {first, second + "x"}

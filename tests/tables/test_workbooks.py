"""Workbooks of each format are read, and one that blows up ends only its own reading."""

import io
import zipfile

import openpyxl
import pandas as pd
import psutil
import pytest
import xlwt

from playground.basics import progress
from playground.errors import InputError
from playground.tables import make_dataset, read_table, workbook

ROWS = [["size", "kind"], [1.5, "a"], [2, "b"], [3.25, "a"]]
XML = '<{0} xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main">{1}</{0}>'


def xlsx(cells=()):
    book, content = openpyxl.Workbook(), io.BytesIO()
    for row in ROWS:
        book.active.append(row)
    for address in cells:
        book.active[address] = "stray"
    book.save(content)
    return content.getvalue()


def xls():
    book, content = xlwt.Workbook(), io.BytesIO()
    sheet = book.add_sheet("data")
    for i, row in enumerate(ROWS):
        for j, cell in enumerate(row):
            sheet.write(i + 2, j + 1, cell)
    book.save(content)
    return content.getvalue()


def ods():
    content = io.BytesIO()
    pd.DataFrame(ROWS).to_excel(content, engine="odf", header=False, index=False, startrow=2, startcol=1)
    return content.getvalue()


def one_long_text_in_every_row():
    rows = "".join(f'<row r="{i}"><c r="A{i}" t="s"><v>0</v></c></row>' for i in range(1, 200_001))
    parts = {
        "xl/sharedStrings.xml": XML.format("sst", f"<si><t>{'a' * 32_000}</t></si>"),
        "xl/worksheets/sheet1.xml": XML.format("worksheet", f"<sheetData>{rows}</sheetData>"),
    }
    content = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(xlsx())) as old,
        zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as new,
    ):
        for name, part in ({name: old.read(name) for name in old.namelist()} | parts).items():
            new.writestr(name, part)
    return content.getvalue()


@pytest.mark.parametrize(("make", "first_line"), [(xlsx, 2), (xls, 4), (ods, 4)])
def test_each_format_gives_the_same_table(make, first_line):
    table = read_table(make(), "t")
    data = make_dataset(table)
    assert (data.features, data.X.tolist(), data.y.tolist()) == (("size",), [[1.5], [2], [3.25]], list("aba"))
    assert table.lines[0] == first_line


@pytest.mark.parametrize(
    "make",
    [one_long_text_in_every_row, lambda: xlsx(["X999999"]), lambda: xlsx(["XFD1048576"])],
    ids=["shared text", "stray cell", "last cell"],
)
def test_a_blow_up_is_refused_and_leaves_nothing_behind(make, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    content, me = make(), psutil.Process()
    memory, children = me.memory_info().rss, me.children()
    with pytest.raises(InputError, match=r"needs more than \d+ MB .* stray cell .* long text"):
        read_table(content, "t")
    assert me.memory_info().rss < memory + 50e6
    assert me.children() == children and not list(tmp_path.iterdir())


def test_a_stray_cell_nearer_by_is_left_out():
    assert make_dataset(read_table(xlsx(["X20000"]), "t")).X.tolist() == [[1.5], [2], [3.25]]


def test_a_slow_workbook_is_refused(monkeypatch):
    monkeypatch.setattr(workbook, "WORKBOOK_SECONDS", 0)
    with pytest.raises(InputError, match="seconds to read"):
        read_table(xlsx(["X200000"]), "t")


def test_cancelling_ends_the_other_process():
    def cancel(*_):
        raise KeyboardInterrupt

    children = psutil.Process().children()
    with pytest.raises(KeyboardInterrupt), progress.watching(cancel, interval=0):
        read_table(xlsx(["X200000"]), "t")
    assert psutil.Process().children() == children

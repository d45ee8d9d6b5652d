"""A file as it was understood."""

from collections.abc import Sequence

from playground.basics.readonly import SetOnce
from playground.basics.wording import listed, quoted
from playground.data import Levels
from playground.errors import InputError
from playground.tables.columns import Column
from playground.tables.grid import Grid, Words, as_words, take
from playground.tables.labels import encode_labels
from playground.tables.options import ReadOptions
from playground.tables.spelling import key


class Table(SetOnce):
    def __init__(
        self, name: str, grid: Grid, columns: Sequence[Column], decimal: str, options: ReadOptions
    ) -> None:
        self.name, self.columns, self.decimal = name, tuple(columns), decimal
        self.names = tuple(column.name for column in columns)
        self.titles = tuple(column.title for column in columns)
        self.rows, self.lines = len(grid.lines), grid.lines  # each row's number in the file
        self.short_lines = grid.short_lines  # those with fewer cells than there are columns
        self.separator, self.encoding = grid.separator, grid.encoding  # text files only
        self.sheet, self.sheets = grid.sheet, grid.sheets  # workbooks only
        self.header, self.notes = grid.headings is not None, tuple(grid.notes)
        self.corrections = options.corrections

    def column(self, name: str) -> Column:
        """By its name in the file, or by the one that the user gave it."""
        return self.columns[
            find_name(name, self.names + self.titles, "column", self.name) % len(self.columns)
        ]

    def labels(self, name: str) -> Levels:
        """A column's distinct values, sorted and spelled as they would be as classes."""
        return encode_labels([self.column(name)])[0]

    def preview(self, rows: int = 8) -> list[tuple[str, ...]]:
        """The first rows, as text."""
        columns = []
        for column in self.columns:
            codes, texts = as_words(take(column.cells, slice(rows)))
            mark = "." if isinstance(column.cells, Words) else self.decimal  # words are as the file has them
            columns.append([texts[code].replace(".", mark) for code in codes])
        return list(zip(*columns, strict=True))


def find_name(wanted: str, names: Sequence[str], what: str, where: str) -> int:
    """The position of a name that a user typed. Case and stray spaces matter only if they must."""
    if wanted in names:
        return names.index(wanted)
    keys = [key(name) for name in names]
    if key(wanted) not in keys:
        raise InputError(
            f"There is no {what} {quoted(wanted)} in {where}. It has: {listed(list(dict.fromkeys(names)))}."
        )
    return keys.index(key(wanted))

"""Where the table is among titles, blank rows and footnotes, and whether it has a header."""

import re
from collections import Counter
from collections.abc import Callable
from itertools import islice, pairwise, zip_longest

from playground.basics.wording import left_out, listed
from playground.errors import InputError
from playground.tables.options import ReadOptions
from playground.tables.spelling import is_value, is_word

Row = list[str]
SAMPLE_ROWS = 200
MOST_TITLE_ROWS = 100
MOST_FOOTNOTES = 20

TOTAL = re.compile(r"((grand )?totals?|sum|summe|gesamt|average|mean|合计|总计):?", re.IGNORECASE)
_UNIT_OR_RULE = re.compile(r"\(\D.*\)|\[.*\]|:?[-=+]{3,}:?")


class Layout:
    """Found from both ends of `count` rows."""

    def __init__(self, row_at: Callable[[int], Row], count: int, options: ReadOptions, name: str) -> None:
        numbered = ((i, row_at(i)) for i in range(count))
        top = dict(islice(((i, row) for i, row in numbered if any(row)), SAMPLE_ROWS))
        if not top:
            raise InputError(f"{name} is empty.")
        places, rows = list(top), list(top.values())
        shape = _Shape(rows)
        first = shape.first_row(places)
        if not shape.is_header(first):
            first = shape.reach_back(first, places)
        header = shape.is_header(first) if options.header is None else options.header
        self.notes = left_out(first, "row", "above the table")
        start = first + header
        if header and start < len(rows) and shape.is_units(start, plain=options.rules > 1):
            self.notes.append(f"The row under the header ({listed(_cells(rows[start]), 3)}) was left out")
            start += 1
        if start == len(rows):
            raise InputError(f"{name} has a header ({listed(_cells(rows[first]), 5)}) but no rows of data.")
        if not header:
            self.notes.append("No header was read, so the columns go by number")
        stop, footnotes = shape.end(row_at, places[start], count)
        self.notes += left_out(footnotes, "row", "of totals or notes below the table")
        self.headings = _uncommented(rows[first], shape.width) if header else None
        self.body = slice(places[start], stop)  # the rows that hold data
        self.sample = [
            row for place, row in top.items() if places[start] <= place < stop
        ]  # the first of them


class _Shape:
    """What a typical row looks like, judged from the first rows that are not blank."""

    def __init__(self, rows: list[Row]) -> None:
        self.rows = rows
        typical = rows[len(rows) // 2 :]  # clear of the titles
        self.width = Counter(map(len, typical)).most_common(1)[0][0]
        self.filled = sorted(len(_cells(row)) for row in typical)[len(typical) // 2]
        self.valued = {  # columns of numbers or dates, in which a word stands out
            j
            for j, column in enumerate(zip_longest(*typical[-30:], fillvalue=""))
            if sum(map(is_value, column)) >= max(1, sum(map(is_word, column)))
        }

    def is_full(self, row: Row) -> bool:
        return 2 * len(_cells(row)) > self.filled

    def first_row(self, places: list[int]) -> int:
        """The first full row, unless a better header follows it before any data does."""
        first = next(i for i, row in enumerate(self.rows) if self.is_full(row))
        for i in range(first + 1, min(len(self.rows) - 1, MOST_TITLE_ROWS)):
            row, above = self.rows[i], self.rows[first]
            if len(_cells(row)) >= self.filled and not self._words(row) and self._values(row):
                break
            wider = len(_cells(row)) > len(_cells(above))
            apart = places[i] > places[i - 1] + 1 or above[0].startswith("# ") or len(above) > self.width
            names_only = not any(map(is_value, row)) and len(_cells(row)) >= self.filled - 1
            if names_only and (wider or (apart and self._words(row))) and not self._recurring(i):
                first = i
        if len(self.rows[first]) < self.width - 1 and first + 1 < len(self.rows):
            first += not self.is_header(first)  # a title that happens to hold separators and numbers
        return first

    def reach_back(self, first: int, places: list[int]) -> int:
        """Take in sparse rows just above: data with gaps, or a header with few names."""
        while first and places[first - 1] + 1 == places[first]:
            row = self.rows[first - 1]
            is_title = len(_cells(row)) == 1 and is_word(row[0])
            if is_title or len(row) != self.width:
                break
            first -= 1
        return first

    def is_header(self, i: int) -> bool:
        row = self.rows[i]
        words, values, recurring = self._words(row), self._values(row), self._recurring(i)
        if values:
            return self._names_are_numbers(i) or (len(words) > len(values) and not recurring)
        if words:
            return len(words) > 1 or not recurring
        return 2 * recurring < len(_cells(row))

    def is_units(self, i: int, plain: bool) -> bool:
        """Units in brackets, a ruled line or, with `plain`, words over numbers and no label of the data."""
        row = self.rows[i]
        if all(map(_UNIT_OR_RULE.fullmatch, _cells(row))):
            return True
        return bool(plain and self._words(row) and not self._values(row) and not self._recurring(i))

    def end(self, row_at: Callable[[int], Row], start: int, stop: int) -> tuple[int, int]:
        """Where the data stop, and how many rows of totals or notes follow."""
        labels = Counter(_cells(row)[0] for row in self.rows)
        footnotes = 0
        while stop - 1 > start and footnotes < MOST_FOOTNOTES:
            row = row_at(stop - 1)
            if cells := _cells(row):
                alone = len(cells) == 1 < self.filled
                apart = len(cells) < self.filled and not self.is_full(row) and not any(row_at(stop - 2))
                is_note = is_word(cells[0]) and (alone or apart or TOTAL.fullmatch(cells[0]))
                if not is_note or labels[cells[0]] > 1:
                    break
                footnotes += 1
            stop -= 1
        return stop, footnotes

    def _words(self, row: Row) -> Row:
        return [cell for j, cell in enumerate(row) if j in self.valued and is_word(cell)]

    def _values(self, row: Row) -> Row:
        return [cell for j, cell in enumerate(row) if j in self.valued and is_value(cell)]

    def _recurring(self, i: int) -> int:
        """How many of this row's labels turn up again further down their own column."""
        row = self.rows[i]
        below = [other for other in self.rows[i + 1 :] if other != row or not self.valued]
        return sum(
            any(other[j].casefold() == cell.casefold() for other in below if j < len(other))
            for j, cell in enumerate(row)
            if cell and j not in self.valued
        )

    def _names_are_numbers(self, i: int) -> bool:
        """Headings such as 2019, 2020 or 0, 1, 2: evenly spaced, and unlike what stands under them."""
        row = self.rows[i]
        values = self._values(row)
        if not all(re.fullmatch(r"[0-9]{1,4}", value) for value in values) or self._recurring(i):
            return False
        numbers = list(map(int, values))
        steps = {b - a for a, b in pairwise(numbers)}
        if len(steps) > 1 or min(steps, default=1) < 1:
            return False
        below = [value for other in self.rows[i + 1 : i + 31] for value in self._values(other)]
        years = [bool(re.fullmatch(r"(19|20)\d\d", value)) for value in values + below]
        if all(years[: len(values)]) and len(values) > 1 and below and not any(years[len(values) :]):
            return True
        if self._words(row):
            return len(numbers) > 2 or numbers[:2] in ([0, 1], [1, 2])
        mostly_fractions = 2 * sum(not value.lstrip("-").isdigit() for value in below) > len(below)
        labelled = len(_cells(row)) > len(values) and len(below) > 20
        return numbers[:2] in ([0, 1], [1, 2]) and mostly_fractions and (len(numbers) > 2 or labelled)


def _uncommented(headings: Row, width: int) -> Row:
    """NumPy writes its header as a comment."""
    if headings[0] == "#" and len(headings) == width + 1:
        return headings[1:]
    return [headings[0].removeprefix("# "), *headings[1:]]


def _cells(row: Row) -> Row:
    return [cell for cell in row if cell]

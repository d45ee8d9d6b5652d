"""Bytes to records: a record is one row's text, which spans lines if a quoted cell does."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import islice

import chardet
import numpy as np

from playground.basics.limits import LONGEST_LINE
from playground.errors import InputError
from playground.tables.grid import check_extent
from playground.tables.layout import SAMPLE_ROWS, Row
from playground.tables.options import ENCODINGS, GUESSED_ENCODINGS, SEPARATORS, ReadOptions
from playground.tables.spelling import is_number, tidy
from playground.tables.units import has_unit

_SAMPLE_LINE = 20_000  # characters; enough to tell the separator
_WIDE_GAP = re.compile(r"[ \t]{2,}")
_SINGLE = re.compile(r"(?<![^\s,;|])'([^']*)'(?![^\s,;|])")
_ALL_SINGLE = re.compile(r"\s*'[^']*'(?:[\s,;|]+'[^']*')+\s*")


class Records:
    """Each has a text, the line of the file where it starts, and a width in cells."""

    def __init__(self, text: str, options: ReadOptions, name: str) -> None:
        separator = options.separator
        if "\r" in text:
            text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
        text = text.rstrip("\n")
        check_extent(text.count("\n"), 1, name)
        lines = text.split("\n")
        if max(map(len, lines)) > LONGEST_LINE:
            raise InputError(f"{name} has a line longer than the limit of {LONGEST_LINE:,} characters.")
        if declared := re.fullmatch(r'"?sep=([\t !#-~])"?[\s,;]*', lines[0], re.IGNORECASE):  # Excel's hint
            separator, lines[0] = separator or declared[1], ""
        if options.rules > 1:
            lines = _standard_quotes(lines)
        separator, aligned = _choose_separator(lines, separator, options.rules)
        self.separator = separator  # what stood between the cells in the file
        self.delimiter = "\t" if aligned else separator  # what stands between them in `texts`
        if separator == " ":
            lines = _close_up(lines, aligned)
        if any('"' in line for line in lines):
            texts, starts, widths = zip(*_quoted_records(lines, self.delimiter, name), strict=True)
            self.texts, self.lines, self.widths = list(texts), np.array(starts), np.array(widths)
        else:
            self.texts, self.lines = lines, np.arange(len(lines)) + 1
            self.widths = np.array([line.count(self.delimiter) + 1 for line in lines])

    def row(self, i: int) -> Row:
        return self.split(self.texts[i])

    def split(self, text: str) -> Row:
        return [tidy(cell) for cell in next(_split([text], self.delimiter))]


def decode(content: bytes, encoding: str | None, name: str) -> tuple[str, str]:
    """The text, and the encoding that it was in."""
    guess = (
        encoding
        or chardet.detect(
            content,
            include_encodings=GUESSED_ENCODINGS,
            max_bytes=len(content) or 1,
            compat_names=False,
            no_match_encoding=None,
        )["encoding"]
    )
    try:
        text = content.decode(guess) if guess else "\0"
    except LookupError, ValueError:
        raise InputError(
            f"{name} cannot be read in the encoding '{guess}'. Try one of: {', '.join(ENCODINGS)}."
        ) from None
    if "\0" in text or re.search("[\x01-\x08]", text[:_SAMPLE_LINE]):
        raise InputError(
            f"{name} is not a table in text or workbook form, or its encoding is unusual. "
            "Save it as CSV UTF-8, or choose its encoding."
        )
    return text.lstrip("\ufeff").rstrip("\x1a"), encoding or str(guess).removesuffix("-sig").replace("-", "_")


def open_quote(line: int, name: str) -> InputError:
    return InputError(f'Line {line:,} of {name} opens a quotation mark (") that its cell never closes.')


def _standard_quotes(lines: list[str]) -> list[str]:
    """Quotation marks as people use them, rewritten as CSV has them."""
    if any(map(_ALL_SINGLE.fullmatch, lines[:10])):  # a header such as 'x' 'y'
        lines = [line if '"' in line else _SINGLE.sub(r'"\1"', line) for line in lines]
    tabs = Counter(line.count("\t") for line in lines[:SAMPLE_ROWS]).most_common(1)[0][0]
    if not tabs:
        return lines
    # Most programs quote nothing in a TSV. Between two whole rows, a mark that is left open is just text.
    return [
        "\t".join(map(_as_text, line.split("\t")))
        if '"' in line and line.count("\t") == tabs == (below or line).count("\t")
        else line
        for line, below in zip(lines, [*lines[1:], ""], strict=True)
    ]


def _as_text(cell: str) -> str:
    is_open = cell.lstrip().startswith('"') and cell.count('"') % 2
    return '"' + cell.replace('"', '""') + '"' if is_open else cell


def _split(lines: Iterable[str], delimiter: str) -> Iterator[Row]:
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=True)


def _quoted_records(lines: list[str], delimiter: str, name: str) -> Iterator[tuple[str, int, int]]:
    """Each record's text, first line and number of cells."""
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    start = width = 0
    while start < len(lines):
        try:
            cells = next(reader)
        except csv.Error:
            raise InputError(
                f"Line {start + 1:,} of {name} has a cell of over {csv.field_size_limit():,} characters. "
                'Is a quotation mark (") left open?'
            ) from None
        span = lines[start : reader.line_num]
        # A stray quotation mark would silently swallow whole rows up to the next one.
        if len(span) > 1 and width > 1 and all(line.count(delimiter) == width - 1 for line in span):
            raise open_quote(start + 1, name)
        start, width = reader.line_num, len(cells)
        yield "\n".join(span), start - len(span) + 1, width


def _close_up(lines: list[str], aligned: bool) -> list[str]:
    """Leave one character between cells. In `aligned` text, a single space belongs to its cell."""
    if aligned:
        return [_WIDE_GAP.sub("\t", line.strip()) for line in lines]
    return [line.replace("\t", " ").strip() if '"' in line else " ".join(line.split()) for line in lines]


def _choose_separator(lines: list[str], chosen: str | None, rules: int) -> tuple[str, bool]:
    """The separator that gives the most table-like rows, and whether it is wide gaps that align them."""
    sample = [line[:_SAMPLE_LINE] for line in islice(filter(str.strip, lines), SAMPLE_ROWS)]
    scores, score = {}, partial(_score, units=rules > 1)
    for separator in [chosen] if chosen else SEPARATORS.values():
        if separator == " ":  # spaces turn up in all kinds of file, so they must win clearly
            scores[" ", False] = score(_close_up(sample, False), " ") - 0.05
            scores[" ", True] = score(_close_up(sample, True), "\t") - 0.05
        else:
            scores[separator, False] = score(sample, separator)
    best = max(scores, key=scores.__getitem__)
    return best if chosen or scores[best] > 0.3 else (",", False)


def _score(lines: list[str], delimiter: str, units: bool) -> float:
    """Mainly the share of rows that have the usual width; cells that are numbers settle close calls."""
    try:
        rows = list(_split(lines, delimiter))
    except csv.Error:
        return 0.0
    widths = Counter(len(row) for row in rows if len(row) > 1)
    if not widths:
        return 0.0
    width, count = widths.most_common(1)[0]
    near = sum(widths.values()) - count  # ragged, but at least they hold the separator
    cells = [cell for row in rows[-20:] for cell in map(tidy, row[:50]) if cell]
    numbers = sum(is_number(cell) or (units and has_unit(cell)) for cell in cells) / max(len(cells), 1)
    return (count + near / 2) / len(rows) + numbers / 4 + 0.02 * (len(rows[0]) == width)

"""Quotation marks as people use them, rewritten as CSV has them."""

import re
from collections import Counter

from playground.tables.layout import SAMPLE_ROWS

_SINGLE = re.compile(r"(?<![^\s,;|])'([^']*)'(?![^\s,;|])")
_ALL_SINGLE = re.compile(r"\s*'[^']*'(?:[\s,;|]+'[^']*')+\s*")


def standard_quotes(lines: list[str]) -> list[str]:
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

"""Cells as categories, with spellings that differ only in spaces, or by default in case, merged."""

from collections.abc import Sequence

import numpy as np

from playground.arrays import Indices
from playground.basics.limits import LONGEST_LABEL
from playground.basics.wording import quoted
from playground.data import Levels, categories
from playground.errors import InputError
from playground.tables.columns import Column
from playground.tables.grid import Words, as_words, spellings


def encode_labels(columns: Sequence[Column]) -> tuple[Levels, Indices]:
    """The sorted labels of these columns laid end to end, and each row's position in them (-1 for a gap).

    The first column is the training table's, so it says what a gap is and how a label is spelled.
    """
    parts = [_words(column) for column in columns]
    fold = str if columns[0].keeps_case else str.casefold
    spelled: dict[str, str] = {}
    for words in parts:
        for text, _ in words.counts().most_common():
            if text.casefold() not in columns[0].gap_marks:
                spelled.setdefault(fold(text), text)
    longest = max(spelled.values(), key=len, default="")
    if len(longest) > LONGEST_LABEL:  # NumPy would pad every row's label to that length
        raise InputError(
            f"{quoted(columns[0].name)} has a cell of {len(longest):,} characters ({quoted(longest)}); "
            f"the limit for a category is {LONGEST_LABEL}."
        )
    levels, order = categories(np.array(list(spelled.values()), dtype=str))
    position = dict(zip(spelled, order.tolist(), strict=True))
    rows = [np.array([position.get(fold(text), -1) for text in texts])[codes] for codes, texts in parts]
    return levels, np.concatenate(rows)


def case_twins(columns: Sequence[Column]) -> list[list[str]]:
    """The groups of labels that differ only in letter case."""
    groups: dict[str, set[str]] = {}
    for column in columns:
        for text in spellings(column.cells):
            if text.casefold() not in columns[0].gap_marks:
                groups.setdefault(text.casefold(), set()).add(text)
    return [sorted(group) for group in groups.values() if len(group) > 1]


def _words(column: Column) -> Words:
    """In a column of nothing but numbers, 1, 1.0 and 1,0 are one label."""
    cells, numerals = column.cells, column.numerals
    if isinstance(cells, Words):
        gaps = cells.where(lambda text: text.casefold() in column.gap_marks)
        has_word = any(text.isalpha() and text.casefold() not in column.gap_marks for text in cells.texts)
        if has_word or numerals.fault or any(numerals.units) or np.any(np.isnan(numerals.values) != gaps):
            return cells
    return as_words(numerals.values)

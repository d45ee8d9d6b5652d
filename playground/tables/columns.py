"""What kind of thing each column holds."""

import re
from collections import Counter
from functools import cached_property

import numpy as np
import pandas as pd

from playground.arrays import Array, Vector
from playground.basics.limits import LONGEST_LABEL, MOST_LEVELS
from playground.basics.readonly import SetOnce
from playground.basics.wording import quoted
from playground.tables.grid import Cells, Words, spellings
from playground.tables.numerals import Numerals
from playground.tables.options import ReadOptions
from playground.tables.spelling import GAPS, SURE_GAPS, TRUTHS, is_date
from playground.tables.units import clashing

_ID_NAME = re.compile(
    r"(.* )?(id|uuid|guid|identifier)|id .*|(row|case|serial|sample code) ?(names?|number|no)"
)
_COUNTER_NAME = re.compile(r"(.* )?(#|no|nr|number)|sno|index|idx|row|obs|serial|序号|编号")
_DATE_NAME = re.compile(r"(.* )?(date|datum|timestamp)|date .*|日期")
_REMARKS_NAME = re.compile(r"(.* )?(comments?|remarks?|notes)|备注")
_FEW_STRAYS = 5  # different words that a column of numbers may hold and still be one
FEW_LABELS = 20  # so few are categories even if most occur only once
_RARE = 0.1


class Column(SetOnce):
    def __init__(
        self,
        name: str,
        cells: Cells,
        numerals: Numerals,
        options: ReadOptions,
        number_gaps: set[str],
        unnamed: bool,
    ) -> None:
        """`number_gaps` are this file's marks for a missing number."""
        counts = cells.counts(str.casefold) if isinstance(cells, Words) else Counter[str]()
        rows = len(numerals.values)
        kind = options.kinds.get(name, "number" if name in options.words_as_gaps else None)
        found = _kind_of_values(counts, numerals.values)
        if found in ("number", "true/false", "date"):
            gap_marks = GAPS - {"none"} if kind == "category" else GAPS
        elif kind:
            gap_marks = SURE_GAPS
        elif options.rules > 1 and _is_mostly_gaps(counts):
            gap_marks = GAPS
        else:  # R writes NA for any gap, but NA is also North America
            gap_marks = SURE_GAPS | {mark for mark in number_gaps - {"none"} if counts[mark] < _RARE * rows}
        labels = {label: count for label, count in counts.items() if label not in gap_marks}
        present = sum(labels.values()) if isinstance(cells, Words) else int((~np.isnan(cells)).sum())
        plain_name = _plain_name(name)
        if found == "number":
            found = _kind_of_numbers(plain_name, numerals.values, unnamed)
        elif found == "category" and options.rules > 1 and _REMARKS_NAME.fullmatch(plain_name):
            found = "free text"
        elif found == "category":
            found = _kind_of_labels(plain_name, labels, unnamed) if labels or options.rules == 1 else "empty"
        self.name, self.title = name, options.rename.get(name, name)  # in the file, and in results
        self.kind = kind or found  # one of options.KINDS
        self.cells, self.numerals, self.empty_share = cells, numerals, 1 - present / rows
        self.gap_marks = gap_marks  # spellings that mean "missing" when the cells are used as labels
        # Merged, AA, Aa and aa would be one label, which tells nothing.
        self.keeps_case = name in options.keep_case or (options.rules > 1 and len(labels) == 1)

    @property
    def holds_numbers(self) -> bool:
        is_numbered = self.kind in ("identifier", "index") and not self.numerals.fault
        return is_numbered or self.kind in ("number", "true/false")

    @property
    def fault(self) -> str:
        """In a few words, why a column of numbers cannot be used as it is."""
        numerals = self.numerals
        if self.kind != "number" or not (numerals.fault or clashing(numerals.units)):
            return ""
        if numerals.word:
            return f"has {quoted(numerals.word)}"
        return "unclear numbers" if numerals.fault else "mixed units"

    @cached_property
    def gaps(self) -> Array:
        """Which rows have nothing here."""
        if not isinstance(self.cells, Words) or (self.holds_numbers and not self.numerals.fault):
            return np.isnan(self.numerals.values)
        return self.cells.where(lambda text: text.casefold() in self.gap_marks)


def counts_rows(values: Vector) -> bool:
    """Whether these are the numbers of the rows, in any order and with a few missing."""
    if len(values) <= FEW_LABELS or not 0 <= values.min() <= 1 or values.max() > 1.25 * len(values):
        return False
    return not (values % 1).any() and len(pd.unique(values)) == len(values)


def marks_for_missing_numbers(cells: Cells, numerals: Numerals) -> set[str]:
    holds_numbers = not (numerals.fault or np.isnan(numerals.values).all())
    return {text.casefold() for text in spellings(cells)} & GAPS if holds_numbers else set()


def _is_mostly_gaps(counts: Counter[str]) -> bool:
    """As a column of comments is: NA or the like in most rows, and now and then something new."""
    others = [count for label, count in counts.items() if label not in GAPS]
    rows = counts.total()
    is_sparse = 2 * sum(others) < rows and 2 * len(others) >= sum(others)
    return rows > FEW_LABELS and (is_sparse or counts["na"] > (1 - 2 * _RARE) * rows)


def _kind_of_values(counts: Counter[str], values: Vector) -> str:
    numbers = int((~np.isnan(values)).sum())
    labels = {label: count for label, count in counts.items() if label not in GAPS}
    if not labels:
        return "number" if numbers else "category" if counts.keys() - SURE_GAPS else "empty"
    if labels.keys() <= TRUTHS.keys():
        return "true/false"
    words = sum(labels.values()) - numbers
    different = pd.unique(values[~np.isnan(values)])
    different_words = len(labels) - len(different)
    if 3 * numbers >= words and np.sum(different != np.round(different)) > _FEW_STRAYS:
        return "number"  # measurements, however many of them are garbled
    if numbers >= words and (words <= _RARE * numbers or different_words <= _FEW_STRAYS):
        return "number"
    some = list(labels)[:200]
    return "date" if 2 * sum(map(is_date, some)) > len(some) else "category"


def _kind_of_numbers(name: str, values: Vector, unnamed: bool) -> str:
    """Being distinct or consecutive proves nothing (think of years): the name is the evidence."""
    if not (unnamed or any(pattern.fullmatch(name) for pattern in (_ID_NAME, _COUNTER_NAME, _DATE_NAME))):
        return "number"
    values = values[~np.isnan(values)]
    if _DATE_NAME.fullmatch(name) and values.min() > 10_000:  # 20240131, or a spreadsheet's day count
        return "date"
    if np.any(values != np.round(values)):
        return "number"
    different = len(pd.unique(values))
    if unnamed:
        return "index" if different == len(values) else "number"
    counts_up = 2 * np.sum(np.diff(np.sort(values)) == 1) >= len(values) - 1
    if _ID_NAME.fullmatch(name) or (counts_up and 2 * different > len(values)):
        return "identifier" if different > 2 or different == len(values) else "number"
    return "number"


def _kind_of_labels(name: str, labels: dict[str, int], unnamed: bool) -> str:
    rows = sum(labels.values())
    wordy = 2 * sum(" " in label for label in labels) > len(labels)
    all_different = len(labels) == rows
    if unnamed and all_different:
        return "index"
    if max(map(len, labels), default=0) > LONGEST_LABEL:
        return "free text"
    if _ID_NAME.fullmatch(name) and 2 * len(labels) > rows:
        return "identifier"
    if (all_different and rows > 4) or len(labels) > min(max(FEW_LABELS, rows / 2), MOST_LEVELS):
        return "free text" if wordy else "identifier"
    return "category"


def _plain_name(name: str) -> str:
    """PassengerId, passenger_id and Passenger.ID all become "passenger id"."""
    return " ".join(re.findall(r"[^\W_]+|#", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name))).casefold()

"""What kind of thing each column holds."""

import re
from collections import Counter
from dataclasses import dataclass

import numpy as np
import pandas as pd

from playground.arrays import Vector
from playground.basics.limits import LONGEST_LABEL, MOST_LEVELS
from playground.tables.grid import Cells, Words
from playground.tables.numerals import Numerals
from playground.tables.spelling import GAPS, SURE_GAPS, TRUTHS, is_date

_ID_NAME = re.compile(
    r"(.* )?(id|uuid|guid|identifier)|id .*|(row|case|serial|sample code) ?(names?|number|no)"
)
_COUNTER_NAME = re.compile(r"(.* )?(#|no|nr|number)|sno|index|idx|row|obs|serial|序号|编号")
_DATE_NAME = re.compile(r"(.* )?(date|datum|timestamp)|date .*|日期")
_FEW_STRAYS = 5  # different words that a column of numbers may hold and still be one
FEW_LABELS = 20  # so few are categories even if most occur only once
_RARE = 0.1


@dataclass(frozen=True, eq=False)
class Column:
    name: str
    kind: str  # one of options.KINDS
    cells: Cells
    numerals: Numerals
    gap_marks: frozenset[str]  # spellings that mean "missing" when the cells are used as labels
    empty_share: float


def make_column(
    name: str, cells: Cells, numerals: Numerals, kind: str | None, number_gaps: set[str], unnamed: bool
) -> Column:
    """`kind` is the user's choice, if any; `number_gaps` are this file's marks for a missing number."""
    counts = _count_labels(cells)
    rows = len(numerals.values)
    found = _kind_of_values(counts, numerals.values)
    if found in ("number", "true/false", "date"):
        gap_marks = GAPS - {"none"} if kind == "category" else GAPS
    elif kind:
        gap_marks = SURE_GAPS
    else:  # R writes NA for any gap, but NA is also North America
        gap_marks = SURE_GAPS | {mark for mark in number_gaps - {"none"} if counts[mark] < _RARE * rows}
    labels = {label: count for label, count in counts.items() if label not in gap_marks}
    present = sum(labels.values()) if isinstance(cells, Words) else int((~np.isnan(cells)).sum())
    if found == "number":
        found = _kind_of_numbers(_plain_name(name), numerals.values, unnamed)
    elif found == "category":
        found = _kind_of_labels(_plain_name(name), labels, unnamed)
    return Column(name, kind or found, cells, numerals, frozenset(gap_marks), 1 - present / rows)


def marks_for_missing_numbers(cells: Cells, numerals: Numerals) -> set[str]:
    if not isinstance(cells, Words) or numerals.fault or np.isnan(numerals.values).all():
        return set()
    return {text.casefold() for text in cells.texts} & GAPS


def _count_labels(cells: Cells) -> Counter[str]:
    counts: Counter[str] = Counter()
    if isinstance(cells, Words):
        for text, count in zip(cells.texts, np.bincount(cells.codes).tolist(), strict=True):
            counts[text.casefold()] += count
    return counts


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

"""Notes on what was done to the data. Each names its column."""

from collections.abc import Mapping, Sequence
from unicodedata import normalize

import numpy as np

from playground.arrays import Array
from playground.basics.wording import left_out, listed, quoted
from playground.data import Levels
from playground.tables.columns import Column
from playground.tables.labels import case_twins
from playground.tables.spelling import GAPS

_MOST_NAMED = 8


def on_gaps(gaps: Mapping[str, Array], rows: Array, noun: str) -> list[str]:
    """`gaps` marks each column's empty cells, and `rows` those to count."""
    counts = {title: count for title, gap in gaps.items() if (count := int(np.sum(gap & rows)))}
    worst = sorted(counts, key=counts.__getitem__, reverse=True)[:_MOST_NAMED]
    where = ", ".join(quoted(title) + f" ({counts[title]:,})" * (len(counts) > 1) for title in worst)
    where += " and other columns" * (len(counts) > _MOST_NAMED)
    return left_out(np.sum(rows & np.any(list(gaps.values()), axis=0)), noun, f"with empty cells in {where}")


def on_new_classes(rows: int, new: Sequence[str], known: Sequence[str]) -> list[str]:
    return [
        f"{note}: {listed(new, _MOST_NAMED)}. The training rows have {listed(known, _MOST_NAMED)}"
        for note in left_out(rows, "test row", "of a class that never occurs in training")
    ]


def on_labels(parts: Sequence[Column], labels: Levels) -> list[str]:
    column, notes = parts[0], []
    if doubtful := [label for label in labels if label.casefold() in GAPS - {"none", "unknown", "-"}]:
        notes.append(f"{listed(doubtful)} was read as a label, not as an empty cell")
    plain = {label: normalize("NFKC", label).rstrip(".") for label in labels}
    if slips := [label for label in labels if label != plain[label] and plain[label] in plain]:
        notes.append(f"{quoted(slips[0])} and {quoted(plain[slips[0]])} were read as different labels")
    twins = [spelling for group in case_twins(parts) for spelling in group]
    if twins and column.keeps_case:
        notes.append(f"{listed(twins, _MOST_NAMED)} were kept apart, though they differ only in letter case")
    elif twins:
        kept = {label.casefold(): label for label in labels}
        changes = [
            f"{quoted(twin)} as {quoted(kept.get(twin.casefold(), twin.lower()))}"
            for twin in twins
            if twin not in labels
        ]
        more = " and so on" * (len(changes) > _MOST_NAMED)
        notes.append(f"letter case was ignored, to read {', '.join(changes[:_MOST_NAMED])}{more}")
    return [f"In {quoted(column.title)}, {note}" for note in notes]

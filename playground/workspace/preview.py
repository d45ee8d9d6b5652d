"""A table's first rows as HTML, under what each column holds and the part that it plays."""

from contextlib import suppress
from html import escape

import numpy as np

from playground.arrays import Array
from playground.basics.wording import counted
from playground.errors import InputError
from playground.scenes.text import short
from playground.tables import Column, Table
from playground.tables.conditions import on_columns
from playground.tables.grid import Words, as_words
from playground.tables.labels import encode_labels
from playground.workspace.upload import Upload

ROWS = 4
LONGEST_CELL, LONGEST_LEVELS = 40, 26


def preview(upload: Upload, table: Table) -> str:
    target, features = upload.target, upload.features
    roles = [
        "target" if name == target else "feature" if name in features else "unused" for name in table.names
    ]
    wanted = _wanted(upload, table)
    used = [column.gaps for column, role in zip(table.columns, roles, strict=True) if role != "unused"]
    gaps_in_row = sum(used, np.zeros(table.rows, np.int16))
    heads = []
    for column, role in zip(table.columns, roles, strict=True):
        # A column costs the rows that no other column in use would lose anyway.
        cost = int(np.sum(wanted & column.gaps & (gaps_in_row == (role != "unused"))))
        facts = [
            _small(f"{column.kind}, {role}"),
            _small(column.fault or _contents(column), is_marked=bool(column.fault)),
            _small(_gaps(int(column.gaps.sum()), cost, role), is_marked=cost > 0 and role != "unused"),
        ]
        heads.append(f'<th scope="col" class="{role}">{_text(column.title)}{"".join(facts)}</th>')
    rows = (
        "".join(f'<td class="{role}">{_text(cell)}</td>' for cell, role in zip(row, roles, strict=True))
        for row in table.preview(ROWS)
    )
    body = "".join(f"<tr>{row}</tr>" for row in rows)
    return (
        '<div class="table-preview" tabindex="0" role="region" aria-label="The first rows">'
        f"<table><thead><tr>{''.join(heads)}</tr></thead><tbody>{body}</tbody></table></div>"
    )


def _wanted(upload: Upload, table: Table) -> Array:
    """The rows of the classes to keep that meet the condition."""
    recipe, wanted = upload.recipe, np.ones(table.rows, bool)
    with suppress(InputError):  # the foot of the dialog says what is wrong
        if recipe.classes and recipe.target:
            labels, positions = encode_labels([table.column(recipe.target)])
            wanted &= np.isin(positions, np.flatnonzero(np.isin(labels, recipe.classes)))
        for column, condition in on_columns(recipe.keep_rows, table):
            wanted &= condition.holds([column])
    return wanted


def _contents(column: Column) -> str:
    """The range of numbers, or the levels of a category."""
    if column.gaps.all():
        return "nothing"
    if column.kind in ("category", "true/false"):
        with suppress(InputError):
            levels = encode_labels([column])[0]
            text = ", ".join(levels[:LONGEST_LEVELS])
            return (
                text if len(text) <= LONGEST_LEVELS else f"{len(levels):,} levels: {text[:14].rstrip(', ')}…"
            )
    elif column.holds_numbers or not isinstance(column.cells, Words):
        ends = np.nanmin(column.numerals.values), np.nanmax(column.numerals.values)
        return " to ".join(f"{end:.0f}" if 1e4 <= abs(end) < 1e12 else f"{end:.4g}" for end in ends)
    return f"{len(np.unique(as_words(column.cells).codes[~column.gaps])):,} different"


def _gaps(gaps: int, cost: int, role: str) -> str:
    if not gaps:
        return "no gaps"
    return f"{counted(gaps, 'gap')}, {'would cost' if role == 'unused' else 'costs'} {counted(cost, 'row')}"


def _small(text: str, is_marked: bool = False) -> str:
    return f"<small{' class=marked' * is_marked}>{_text(text)}</small>"


def _text(cell: str) -> str:
    return escape(short(cell, LONGEST_CELL))

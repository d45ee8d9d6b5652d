"""A table's first rows as HTML, under each column's kind and the part it plays."""

from collections.abc import Sequence
from html import escape

from playground.scenes.text import short
from playground.tables import Table

ROWS = 5
LONGEST_CELL = 40


def preview(table: Table, target: str | None, features: Sequence[str]) -> str:
    roles = [
        "target" if name == target else "feature" if name in features else "unused" for name in table.names
    ]
    heads = "".join(
        f'<th scope="col" class="{role}">{_text(column.name)}<small>{column.kind}, {role}</small></th>'
        for column, role in zip(table.columns, roles, strict=True)
    )
    rows = (
        "".join(f'<td class="{role}">{_text(cell)}</td>' for cell, role in zip(row, roles, strict=True))
        for row in table.preview(ROWS)
    )
    body = "".join(f"<tr>{row}</tr>" for row in rows)
    return (
        '<div class="table-preview" tabindex="0" role="region" aria-label="The first rows">'
        f"<table><thead><tr>{heads}</tr></thead><tbody>{body}</tbody></table></div>"
    )


def _text(cell: str) -> str:
    return escape(short(cell, LONGEST_CELL))

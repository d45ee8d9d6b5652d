"""Pieces of messages."""

import csv
from collections.abc import Iterable, Sequence
from difflib import get_close_matches


def quoted(raw: object) -> str:
    """A user's value, cut short if it is long."""
    text = str(raw)
    return f"'{text}'" if len(text) <= 50 else f"'{text[:50]}…'"


def listed(names: Sequence[str], most: int = 30) -> str:
    more = f" and {len(names) - most:,} more" if len(names) > most else ""
    return ", ".join(map(quoted, names[:most])) + more


def joined(names: Sequence[str]) -> str:
    """Such as "a, b and c"."""
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))


def did_you_mean(name: object, known: Iterable[str], likeness: float = 0.6) -> str:
    """Empty if no known name is like it."""
    return "".join(f"Did you mean {near}?" for near in get_close_matches(str(name)[:40], known, 1, likeness))


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def left_out(count: int, noun: str, why: str) -> list[str]:
    """A note such as "2 rows with empty cells were left out", or none if the count is zero."""
    return [f"{counted(count, noun)} {why} {'was' if count == 1 else 'were'} left out"] if count else []


def comma_list(text: str) -> list[str]:
    """The items of A,B or "A, with a comma",B"""
    return [item.strip() for row in csv.reader(text.splitlines(), skipinitialspace=True) for item in row]


def readable(amount: float) -> str:
    """Two significant digits, as 0.049 or 4,900."""
    return f"{float(f'{amount:.2g}'):,g}"

"""Streamlit reads most text as Markdown, so users' text is escaped on the way there."""

import re
from collections.abc import Sequence
from string import punctuation

# A hyphen inside a word is harmless, and a screen reader would be given its backslash.
_SPECIAL = re.compile(f"(?!(?<=[a-z])-[a-z])[{re.escape(punctuation)}]")
WORD_JOINER = "\u2060"  # invisible


def plain(text: str) -> str:
    """Markdown that shows exactly `text`, on one line.

    Addresses, :emoji: and arrows are found after backslashes are removed, so those are broken up too.
    """
    broken_up = re.sub(
        r"(?<=[:@<>])(?=\S)|(?<=-)(?=[->])|(?<=www)(?=\.)",
        WORD_JOINER,
        " ".join(text.split()),
        flags=re.IGNORECASE,
    )
    return _SPECIAL.sub(r"\\\g<0>", broken_up)


def with_formulas(pieces: Sequence[str]) -> str:
    """`pieces` are plain text and LaTeX in turn. The joiners keep spaces, and part one $ from the next."""
    return "".join(
        f"${piece}$" if i % 2 else plain(f"{WORD_JOINER}{piece}{WORD_JOINER}")
        for i, piece in enumerate(pieces)
    )

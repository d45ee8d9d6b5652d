"""A student's progress file, as lessons/web/progress.js saves it. Nothing in it is trusted or run."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from playground.basics.wording import quoted
from playground.errors import InputError
from playground.lessons.web.marks import FORMAT, MOST_BYTES, VERSION

LONGEST_NAME = 100


@dataclass(frozen=True)
class Progress:
    file: Path
    name: str
    guesses: dict[str, str]  # by the question's key
    challenges: dict[str, str]  # the controls' values as a link has them, by the challenge's key
    exercises: dict[str, str]  # the code that passed, by the exercise's name

    def is_within(self, other: Progress) -> bool:
        """Whether `other` may be the same student's work, saved later."""
        return (
            self.name.casefold() == other.name.casefold()
            and self.guesses.items() <= other.guesses.items()
            and self.challenges.keys() <= other.challenges.keys()
            and self.exercises.keys() <= other.exercises.keys()
        )


def read(path: Path) -> Progress:
    document = _parse(path)
    name, *parts = (document.get(key) for key in ("name", "guesses", "challenges", "exercises"))
    if not isinstance(name, str) or not printable(name):
        raise InputError("It has no student's name.")
    return Progress(path, printable(name)[:LONGEST_NAME], *map(_texts, parts))


def printable(text: str) -> str:
    """On one line, and with nothing that a terminal would obey."""
    return " ".join("".join(c if c.isprintable() or c in "\u200c\u200d" else " " for c in text).split())


def _parse(path: Path) -> dict[str, Any]:
    try:
        with path.open("rb") as file:
            content = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise InputError(f"It cannot be read: {error.strerror}.") from None
    if len(content) > MOST_BYTES:
        raise InputError(f"A progress file holds at most {MOST_BYTES // 1_000_000} MB.")
    try:
        document = json.loads(content)
    except ValueError, RecursionError:
        raise InputError("It is not a progress file, or it is cut short.") from None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise InputError("It is not a progress file. Students save those on the list of lessons.")
    if (version := document.get("version")) != VERSION:
        raise InputError(
            f"It has version {quoted(version)}, but this release reads version {VERSION}. Upgrade to read it."
        )
    return document


def _texts(part: object) -> dict[str, str]:
    if not isinstance(part, dict) or not all(isinstance(value, str) for value in part.values()):
        raise InputError("It is damaged: part of it holds the wrong kind of value.")
    return part

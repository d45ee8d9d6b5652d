"""What a teacher's course changes on the pages: its title, its own text, and the words on the buttons."""

from dataclasses import dataclass, field
from typing import Self


class Written(str):
    """A teacher's text. It is its plain words, and carries the safe HTML that a page shows for it."""

    html: str

    def __new__(cls, words: str, html: str) -> Self:
        text = super().__new__(cls, words)
        text.html = html
        return text


@dataclass
class Heading:
    title: str = "How classifiers learn"
    about: str = ""
    words: dict[str, str] = field(default_factory=dict)  # the course's own, by ours


HEADING = Heading()
# Those that a course may replace.
WORDS = (
    *("Lessons", "Start", "Back", "Next", "Next lesson", "All lessons"),
    *("Predict", "Try it", "Explain", "Answer", "Hint", "Solved", "Not solved yet"),
    *("Present", "Stop presenting", "Open in the playground"),
    *("Your progress", "Your name", "Save", "Load", "Clear", "of"),
    *("Guess", "Guesses", "Challenge", "Challenges", "Exercise", "Exercises"),
)

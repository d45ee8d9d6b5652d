"""A class's progress files as one table. Challenges are run again; all else is the students' own word."""

import time
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from playground.basics import progress
from playground.basics.wording import counted
from playground.board import refuse
from playground.course.progress_file import Progress, printable
from playground.errors import InputError
from playground.export import spreadsheets
from playground.lessons.lesson import Challenge, Practice, Step
from playground.lessons.place import Place, every_stop, find
from playground.lessons.web.marks import key_of
from playground.settings import links

SOLVED, FAILED, UNFIT, UNCHECKED = "solved", "not solved", "settings not offered", "not checked"


class Missed(NamedTuple):
    place: Place
    wrong: int
    answered: int
    usual: str  # the most common wrong guess


class OutOfTime(BaseException):
    """It passes every `except Exception`."""


class Grading:
    def __init__(self, students: Sequence[Progress], seconds: float) -> None:
        """`seconds` is the time for all reruns together. Equal settings are run only once."""
        self.students = sorted(students, key=lambda student: student.name.casefold())
        places = {key_of(place): place for place in every_stop()}
        self.questions, self.challenges, self.exercises = (
            {key: place for key, place in places.items() if isinstance(place.stop, kind)}
            for kind in (Step, Challenge, Practice)
        )
        self._deadline = time.monotonic() + seconds
        self._outcomes: dict[str, str] = {}
        self.reruns = [
            {key: self._rerun(place, student.challenges.get(key)) for key, place in self.challenges.items()}
            for student in self.students
        ]

    def table(self) -> bytes:
        rows = [dict(self._row(*each)) for each in zip(self.students, self.reruns, strict=True)]
        places = np.arange(len(rows))
        return spreadsheets.write(
            [spreadsheets.Column(name, places, [row[name] for row in rows]) for name in rows[0]]
        )

    def most_missed(self) -> list[Missed]:
        missed = []
        for key, place in self.questions.items():
            step = place.stop
            assert isinstance(step, Step)
            guesses = Counter(g for s in self.students if (g := s.guesses.get(key)) in step.guesses)
            answered, _ = guesses.total(), guesses.pop(step.answer, 0)
            if guesses:
                missed.append(Missed(place, guesses.total(), answered, str(guesses.most_common(1)[0][0])))
        return sorted(missed, key=lambda each: (-each.wrong, each.answered))

    def foreign_marks(self, student: Progress) -> int:
        """Those of another course, or of a step or guess that has been reworded since."""
        guesses = sum(
            key not in self.questions or self._is_right(student, key) is None for key in student.guesses
        )
        others = (student.challenges.keys() - self.challenges, student.exercises.keys() - self.exercises)
        return guesses + sum(map(len, others))

    def _row(self, student: Progress, reruns: dict[str, str]) -> Iterator[tuple[str, str]]:
        marks = [mark for key in self.questions if (mark := self._is_right(student, key)) is not None]
        passed = self.exercises.keys() & student.exercises.keys()
        yield "name (self-reported)", student.name
        yield "file", printable(str(student.file))
        yield f"challenges solved of {len(self.challenges)} (rerun)", str([*reruns.values()].count(SOLVED))
        yield f"guesses made of {len(self.questions)} (self-reported)", str(len(marks))
        yield "guesses right (self-reported)", str(sum(marks))
        yield f"exercises passed of {len(self.exercises)} (self-reported)", str(len(passed))
        yield "notes", " ".join(self._notes(student))
        for key, outcome in reruns.items():
            yield f"{key} (rerun)", outcome
        for key in self.exercises:
            yield f"exercise {key} (self-reported)", "passed" * (key in passed)
        for key in self.questions:
            yield (
                f"{key} (self-reported)",
                {True: "right", False: "wrong", None: ""}[self._is_right(student, key)],
            )

    def _is_right(self, student: Progress, key: str) -> bool | None:
        step, guess = self.questions[key].stop, student.guesses.get(key)
        return guess == step.answer if isinstance(step, Step) and guess in step.guesses else None

    def _notes(self, student: Progress) -> Iterator[str]:
        if foreign := self.foreign_marks(student):
            yield f"{counted(foreign, 'mark')} from outside this course."
        if sum(other.name.casefold() == student.name.casefold() for other in self.students) > 1:
            yield "Another file has this name and different work."

    def _rerun(self, challenge: Place, settings: str | None) -> str:
        """Only values that the controls offer are run, so no file can ask for more work than that."""
        if settings is None:
            return ""
        try:
            place = find(links.decode(settings) | links.decode(challenge.stop_link), refuse)
        except InputError:
            return UNFIT
        if place.picture_link not in self._outcomes:
            self._outcomes[place.picture_link] = self._outcome(place)
        return self._outcomes[place.picture_link]

    def _outcome(self, place: Place) -> str:
        challenge = place.stop
        assert isinstance(challenge, Challenge)
        try:
            self._check_time()
            with progress.watching(lambda *_: self._check_time()):
                return SOLVED if challenge.is_met(place.exhibit().facts) else FAILED
        except OutOfTime:
            return UNCHECKED
        except InputError:  # these settings give no picture
            return FAILED

    def _check_time(self) -> None:
        if time.monotonic() >= self._deadline:
            raise OutOfTime


def latest(files: Sequence[Progress]) -> list[Progress]:
    """Without any file that another of the same name holds all of."""
    kept: list[Progress] = []
    for file in files:
        if not any(file.is_within(other) for other in kept):
            kept = [*(other for other in kept if not other.is_within(file)), file]
    return kept

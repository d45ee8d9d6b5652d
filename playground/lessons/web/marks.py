"""What a student can do on each page, as progress.js keeps it and `playground grade` reads it."""

from typing import Any

from playground.lessons import LESSONS
from playground.lessons.lesson import Challenge, Practice, Step, Stop
from playground.lessons.place import Place

FORMAT, VERSION = "playground-progress", 1  # as in progress.js
MOST_BYTES = 1_000_000
PARTS_OF_FILE: dict[type[Stop], str] = {Step: "guesses", Challenge: "challenges", Practice: "exercises"}


def key_of(place: Place) -> str:
    """By title and not by number, so that progress outlasts a new order of the steps."""
    stop = place.stop
    if isinstance(stop, Practice):
        return stop.exercise.name
    return f"{place.lesson.name}: {stop.title}" if place.lesson else ""


def marks(place: Place) -> dict[str, Any]:
    """The `Marks` of marks.js."""
    if place.lesson:
        return {"key": key_of(place), "guesses": place.stop.guesses if isinstance(place.stop, Step) else []}
    lessons: dict[str, dict[str, list[str]]] = {}
    for name, lesson in LESSONS.items():
        lessons[name] = {part: [] for part in PARTS_OF_FILE.values()}
        for step, stop in enumerate(lesson.stops, 1):
            if part := PARTS_OF_FILE.get(type(stop)):
                lessons[name][part].append(key_of(Place(lesson, step)))
    return {"lessons": lessons}

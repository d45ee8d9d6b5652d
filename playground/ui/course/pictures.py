"""Serves the pictures in the list of lessons. Each is drawn when first asked for, so nothing waits."""

from playground.lessons import LESSONS
from playground.lessons.lesson import Lesson
from playground.lessons.web.pictures import webp
from playground.ui.assets import file_route
from playground.workspace.rendering import SharedCache
from playground.workspace.turns import TURNS

URL_FOLDER = "playground-lessons"
_shared = SharedCache()


def address(lesson: Lesson) -> str:
    return f"./{URL_FOLDER}/{lesson.name}.webp"


def _find(name: str) -> bytes | None:
    return _shared.get(name, lambda: TURNS.take(lambda: webp(LESSONS[name]))) if name in LESSONS else None


ROUTE = file_route(URL_FOLDER + "/{name}.webp", _find, caching="public, max-age=3600")

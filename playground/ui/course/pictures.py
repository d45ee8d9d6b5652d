"""Serves the pictures in the list of lessons. Each is drawn when first asked for, so nothing waits."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from playground.lessons import LESSONS
from playground.lessons.lesson import Lesson
from playground.lessons.web.pictures import webp
from playground.workspace.rendering import SharedCache
from playground.workspace.turns import TURNS

URL_FOLDER = "playground-lessons"
_shared = SharedCache()


def address(lesson: Lesson) -> str:
    return f"./{URL_FOLDER}/{lesson.name}.webp"


def _respond(request: Request) -> Response:
    if not (lesson := LESSONS.get(request.path_params["name"])):
        return Response("No such lesson", status_code=404, media_type="text/plain")
    content = _shared.get(lesson.name, lambda: TURNS.take(lambda: webp(lesson)))
    return Response(content, media_type="image/webp", headers={"Cache-Control": "public, max-age=3600"})


ROUTE = Route(f"/{{prefix:path}}{URL_FOLDER}/{{name}}.webp", _respond)

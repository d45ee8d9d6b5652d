"""An exercise's words, and the parts that exercise.js brings to life."""

import base64
import json
from collections.abc import Mapping
from html import escape

from playground.exercises.exercise import Exercise
from playground.lessons import labs
from playground.lessons.web.markup import paragraphs, prose

Folders = Mapping[str, str]  # the addresses of the runtime's files and of ours: see runtime/python.js

NO_RUNTIME = {  # by whether the page is in the app
    True: "To write and run it on this page, run `playground fetch` once on the computer that serves "
    "Playground. Then reload.",
    False: "This copy of the lessons cannot run code. One made with `playground export --site` can.",
}


def exercise_page(exercise: Exercise, in_app: bool, python: Folders | None) -> str:
    body = _editor(exercise, python) if python else _notebook(exercise, in_app)
    task = paragraphs(f"{exercise.task.rstrip()} {_sizes(exercise)}")
    return f'<div class="exercise-task">{task}</div>{body}'


def _sizes(exercise: Exercise) -> str:
    """What the letters in the starter's shapes stand for."""
    features = ", and $n$ the number of features" * (" n)" in exercise.starter)
    return f"$m$ is the number of rows (the lessons call it $N$){features}."


def _editor(exercise: Exercise, python: Folders) -> str:
    facts = json.dumps({"name": exercise.name, "starter": exercise.starter, "folders": python})
    return (
        f'<div class="exercise" data-exercise="{escape(facts)}"><div class="exercise-editor"></div>'
        '<div class="exercise-buttons"><button type="button" name="run" title="Ctrl+Enter">Run</button>'
        '<button type="button" name="stop" disabled>Stop</button>'
        "<small>np is NumPy. Ctrl+Enter runs. Esc leaves the editor.</small>"
        '<button type="button" name="restart">Start again</button></div>'
        '<pre class="exercise-printed" role="log" aria-label="What your code printed" tabindex="0"></pre>'
        '<pre class="exercise-verdict" role="status" tabindex="0"></pre>'
        f'<p class="exercise-watch"><b>Watch.</b> {prose(exercise.watch)}</p></div>'
    )


def _notebook(exercise: Exercise, in_app: bool) -> str:
    number, title, exercises = next(
        (number, title, exercises)
        for number, (title, exercises) in enumerate(labs.by_lecture().items(), 1)
        if exercise in exercises
    )
    content = base64.b64encode(labs.notebook(f"Lab {number}: {title}", exercises, solved=False)).decode()
    link = (
        f'href="data:application/x-ipynb+json;base64,{content}" download="lab-{number}.ipynb" target="_blank"'
    )
    return (
        f'<pre tabindex="0"><code>{escape(exercise.starter)}</code></pre>'
        f"<p>{prose(NO_RUNTIME[in_app])}</p>"
        f'<p>Or do this exercise in Jupyter: <a class="exercise-lab" {link}>save the lab notebook</a>.</p>'
    )

"""A screen of the course as course.js is given it: what stays put, and what follows the controls."""

import json
from collections.abc import Callable, Mapping
from dataclasses import replace
from html import escape
from typing import Any

from playground.lessons import LESSONS, PARTS
from playground.lessons.exhibit import Exhibit
from playground.lessons.lesson import Challenge, Control, Derivation, Lesson, Practice, Step, Values
from playground.lessons.place import CONTENTS, Place, every_stop
from playground.lessons.web import pictures
from playground.lessons.web.exercise_page import Folders, exercise_page
from playground.lessons.web.marks import marks
from playground.lessons.web.markup import formula, listing, prose
from playground.lessons.written import HEADING
from playground.settings.values import as_text


def fixed(
    place: Place,
    in_app: bool,
    python: Folders | None = None,
    picture: Callable[[Lesson], str] = pictures.data_url,
    fine: bool = False,
) -> dict[str, Any]:
    """`in_app` is wherever there is a playground to go to. With `python`, exercises can be run.

    `picture` gives the address of a lesson's picture in the list. `fine` gives sliders fine steps, which
    need Python to draw them.
    """
    stop, lesson = place.stop, place.lesson
    if not lesson:
        text = _contents(picture)
    elif isinstance(stop, Step):
        text = _step(stop, fine)
    elif isinstance(stop, Challenge):
        text = _challenge(stop, fine)
    elif isinstance(stop, Practice):
        text = exercise_page(stop.exercise, in_app, python)
    else:
        text = _recap(lesson)
    heading = f'<h2 tabindex="-1">{escape(stop.title)}</h2>'
    return {
        "link": place.stop_link,
        "title": f"{lesson.title}: {stop.title}" if lesson else stop.title,
        "layout": _layout(place),
        "html": f'{_bar(place, in_app)}<section class="course-text" aria-label="Lesson">'
        f'<div class="course-scroll" tabindex="0">{heading}{text}</div>{_neighbours(place)}</section>',
        "marks": marks(place),
        "words": HEADING.words,
        "start": texts(stop.start),
        "trial": texts(stop.trial) if isinstance(stop, Step) else {},
        "then": texts(
            stop.then if isinstance(stop, Step) else stop.solution if isinstance(stop, Challenge) else {}
        ),
    }


def live(place: Place, exhibit: Exhibit) -> dict[str, Any]:
    stop = place.stop
    return {
        "values": texts(place.values),
        "playground": exhibit.board.query if exhibit.board else "",
        "solved": isinstance(stop, Challenge) and bool(stop.is_met(exhibit.facts)),
    }


def texts(values: Values) -> dict[str, str]:
    return {name: as_text(value) for name, value in values.items()}


def _layout(place: Place) -> str:
    if not place.lesson:
        return "list"
    if isinstance(place.stop, Practice):
        return "exercise"
    return "step" if isinstance(place.stop, Step | Challenge) else "wide"


def _word(ours: str) -> str:
    return escape(HEADING.words.get(ours, ours))


def _numbered(lesson: Lesson) -> str:
    return f"{[*LESSONS].index(lesson.name) + 1}. {escape(lesson.title)}"


def _bar(place: Place, in_app: bool) -> str:
    left = '<button type="button" data-act="leave">← Playground</button>' * in_app
    right = f'<button type="button" data-act="present">{_word("Present")}</button>'
    if not place.lesson:
        return f'<header class="course-bar">{left}<h1>{_word("Lessons")}</h1>{right}</header>'
    steps = []
    for step, stop in enumerate(place.lesson.stops, 1):
        name = f'aria-label="Step {step}: {escape(stop.title)}" title="{escape(stop.title)}"'
        current = ' aria-current="step"' * (step == place.step)
        steps.append(f'<a href="?{replace(place, step=step).stop_link}" {name}{current}>{step}</a>')
    first, space, rest = (label := _word("Open in the playground")).partition(" ")
    carry = (
        f'<a class="course-carry" target="_blank" aria-label="{label}" title="In a new tab">'
        f"{first}<span>{space}{rest}</span></a>"  # a phone shows the first word alone
    ) * in_app
    return (
        f'<header class="course-bar">{left}<a href="?lesson={CONTENTS}">{_word("Lessons")}</a>'
        f"<h1>{_numbered(place.lesson)}</h1>"
        f'<nav aria-label="Steps">{"".join(steps)}</nav>{carry}{right}</header>'
    )


def _neighbours(place: Place) -> str:
    order = [stop.stop_link for stop in every_stop()]
    here = order.index(place.stop_link)
    if not place.lesson:
        back, onward = "", "Start"
    else:
        back = f'<a rel="prev" href="?{order[here - 1]}">{_word("Back")}</a>'
        is_last = place.step == len(place.lesson.stops)
        onward = "All lessons" if here + 1 == len(order) else "Next lesson" if is_last else "Next"
    return (
        f'<nav class="course-turn" aria-label="Back and next">{back}'
        "<small>→ and ← step. Esc leaves.</small>"
        f'<a rel="next" href="?{order[(here + 1) % len(order)]}">{_word(onward)}</a></nav>'
    )


def _contents(picture: Callable[[Lesson], str]) -> str:
    parts = []
    for title, lessons in PARTS.items():
        items = "".join(
            f'<li><a href="?lesson={lesson.name}"><img alt="" src="{picture(lesson)}" loading="lazy">'
            f"<b>{_numbered(lesson)}</b> "
            f"<span>{escape(lesson.blurb)}</span></a></li>"
            for lesson in lessons
        )
        parts.append(f"<div><h3>{escape(title)}</h3><ul>{items}</ul></div>")
    about = f"<div>{prose(HEADING.about)}</div>" * bool(HEADING.about)
    return f'{about}<div class="course-contents">{"".join(parts)}</div>'


def _step(step: Step, fine: bool) -> str:
    guesses = "".join(
        f'<label{" data-right" * (guess == step.answer)}><input type="radio" name="guess">'
        f"<span>{prose(guess)}</span></label>"
        for guess in step.guesses
    )
    answer = prose(step.answer) + "." * (not step.answer.endswith((".", "!", "?", "。")))
    symbols = f'<p class="course-symbols">{prose(step.symbols)}</p>' * bool(step.symbols)
    return (
        f'<div id="course-question"><b>{_word("Predict")}.</b> {prose(step.question)}</div>'
        f'<div class="course-guesses" role="radiogroup" aria-labelledby="course-question">{guesses}</div>'
        f'{_form(step, fine)}<div class="course-actions">'
        f'<button type="button" data-act="trial"{" hidden" * (not step.trial)}>{_word("Try it")}</button>'
        f'<button type="button" data-act="explain" aria-expanded="false">{_word("Explain")}</button></div>'
        f'<div class="course-why" hidden><div><b>{_word("Answer")}: {answer}</b> {prose(step.why)}</div>'
        f"{formula(step.formula)}{symbols}{_folded(step.derivation) if step.derivation else ''}</div>"
    )


def _folded(derivation: Derivation) -> str:
    lines = "".join(f"<li><p>{prose(reason)}</p>{formula(latex)}</li>" for reason, latex in derivation.lines)
    return (
        f'<details class="course-derivation"><summary>{prose(derivation.title)}</summary>'
        f"<ol>{lines}</ol></details>"
    )


def _challenge(challenge: Challenge, fine: bool) -> str:
    hint = (
        '<div class="course-actions"><button type="button" data-act="explain" aria-expanded="false">'
        f'{_word("Hint")}</button></div><div class="course-why" hidden>{prose(challenge.hint)}</div>'
    )
    return (
        f"<div>{prose(challenge.task)}</div>{_form(challenge, fine)}"
        f'<div role="status"><p class="course-unsolved">{_word("Not solved yet")}.</p>'
        f'<div class="course-solved" hidden><b>✓ {_word("Solved")}.</b> {prose(challenge.moral)}</div></div>'
        f"{hint * bool(challenge.hint)}"
    )


def _recap(lesson: Lesson) -> str:
    return (
        f"<p><b>Remember.</b> {prose(lesson.takeaway)}</p>"
        f"<p>This is the code that ran in this lesson.</p>{''.join(map(listing, lesson.code))}"
    )


def _form(stop: Step | Challenge, fine: bool) -> str:
    return f"<form>{''.join(_control(control, fine) for control in stop.controls)}</form>"


def _control(control: Control, fine: bool) -> str:
    name, label = control.name, prose(control.label)
    if isinstance(control.values, Mapping):
        options = "".join(
            f'<label><input type="radio" name="{name}" value="{as_text(value)}">'
            f"<span>{prose(words)}</span></label>"
            for value, words in control.values.items()
        )
        return (
            f'<div class="course-control" role="radiogroup" aria-labelledby="course-{name}">'
            f'<span id="course-{name}">{label}</span><div>{options}</div></div>'
        )
    values = control.fine_values if fine else control.values
    stops = json.dumps([[as_text(value), control.words(value), value in control.values] for value in values])
    return (
        f'<div class="course-control"><label for="course-{name}">{label}</label>'
        f'<input id="course-{name}" type="range" name="{name}" max="{len(values) - 1}" '
        f'data-stops="{escape(stops)}"><b aria-hidden="true"></b></div>'
    )

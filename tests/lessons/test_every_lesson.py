"""What must hold for any lesson, new ones included."""

import inspect
import re
from dataclasses import replace
from html import unescape
from pathlib import Path

import pytest

from playground.board import Board, refuse
from playground.lessons import LESSONS, PARTS
from playground.lessons.labs import LECTURES
from playground.lessons.lesson import Step
from playground.lessons.place import Place, every_stop, find
from playground.lessons.web import markup, pages
from playground.scenes.panels import TextPanel
from playground.settings import links

GUIDE = (Path(__file__).parents[2] / "docs" / "teaching.md").read_text(encoding="utf-8")
each_lesson = pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)
each_stop = pytest.mark.parametrize("place", every_stop(), ids=lambda place: place.stop_link)


def test_no_two_lessons_share_a_link():
    assert len(LESSONS) == sum(map(len, PARTS.values())) >= 24


@each_lesson
def test_a_challenge_is_unsolved_at_the_start_and_can_be_solved(lesson):
    challenge = lesson.challenge

    def is_met(values):
        return challenge.is_met(challenge.show(**values).facts)

    assert not is_met(challenge.start)
    assert any(map(is_met, challenge.every_setting))
    assert not challenge.solution or is_met(challenge.solution)


@each_stop
def test_controls_are_few_and_offer_their_start_and_trial(place):
    stop = place.stop
    assert len(stop.controls) <= 2
    assert stop.start in stop.every_setting
    if isinstance(stop, Step):
        assert stop.start != stop.start | stop.trial in stop.every_setting
        assert stop.start | stop.trial | stop.then in stop.every_setting
        assert stop.answer in stop.guesses


@each_stop
def test_a_picture_has_summaries_and_opens_in_the_playground(place):
    exhibit = place.exhibit()
    assert all(isinstance(panel, TextPanel) or len(panel.summary) > 15 for panel in exhibit.scene.panels)
    assert not re.search(r"\b(nan|inf|None)\b", exhibit.scene.verdict)
    if exhibit.board:
        opened = Board.from_fields(links.read_query(pages.live(place, exhibit)["playground"]))
        assert opened.query == exhibit.board.query
        assert opened.scene().panels


@each_stop
def test_every_setting_has_a_link_that_returns_to_it(place):
    for values in place.stop.every_setting:
        moved = replace(place, moved=values, presenting=True)
        assert find(links.decode(moved.link), refuse) == moved


@each_stop
def test_no_latex_or_markup_is_left_in_the_words(place):
    words = re.sub(r"<pre.*?</pre>|<[^>]*>", "", pages.fixed(place, in_app=True)["html"], flags=re.DOTALL)
    assert not re.search(r"[\\$*{}]", words)


@each_lesson
def test_the_code_shown_is_the_backends_own(lesson):
    assert lesson.code
    for function in lesson.code:
        code = markup.listing(function).partition("<code>")[2]
        assert unescape(re.sub(r"<[^>]*>", "", code)).split() == inspect.getsource(function).split()
        assert not re.match(r"playground\.(scenes|ui|lessons\.(?!maths))", function.__module__)


def test_prose_is_escaped_and_marked_up():
    html = markup.prose("a <b> & *so* $x < 1$.")
    assert html.startswith("a &lt;b&gt; &amp; <em>so</em> ")
    assert html.endswith("</math>.</span>")
    assert markup.prose("At (1, 1).") == "At (1,\u00a01)."


@pytest.mark.parametrize(
    ("query", "complaint", "link"),
    [
        ("lesson=nope", "no lesson 'nope'", "lesson=all"),
        ("lesson=line&step=9", "from 1 to 5, not '9'", "lesson=line&step=1&w=0.5"),
        ("lesson=line&step=²", "from 1 to 5", "lesson=line&step=1&w=0.5"),
        ("lesson=line&w=nan", "w must be one of 0.5; 0.75", "lesson=line&step=1&w=0.5"),
        ("lesson=line&step=2&steps=5&w=1", "no control 'w'", "lesson=line&step=2&steps=5"),
    ],
)
def test_a_bad_field_is_named_and_the_rest_still_opens(query, complaint, link):
    complaints = []
    assert find(links.decode(query), complaints.append).link == link
    assert len(complaints) == 1
    assert complaint in complaints[0]


@each_stop
def test_a_value_between_a_sliders_stops_has_a_picture_and_a_link(place):
    for control in place.stop.controls:
        between = [value for value in control.fine_values if value not in control.values]
        for value in between[:: max(1, len(between) - 1)]:
            moved = replace(place, moved={control.name: value})
            assert find(links.decode(moved.link), refuse).values == moved.values
            assert not re.search(r"\b(nan|inf|None)\b", moved.exhibit().scene.verdict)


@each_stop
def test_a_slider_never_makes_two_runs_of_a_race_the_same(place):
    runs = place.exhibit().runs
    in_use = [value for run in runs for value in run.experiment.values()] if len(runs) > 1 else []
    for control in place.stop.controls:
        for value in (each for each in control.fine_values if each in in_use and each not in control.values):
            assert len(replace(place, moved={control.name: value}).exhibit().runs) == len(runs)


def test_a_link_may_spell_a_value_differently():
    assert find({"lesson": "LINE", "w": "2.00"}, refuse) == Place(LESSONS["line"], 1, {"w": 2})


def test_the_teachers_guide_has_an_example_that_works():
    example = {}
    exec(re.search(r"```python\n(.*?)```", GUIDE, re.DOTALL)[1], example)
    test_a_challenge_is_unsolved_at_the_start_and_can_be_solved(example["LESSON"])


def test_the_teachers_guide_plans_the_lessons_in_order_in_lectures_of_90_minutes():
    row = re.compile(r"^\| \[(\d+)\. (.+?)\]\(.+?=(.+?)\) \| (\d+) ", re.MULTILINE)
    assert [found[:3] for found in row.findall(GUIDE)] == [
        (str(number), lesson.title, name) for number, (name, lesson) in enumerate(LESSONS.items(), 1)
    ]
    lectures = [row.findall(plan) for plan in GUIDE.split("### Lecture ")[1:]]
    assert [sum(int(minutes) for *_, minutes in rows) for rows in lectures] == [90] * 3
    assert [rows[-1][2] for rows in lectures] == list(LECTURES.values())


@pytest.mark.parametrize(
    ("name", "promised"),
    [
        ("bias-variance", "cross-validation"),
        ("bayes-to-sigmoid", "generative-or-discriminative"),
        ("network", "backpropagation"),
    ],
)
def test_the_next_lesson_is_the_one_that_is_promised(name, promised):
    assert "The next lesson" in repr(LESSONS[name])
    assert list(LESSONS).index(promised) == list(LESSONS).index(name) + 1


def test_the_teachers_guide_links_to_every_lesson_and_its_links_open():
    queries = [links.decode(query) for query in re.findall(r"http://localhost:8501/\?([^)\s]+)", GUIDE)]
    places = [find(fields, refuse) for fields in queries if "lesson" in fields]
    assert {place.lesson.name for place in places if place.lesson} == set(LESSONS)
    homework = [fields for fields in queries if "lesson" not in fields]
    assert homework
    for fields in homework:
        controls, _, _ = (fields.pop(name) for name in ("controls", "title", "question"))
        assert set(controls.split(",")) <= set(Board.from_fields(fields).experiment)

"""The picture and the controls that a step's block of settings asks for."""

import math
from collections.abc import Mapping, Sequence
from html import escape
from itertools import product
from typing import Any

from playground.basics.wording import quoted
from playground.board import MOST_PINS, VIEW, Board
from playground.course import goals
from playground.course.fields import Field, Line, advice
from playground.course.text import written_field
from playground.errors import InputError
from playground.experiments.catalogue import SETTINGS
from playground.experiments.changes import inherit
from playground.experiments.experiment import Experiment
from playground.lessons.exhibit import Exhibit, viewed
from playground.lessons.lesson import Control
from playground.lessons.written import HEADING, Written
from playground.scenes.views import VIEWS
from playground.settings.setting import Setting
from playground.settings.values import Choice, FreeText, Number, Value, as_text
from playground.training.budget import estimated_seconds, what_to_reduce
from playground.training.runs import Run
from playground.workspace.rendering import MOST_SECONDS

NAMES = ("settings", "view", "panels", "compare", "controls", "labels")
MOST_PICTURES = 200  # in one step, since a site stores each
MANY_RUNS = ("sweep", "resample")  # views that the figures of one run do not describe


def typed(field: Field) -> str:
    """A setting's value as a link has it."""
    return ",".join(field.texts) if field.is_list else field.text


class Stage:
    """A step's `show`. Every combination of the controls' values is checked at once."""

    def __init__(
        self, block: Field, fields: dict[str, Field], shared: dict[str, Field], language: str
    ) -> None:
        """`fields` are the parts of `block`, and `shared` are the settings of the whole lesson."""
        self.line, self.fields, self.language = block.line, fields, language
        self.own, self.moving, self.labels = (
            fields[name].named() if name in fields else {} for name in ("settings", "controls", "labels")
        )
        self.fixed = shared | self.own
        self.pins = [pin.named(SETTINGS) for pin in fields["compare"].items] if "compare" in fields else []
        self.view = self._view()
        self.declared: dict[str, Setting] = {}  # those that apply at some setting of the controls
        self.datasets: set[str] = set()
        self.measures: Sequence[str] = ()  # for the caption, in place of the usual ones
        self._survey()
        self.controls = [self._control(field) for field in self.moving.values()]

    def __call__(self, **values: Value) -> Exhibit:
        board, _ = self._board(values)
        options = {name: board.options[name] for name in (*self.fixed, *values) if name in board.options}
        with self.line.blamed():
            seen = viewed(
                self.view, [Run(experiment) for experiment in (*board.pins, board.experiment)], options
            )
        facts, measures = goals.measured(seen), self.measures
        if not (measures or self.pins or self.view in MANY_RUNS):
            measures = goals.usual_measures(facts)
        warning = seen.scene.verdict if seen.run.status == "diverged" else ""
        return self._arranged(seen).saying(
            warning or goals.caption(seen, facts, measures, HEADING.words), **facts
        )

    def values_in(self, field: Field) -> dict[str, Value]:
        """A setting of some of the controls, such as {degree: 3}."""
        controls = {control.name: control for control in self.controls}
        if not controls:
            raise field.line.mistake(f"{field.name} needs controls to set.")
        return {
            name: self._offered(part, controls[name].values) for name, part in field.named(controls).items()
        }

    def _view(self) -> str:
        if len(self.pins) > MOST_PINS:
            raise self.fields["compare"].line.mistake(f"compare takes at most {MOST_PINS} other runs.")
        if not (field := self.fields.get("view")):
            return "compare" if self.pins else "train"
        with field.line.blamed():
            name = str(VIEW.parse(field.text))
        if self.pins and not VIEWS[name].shows_pins:
            fitting = ", ".join(other for other, view in VIEWS.items() if view.shows_pins)
            raise field.line.mistake(f"This view shows one run. With compare, use one of: {fitting}.")
        return name

    def _survey(self) -> None:
        offered = {name: _texts(field) for name, field in self.moving.items()}
        if (count := math.prod(map(len, offered.values()))) > MOST_PICTURES:
            raise self.fields["controls"].line.mistake(
                f"These controls have {count:,} combinations, and the limit is {MOST_PICTURES}."
            )
        reasons: dict[str, str] = {}
        for texts in product(*offered.values()):
            board, unused = self._board(dict(zip(offered, texts, strict=True)))
            self.declared |= {**board.experiment.settings, **board.settings}
            self.datasets |= {experiment["dataset"] for experiment in board.rivals}
            reasons |= unused
            if (seconds := sum(map(estimated_seconds, board.rivals))) > MOST_SECONDS:
                raise self.line.mistake(
                    f"One picture here would take about {seconds:,.0f} seconds, and the limit is "
                    f"{MOST_SECONDS}. {what_to_reduce(board.experiment)}"
                )
        for name, field in (self.own | self.moving).items():
            if name not in self.declared:
                raise field.line.mistake(reasons.get(name, f"{name} does not apply here."))
        for name, field in self.labels.items():
            if name not in self.moving:
                raise field.line.mistake(f"This step has no control {quoted(name)}.")

    def _board(self, values: Mapping[str, Value]) -> tuple[Board, dict[str, str]]:
        """With the settings that do not apply at these values, and why. Any that applies must fit."""
        given: dict[str, Any] = {name: typed(field) for name, field in self.fixed.items()} | dict(values)
        unused: dict[str, str] = {}
        with self.line.blamed():
            experiment = Experiment({n: v for n, v in given.items() if n in SETTINGS}, unused.__setitem__)
        for name in filter(experiment.__contains__, unused):
            raise self._line_of(name).mistake(unused[name])
        pins = []
        for pin in self.pins:
            with next(iter(pin.values()), self.fields["compare"]).line.blamed():
                pins.append(inherit(experiment.given, {name: typed(field) for name, field in pin.items()}))
        with self.fields.get("view", self).line.blamed():
            settings = Board(experiment, pins, self.view).settings
        options = {}
        for name in given.keys() - SETTINGS.keys():
            if name in settings:
                with self._line_of(name).blamed():
                    options[name] = settings[name].parse(given[name])
            else:
                known = [*settings, *experiment.settings]
                unused[name] = f"There is no setting {quoted(name)} in this view. {advice(name, known)}"
        return Board(experiment, pins, self.view, options), unused

    def _line_of(self, name: str) -> Line:
        return (self.fixed | self.moving)[name].line

    def _control(self, field: Field) -> Control:
        """It starts at its value among the settings, or else at its first."""
        name, setting = field.name, self.declared[field.name]
        with field.line.blamed():
            parsed = [setting.parse(text) for text in _texts(field)]
        if isinstance(setting.kind, FreeText) or len({*parsed}) < max(2, len(parsed)):
            raise field.line.mistake(f"The control {name} needs two or more values, all different.")
        values: Sequence[Value] | Mapping[str, str] = parsed
        if field.has_names:
            names = [written_field(part, self.language) for part in field.named().values()]
            values = dict(zip(map(as_text, parsed), names, strict=True))
        elif not isinstance(setting.kind, Number):
            words = setting.kind.labels if isinstance(setting.kind, Choice) else {}
            values = {text: _as_is(words.get(text, text)) for text in map(as_text, parsed)}
        label = (
            written_field(self.labels[name], self.language) if name in self.labels else _as_is(setting.label)
        )
        start = self._offered(self.fixed[name], values) if name in self.fixed else next(iter(values))
        return Control(name, label, values, start, fine=False)

    def _offered(self, field: Field, values: Sequence[Value] | Mapping[str, str]) -> Value:
        by_text = {as_text(value): value for value in values}
        with field.line.blamed():
            if (text := as_text(self.declared[field.name].parse(typed(field)))) not in by_text:
                line = self.moving[field.name].line.number
                raise InputError(f"The control {field.name} on line {line} does not offer {quoted(text)}.")
        return by_text[text]

    def _arranged(self, seen: Exhibit) -> Exhibit:
        if not (field := self.fields.get("panels")):
            return seen
        keys = [panel.key for panel in seen.scene.panels]
        for key in field.texts:
            if key not in keys:
                raise field.line.mistake(f"This view has no panel {quoted(key)}. {advice(key, keys)}")
        return seen.arranged(" ".join(dict.fromkeys(field.texts)))


def _texts(control: Field) -> list[str]:
    """Its values: a list, or each with the words on its button."""
    if control.has_names:
        return list(control.named())
    return [typed(item) for item in control.items] if control.is_list else control.texts


def _as_is(words: str) -> Written:
    """Such as a class's name, in which $ and * mean nothing."""
    return Written(words, escape(words))

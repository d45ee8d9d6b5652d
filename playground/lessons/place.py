"""Where in the course someone is. A link holds all of it: ?lesson=NAME&step=2&lr=0.5&present=1"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from playground.basics.wording import quoted
from playground.board import Complaint
from playground.lessons import LESSONS
from playground.lessons.exhibit import Exhibit, drawn
from playground.lessons.lesson import Control, Lesson, Stop, Values
from playground.lessons.written import HEADING
from playground.settings import links
from playground.settings.values import Value, as_text

CONTENTS = "all"  # in place of a lesson's name
OWN_FIELDS = ("v", "lesson", "step", "present")


@dataclass(frozen=True)
class Place:
    lesson: Lesson | None = None  # None for the list of lessons
    step: int = 1
    moved: Values = field(default_factory=dict)  # the controls that have been set
    presenting: bool = False

    @property
    def stop(self) -> Stop:
        if self.lesson:
            return self.lesson.stops[self.step - 1]
        return Stop(title=HEADING.title, show=drawn)  # the list has pictures of its own

    @property
    def values(self) -> dict[str, Value]:
        return {**self.stop.start, **self.moved}

    @property
    def stop_link(self) -> str:
        """To this screen as it opens."""
        return f"lesson={self.lesson.name}&step={self.step}" if self.lesson else f"lesson={CONTENTS}"

    @property
    def picture_link(self) -> str:
        return "&".join(filter(None, [self.stop_link, links.encode(self.values)]))

    @property
    def link(self) -> str:
        return self.picture_link + "&present=1" * self.presenting

    def exhibit(self) -> Exhibit:
        exhibit = self.stop.show(**self.values)
        return replace(exhibit, scene=replace(exhibit.scene, run=self.picture_link))


def every_stop() -> list[Place]:
    """In the order they are taught, starting with the list of lessons."""
    stops = (Place(lesson, step + 1) for lesson in LESSONS.values() for step in range(len(lesson.stops)))
    return [Place(), *stops]


def find(fields: Mapping[str, str], complain: Complaint) -> Place:
    """The place that a link names. A field that doesn't fit goes to `complain`, and its default is used."""
    name, presenting = fields.get("lesson", "").strip().lower(), fields.get("present", "0") not in ("0", "")
    if name not in LESSONS:
        if name not in (CONTENTS, ""):
            complain(f"There is no lesson {quoted(name)}. Choose one from the list.")
        return Place(presenting=presenting)
    lesson, step = LESSONS[name], fields.get("step", "1")
    if step not in map(str, range(1, len(lesson.stops) + 1)):
        complain(f"step must be a whole number from 1 to {len(lesson.stops)}, not {quoted(step)}.")
        step = "1"
    controls = {control.name: control for control in lesson.stops[int(step) - 1].controls}
    moved = {}
    for key, text in links.ours(fields).items():
        if key in controls:
            moved[key] = _offered(controls[key], text, complain)
        elif key not in OWN_FIELDS:
            complain(f"This step has no control {quoted(key)}.")
    return Place(lesson, int(step), moved, presenting)


def _offered(control: Control, text: str, complain: Complaint) -> Value:
    offered = {as_text(value): value for value in control.fine_values}
    try:
        text = as_text(float(text))  # so that 1.0 and 1e0 are 1
    except ValueError:
        text = text.strip().lower()
    if text not in offered:
        usual = "; ".join(map(as_text, control.values))
        complain(f"In this step {control.name} must be one of {usual}, not {quoted(text)}.")
    return offered.get(text, control.start)

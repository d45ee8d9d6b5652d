"""What a lesson declares. In its prose, $...$ is LaTeX and *...* is emphasis."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import product

from playground.exercises import EXERCISES
from playground.exercises.exercise import Exercise
from playground.lessons.exhibit import Exhibit
from playground.lessons.practice import reference_alone
from playground.settings.values import Value, as_text, finer

Values = Mapping[str, Value]  # by control
Show = Callable[..., Exhibit]  # takes each control's value by name


@dataclass(frozen=True)
class Control:
    """A few values to choose from: a slider for a sequence, or buttons for a mapping to their labels."""

    name: str
    label: str
    values: Sequence[Value] | Mapping[str, str]
    start: Value
    fine: bool = True  # whether `show` can take numbers between a slider's values
    taken: Sequence[float] = ()  # numbers to skip, since a race cannot hold the same run twice

    @property
    def fine_values(self) -> list[Value]:
        """With more between a slider's numbers. Whole numbers that are never negative are counts."""
        numbers = [value for value in self.values if isinstance(value, int | float)]
        if not self.fine or list(self.values) != sorted(numbers):
            return list(self.values)
        whole = all(isinstance(each, int) and each >= 0 for each in numbers)
        return [number for number in finer(numbers, whole) if number not in self.taken]

    def words(self, value: Value) -> str:
        if isinstance(self.values, Mapping):
            return self.values[as_text(value)]
        if isinstance(value, int | float):
            return f"{value:,.10f}".rstrip("0").rstrip(".").replace("-", "−")
        return as_text(value)


@dataclass(frozen=True)
class Derivation:
    """It stays folded under its title until someone asks for it."""

    title: str
    lines: Sequence[tuple[str, str]]  # the reason for a line in prose, then the line in LaTeX


@dataclass(frozen=True, kw_only=True)
class Stop:
    """One screen of the course."""

    title: str
    show: Show
    controls: Sequence[Control] = ()

    @property
    def start(self) -> dict[str, Value]:
        return {control.name: control.start for control in self.controls}

    @property
    def every_setting(self) -> list[dict[str, Value]]:
        combinations = product(*(control.values for control in self.controls))
        return [dict(zip(self.start, values, strict=True)) for values in combinations]


@dataclass(frozen=True, kw_only=True)
class Step(Stop):
    """Predict, try, explain. The question is about `trial`, so the opening picture gives nothing away.

    Figures belong in the exhibit's caption, which follows the controls. The prose holds at any setting.
    """

    question: str
    guesses: Sequence[str]
    answer: str  # one of the guesses
    trial: Values
    why: str
    formula: str  # LaTeX; each line is set on its own
    symbols: str = ""  # defines the formula's symbols that are new in this lesson
    derivation: Derivation | None = None
    then: Values = field(default_factory=dict)  # a further move that `why` asks for

    def tried_out(self) -> Exhibit:
        return self.show(**{**self.start, **self.trial})


@dataclass(frozen=True, kw_only=True)
class Challenge(Stop):
    title: str = "Challenge"
    task: str
    is_met: Callable[[Mapping[str, float]], bool]  # given the exhibit's facts
    hint: str
    moral: str  # shown once it is met
    solution: Values = field(default_factory=dict)  # which a presenter can step to, after the hint


@dataclass(frozen=True, kw_only=True)
class Practice(Stop):
    """An exercise's page, after the lesson that the exercise names."""

    exercise: Exercise


@dataclass(frozen=True)
class Lesson:
    name: str  # in its link
    title: str
    blurb: str
    steps: Sequence[Step]
    challenge: Challenge | None
    takeaway: str
    code: Sequence[Callable[..., object]]  # the functions that did the work, shown from their source

    @property
    def stops(self) -> list[Stop]:
        recap = Stop(title="The code", show=lambda: self.steps[0].tried_out().main_plot())
        practice = (
            Practice(title=f"Exercise: {each.title}", show=partial(reference_alone, each), exercise=each)
            for each in EXERCISES.values()
            if each.lesson == self.name
        )
        return [*self.steps, *filter(None, [self.challenge]), *[recap] * bool(self.code), *practice]

"""A control as plain data, and the control that a setting's declaration yields."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any, Literal

from playground.scenes.text import term
from playground.settings.setting import Setting
from playground.settings.values import Choice, Number, Numbers, Subset, as_text, finer, ladder

SEGMENT_LETTERS = 24  # options with more letters than this in all go in a drop-down

Kind = Literal[
    "group",  # its children, in order
    "section",  # the same, under its label as a title
    "fold",  # the same, hidden until it is opened
    "gallery",  # the same, in a sheet that its button opens and a choice closes
    "heading",  # its label, with its help beneath
    "note",  # its label alone
    "button",
    "actions",  # a button that opens its options; it is marked while one of them is its value
    "tiles",  # one of its options, each with a thumbnail; the chosen one can be picked again
    "cards",  # the same, under its label as a title, and each with its note
    "pills",  # one of its options, all on show
    "segments",  # the same, joined
    "menu",  # one of its options, in a drop-down
    "combo",  # the same, or any text
    "slider",  # one of its options, along a track
    "toggles",  # a list of its options
    "range",  # a number in its span, along a track
    "number",
    "text",
]


@dataclass(frozen=True)
class Control:
    """`dataclasses.asdict` makes it JSON. Using it sends `event`, with the new `value` unless it is a button.

    Labels may hold users' text, so a host must never read them as markup.
    """

    kind: Kind
    key: str  # unique in the page
    label: str = ""
    event: dict[str, Any] = field(default_factory=dict)
    value: Any = None
    options: Sequence[tuple[str, str]] = ()  # each value, and its label
    help: str = ""
    span: tuple[float, float] | None = None
    step: float | None = None
    disabled: bool = False
    primary: bool = False
    children: Sequence[Control] = ()
    notes: Mapping[str, str] = field(default_factory=dict)  # a sentence on each option, by value
    stops: Sequence[int] = ()  # the places among a slider's options that the arrow keys move between


def group(key: str, *children: Control) -> Control:
    return Control("group", key, children=children)


def outline(controls: Iterable[Control], but: Mapping[str, Any]) -> list[object]:
    """What the controls show, except the one that sent the event `but`."""
    others = (each for each in controls if not (each.event and each.event.items() <= but.items()))
    return [vars(each) | {"children": outline(each.children, but)} for each in others]


def labelled(labels: Mapping[str, str], names: Sequence[str] | None = None) -> list[tuple[str, str]]:
    return [(name, labels[name]) for name in names or labels]


def for_setting(setting: Setting, value: Any, fitting: Sequence[str] | None = None) -> Control:
    """`fitting` narrows a choice. One name may be another kind for other data, so the key holds the kind."""
    control = _shape(setting, value, fitting)
    event = {"type": "set", "name": setting.name}
    return replace(
        control, key=f"{control.kind}-{setting.name}", label=setting.label, event=event, help=setting.help
    )


def _shape(setting: Setting, value: Any, fitting: Sequence[str] | None) -> Control:
    kind, text = setting.kind, as_text(value)
    if isinstance(kind, Choice):
        options = labelled(kind.labels, fitting)
        is_short = len(options) <= 4 and sum(len(label) for _, label in options) <= SEGMENT_LETTERS
        return Control("segments" if is_short else "menu", "", value=value, options=options)
    if isinstance(kind, Number) and kind.stops:
        options, stops = _track(kind, value)
        return Control("slider", "", value=text, options=options, stops=stops)
    if isinstance(kind, Number):
        number = int if kind.whole else float
        return Control("number", "", value=value, span=(number(kind.low), number(kind.high)))
    if isinstance(kind, Subset):
        return Control(
            "toggles", "", value=list(value), options=[(o, term(o)) for o in fitting or kind.options]
        )
    if isinstance(kind, Numbers) and kind.examples:
        return Control("combo", "", value=text, options=labelled({o: o for o in (*kind.examples, text)}))
    return Control("text", "", value=text)


def _track(kind: Number, value: float) -> tuple[list[tuple[str, str]], list[int]]:
    """Fine steps and the present value. Raw data can need a rate far below the usual; then they follow it."""
    stops = kind.stops
    if kind.above_low and value > 1e-300 and not stops[0] <= value <= stops[-1]:
        stops = ladder(value / 1000, min(value * 1000, kind.high))
    texts = _fine_texts(kind, stops) | {value: as_text(value)}
    numbers, round_ones = sorted(texts), set(stops)
    options = [(texts[number], texts[number] if number else kind.zero_means) for number in numbers]
    return options, [i for i, number in enumerate(numbers) if number in round_ones]


@lru_cache(64)
def _fine_texts(kind: Number, stops: tuple[float, ...]) -> dict[float, str]:
    return {number: as_text(number) for number in map(kind.parse, finer(stops, kind.whole))}

"""A control as plain data, and the control that a setting's declaration yields."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from playground.scenes.text import term
from playground.settings.setting import Setting
from playground.settings.values import Choice, Number, Numbers, Subset, as_text, ladder

SEGMENT_LETTERS = 24  # options with more letters than this in all go in a drop-down

Kind = Literal[
    "group",  # its children, in order
    "fold",  # the same, hidden until it is opened
    "note",  # its label alone
    "button",
    "actions",  # a button that opens its options
    "tiles",  # one of its options, each with a thumbnail; the chosen one can be picked again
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
    children: Sequence["Control"] = ()


def group(key: str, *children: Control) -> Control:
    return Control("group", key, children=children)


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
        options = [(stop, kind.zero_means if stop == "0" else stop) for stop in _stops(kind, value)]
        return Control("slider", "", value=text, options=options)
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


def _stops(kind: Number, value: float) -> list[str]:
    """The usual stops and the present value. Raw data can need a rate far below them; then they follow it."""
    stops = kind.stops
    if kind.above_low and value > 1e-300 and not stops[0] <= value <= stops[-1]:
        stops = ladder(value / 1000, min(value * 1000, kind.high))
    return [as_text(stop) for stop in sorted({*map(kind.parse, stops), value})]

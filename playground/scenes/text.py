"""Numbers and formulas as plain text."""

import math
import re
from collections.abc import Iterable, Sequence

from playground.arrays import Array
from playground.training.metrics import wilson_interval

MOST_TERMS = 6
SHORTEST_CUT = 7
SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def number(value: float, digits: int = 3) -> str:
    """Significant digits, with trailing zeros kept so that a changing number doesn't jitter."""
    if 0.001 <= (size := abs(value)) < 9 and digits > 1:  # most numbers, which need no tidying
        return f"{value:#.{digits}g}" if value > 0 else f"−{size:#.{digits}g}"
    if math.isnan(value):
        return "–"
    if value == 0:
        return "0"
    if 10 ** (digits - 1) <= size < 1e6:
        text = f"{size:.0f}"
    else:
        text = f"{size:#.{digits}g}".replace("e+0", "e").replace("e+", "e").replace("e-0", "e-")
        text = text.replace(".e", "e").rstrip(".")
    return (f"-{text}" if value < 0 else text).replace("-", "−")


def numbers(values: Array, digits: int = 3) -> list[str]:
    return [number(value, digits) for value in values.tolist()]


def percents(shares: Array) -> list[str]:
    return ["–" if math.isnan(share) else f"{share:.1%}" for share in shares.tolist()]


def intervals(accuracies: Array, rows: int) -> list[str]:
    """The 95% interval of each accuracy on so many test rows, as 81–94%. Many rows earn a decimal."""
    lows, highs = wilson_interval(accuracies, rows)
    digits = int(rows >= 300)
    return [
        f"{100 * low:.{digits}f}–{high:.{digits}%}"
        for low, high in zip(lows.tolist(), highs.tolist(), strict=True)
    ]


def counts(values: Array) -> list[str]:
    return [f"{round(value):,}" for value in values.tolist()]


def amounts(values: Array) -> list[str]:
    """Like `counts`, where some are not whole."""
    return [f"{value:,.0f}" if value == round(value) else number(value) for value in values.tolist()]


def point(values: Iterable[float]) -> str:
    return "(" + ", ".join(number(value) for value in values) + ")"


def short(name: str, longest: int = 24) -> str:
    """Cut in the middle, since similar names tend to differ at one end or the other."""
    kept_end = (longest - 1) // 3
    return name if len(name) <= longest else f"{name[: longest - 1 - kept_end]}…{name[-kept_end:]}"


def shortened(names: Iterable[str], longest: int = 24) -> list[str]:
    """Each name made `short`. Those that would then look the same are shown from where they part."""
    cuts = [(name, short(name, longest)) for name in names]
    groups: dict[str, set[str]] = {}
    for name, cut in cuts:
        groups.setdefault(cut, set()).add(name)
    alike = [sorted(group) for group in groups.values() if len(group) > 1 and longest >= SHORTEST_CUT]
    parted: dict[str, str] = {}
    for twins in alike:
        head = twins[0][: 2 if len(alike) > 1 else 0] + "…"  # tells one group from another
        start = _parting(twins[0], twins[-1], longest // 2)
        rests = shortened((twin[start:] for twin in twins), longest - len(head))
        parted |= {twin: head + rest.removeprefix("…") for twin, rest in zip(twins, rests, strict=True)}
    if len(set(parted.values())) < len(parted):  # they differ in too many places to show, so number them
        parted = {twin: f"{short(twin, longest - 3)} {n}" for n, twin in enumerate(parted, 1)}
    return [parted.get(name, cut) for name, cut in cuts]


def _parting(first: str, last: str, reach: int) -> int:
    """Where two names first differ, or the start of that word if it is within reach."""
    place = next((i for i, letter in enumerate(first) if letter != last[i]), len(first))
    return next((i for i in range(place, max(0, place - reach), -1) if not first[i - 1].isalnum()), place)


def term(name: str) -> str:
    """x1^2*x2 as x1²·x2"""
    return re.sub(r"\^(\d+)", lambda power: power[1].translate(SUPERSCRIPTS), name).replace("*", "·")


def class_heading(name: str) -> str:
    """Alone, a name such as A or 1 would not look like a class."""
    return f"class {name}" if len(name) < 3 else name


def function_name(activation: str) -> str:
    return "σ" if activation == "sigmoid" else activation


def _factors(name: str) -> str:
    """A category's 0 or 1 gets brackets, or '1.3 class=2 − 0.5 age' would read as an equation."""
    return "·".join(f"[{part}]" if "=" in part else part for part in term(name).split("·"))


def weighted_sums(weights: Array, names: Sequence[str], digits: int = 3, most: int = MOST_TERMS) -> list[str]:
    """'1.20 x1 − 0.500 x2 + 3.00' for each row of (frames, features + 1). A long one counts the rest."""
    shown = len(names) if len(names) <= most else most - 1
    labels = [f"\u00a0{name}" for name in shortened(map(_factors, names[:shown]))]
    rest = f" +\u00a0({len(names) - shown:,}\u00a0more terms)" if shown < len(names) else ""
    first, *others = weights[:, [*range(shown), -1]].T.tolist()
    ends = [*labels[:-1], labels[-1] + rest, ""]
    columns = [[number(weight, digits) + ends[0] for weight in first]]
    for column, end in zip(others, ends[1:], strict=True):
        columns.append([f" {'−' if w < 0 else '+'}\u00a0{number(abs(w), digits)}{end}" for w in column])
    return list(map("".join, zip(*columns, strict=True)))

"""Units beside numbers, as in 61 kg, 55% and $5. A column can be used only if it keeps to one."""

import re
from collections import Counter
from collections.abc import Mapping

import numpy as np

from playground.basics.wording import quoted
from playground.tables.grid import Cells, Words
from playground.tables.spelling import CURRENCY, GAPS, is_date, number_text, readings

_SPACED = r"(?<= )°?[^\W\d_]{1,12}(?:/[^\W\d_]{1,6})?[23.]?"
_JOINED = r"(?!st|nd|rd|th)(?:°[CF]?|[a-zµ]{1,3}(?:/[a-z]{1,3})?[²³]?|[一-鿿]{1,2})"  # but not 2nd or 4WD
_MEASURE = re.compile(
    rf"(?P<sign>[-+−(]?) ?(?P<before>{CURRENCY})? ?"
    r"(?P<digits>-?(?:[\d.,][\d.,' ]{0,40})?\d\.?(?:[eE][-+]?\d+)?)"
    rf" ?(?:(?P<after>%|{CURRENCY})|(?P<word>{_SPACED}|{_JOINED}))?(?P<end>\)?)"
)
_SAME = {"USD": "$", "US$": "$", "EUR": "€", "GBP": "£", "JPY": "¥", "CNY": "¥", "元": "¥"}
_MOST_UNITS, _FEW_CODES, _MOST_CODES = 3, 5, 20


def take_units(cells: Cells, ignore: bool) -> tuple[Cells, dict[str, str]]:
    """The cells without units that `readings` does not know, and each unit ("" for none) with an example.

    With `ignore`, every number is taken as it is written, so 55% is 55.
    """
    if not isinstance(cells, Words):
        numbers = cells[np.abs(cells) > 0]
        return cells, {"": number_text(numbers[0])} if len(numbers) and not ignore else {}
    if not any(map(_MEASURE.fullmatch, cells.texts[:200])):
        return cells, {}
    parts = [_MEASURE.fullmatch(text) for text in cells.texts]
    bare = [
        p["sign"] + p["digits"] + p["end"] if p else text for p, text in zip(parts, cells.texts, strict=True)
    ]
    if ignore:
        return Words(cells.codes, bare), {}
    examples: dict[str, str] = {}
    rows: Counter[str] = Counter()
    for part, text, count in zip(parts, cells.texts, np.bincount(cells.codes).tolist(), strict=True):
        if text.casefold() not in GAPS:
            rows["other" if not part else "worded" if part["word"] else "number"] += count
        if part and text.strip("0.,"):  # zero needs no unit
            word = re.sub(r"(?<=\w\w)s$", "", (part["word"] or "").lower())  # 1 year, 2 years
            unit = part["before"] or part["after"] or word
            examples.setdefault(_SAME.get(unit, unit), text)
    if not rows["worded"]:
        return cells, examples
    # Labels such as 7a, 7b or 3 years, 10+ years are codes, unless there are too many different ones.
    is_clear = not rows["other"] and len(examples) == 1
    is_spaced = not rows["other"] and any(" " in text for text in examples.values())
    most_codes = 0 if is_clear else _FEW_CODES if is_spaced else _MOST_CODES
    is_measured = (
        len(cells.texts) > most_codes and len(examples) <= _MOST_UNITS and 2 * rows["worded"] >= rows.total()
    )
    if is_measured and not any(map(is_date, examples.values())):
        return Words(cells.codes, bare), examples
    return cells, {}


def has_unit(text: str) -> bool:
    return bool((part := _MEASURE.fullmatch(text)) and part["word"])


def typed_number(text: str) -> tuple[float, float]:
    """The `readings` of a number that the user typed, perhaps with its unit."""
    part = _MEASURE.fullmatch(text)
    return readings(text[: part.start("word")].strip() if part and part["word"] else text)


def clashing(examples: Mapping[str, str]) -> list[str]:
    """Cells whose units differ, if any do. Only a currency may be left off."""
    is_money = any(re.fullmatch(CURRENCY, unit) for unit in examples)
    cells = [cell for unit, cell in examples.items() if unit or not is_money]
    return cells if len(cells) > 1 else []


def unit_notes(name: str, examples: Mapping[str, str]) -> list[str]:
    return [
        f"The percentages in {quoted(name)} were read as fractions (50% is 0.5)"
        if unit == "%"
        else f"In {quoted(name)}, the unit was taken off numbers such as {quoted(cell)}"
        for unit, cell in examples.items()
        if unit
    ]

"""What the text of one cell means: a number, a date, true or false, or a mark for a missing value."""

import re
import unicodedata
from collections.abc import Sequence
from math import isnan, nan

SURE_GAPS = frozenset(
    {"", "?", "n/a", "nan", "<na>", "\\n", "#n/a", "#na", "#nv", "#div/0!", "#value!", "#num!", "#ref!"}
    | {"#name?", "#null!"}
)
# Among numbers these are gaps too, but among words each could be somebody's label.
GAPS = SURE_GAPS | {"na", "n.a.", "n.a", "none", "null", "nil", "missing", "unknown", "nd", "n.d.", "k.a."}
GAPS |= {"-", "--", "---", "–", "—", ".", "..", "...", "*"}
TRUTHS = dict.fromkeys(("true", "wahr", "vrai", "verdadero", "vero"), 1.0)
TRUTHS |= dict.fromkeys(("false", "falsch", "faux", "falso"), 0.0)

_INVISIBLE = re.compile("[\u200b\u200e\u200f\u2060\ufeff]")
CURRENCY = r"(?:(?:US|R|A|C)?\$|[€£¥₹₩₽元]|USD|EUR|GBP|CHF|CNY|JPY)"
_DRESSED = re.compile(
    rf"'?(?P<open>\()?(?P<sign>[-+])? ?(?:{CURRENCY} ?(?P<late_sign>-)?)?"
    r"(?P<digits>[\d.,](?:[\d.,' ]*[\d.])?)(?:[eE](?P<power>[-+]?\d{1,4}))?"
    rf"(?P<last_sign>-)? ?(?:(?P<percent>%)|{CURRENCY})?(?(open)\))"
)
_DIGITS = {
    mark: re.compile(
        rf"(?:\d+|[1-9]\d{{0,2}}(?:{group}\d{{3}})+|[1-9]\d?(?:,\d\d)+,\d{{3}}){tail}|[{mark}]\d+"
    )
    for mark, group, tail in ((".", "[,' ]", r"(?:\.\d*)?"), (",", "[.' ]", r"(?:,\d+)?"))
}
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?"
_DAY = r"\d\d?(?:st|nd|rd|th|\.)?"
_TIME = r"\d\d?:\d\d(?::\d\d(?:[.,]\d+)?)? ?(?:[ap]m)? ?(?:z|utc|gmt|[-+]\d\d:?\d\d)?"
_DATE = re.compile(
    r"(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? )?"
    r"(?:\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.] ?\d\d?[-/.] ?(?:\d\d){1,2}|(?:19|20)\d\d[-/][01]\d"
    rf"|\d{{4}}年\d\d?月(?:\d\d?日)?|{_DAY}[- /]?{_MONTH}(?:,?[- /]?\d{{2,4}})?"
    rf"|{_MONTH}[- ](?:{_DAY},? )?\d{{2,4}})(?:,?[ t]{_TIME})?|{_TIME}",
    re.IGNORECASE,
)


def tidy(text: str) -> str:
    """The text without stray or invisible spaces, and with accents stored one way."""
    if not text.isascii():
        text = unicodedata.normalize("NFC", _INVISIBLE.sub("", text))
    return " ".join(text.split())


def key(text: str) -> str:
    """What two spellings of one name or label have in common."""
    return tidy(text).casefold()


def number_text(number: float) -> str:
    return "" if isnan(number) else repr(float(number) + 0.0).removesuffix(".0")


def readings(text: str) -> tuple[float, float]:
    """The number meant if the decimal mark is a point, and if it is a comma; NaN where there is none."""
    if not text.isascii():  # full-width digits, typeset minus signs and apostrophes
        text = re.sub("[−–]", "-", text.replace("’", "'"))
        text = re.sub("[！-～￥]", lambda wide: unicodedata.normalize("NFKC", wide[0]), text)
    parts = _DRESSED.fullmatch(text)
    if not parts:
        return nan, nan
    negative = parts["open"] or parts["sign"] == "-" or parts["late_sign"] or parts["last_sign"]
    power = int(parts["power"] or 0) - (2 if parts["percent"] else 0)
    digits = parts["digits"]
    bare = digits.replace(" ", "").replace("'", "")
    point, comma = (
        float(f"{'-' if negative else ''}{bare.replace(other, '').replace(mark, '.')}e{power}")
        if _DIGITS[mark].fullmatch(digits) and (mark == "." or digits.count(",") < 2)
        else nan
        for mark, other in (".,", ",.")
    )
    # Nobody groups thousands in front of an exponent.
    if parts["power"] and not isnan(point + comma):
        return (point, nan) if "." in digits else (nan, comma) if "," in digits else (point, comma)
    return point, comma


def proven_marks(pairs: Sequence[Sequence[float]]) -> set[str]:
    """The decimal marks shown by a column's numbers that can be read only one way, given its `readings`."""
    if 2 * sum(isnan(point) and isnan(comma) for point, comma in pairs) > len(pairs):
        return set()  # a code such as 1.5 among words proves nothing
    return {"," if isnan(point) else "." for point, comma in pairs if isnan(point) != isnan(comma)}


def is_number(text: str) -> bool:
    return not all(map(isnan, readings(text)))


def is_date(text: str) -> bool:
    return bool(_DATE.fullmatch(text))


def is_value(text: str) -> bool:
    """Is this the sort of thing found under a heading rather than in one?"""
    return is_number(text) or is_date(text) or text.casefold() in TRUTHS


def is_word(text: str) -> bool:
    return text.casefold() not in GAPS and not is_value(text)

"""Files that look like delimited text but are not. Naming the format is better than misreading it."""

import re

from playground.errors import InputError

_TYPES = r"(?:.*\t)?(?:[cdst]|continuous|discrete|string|time)(?:\t.*)?\n"
_ROLES = r"(?=.*(?:class|meta)|.*\t\t|\t)(?:(?:class|meta|ignore|weight|[cmiw])?(?:\t|(?=\n)))+\n"
_PAIRS = r"[-+\d.,]+(?: +\w+:[-+\d.e]+)+ *(?:#.*)?\n"
_TIMES = r"\S+(?: \d\d?:\d\d)+\n"
_STARTS = {
    "a Weka ARFF file": r"(?:[ \t]*(?:%.*)?\n)*@relation\b",
    "a web page (HTML)": r"\s*(?=<)[\s\S]*<(?:html|table)\b",
    "a libsvm file": rf"(?:#.*\n)*(?!{_TIMES * 2}){_PAIRS * 2}",
    "an Orange file": rf".*\n(?={_TYPES}).*\n{_ROLES}",
}


def refuse_other_formats(text: str, name: str) -> None:
    start = text[:20_000].replace("\r", "") + "\n"
    for form, pattern in _STARTS.items():
        if re.match(pattern, start, re.IGNORECASE):
            raise InputError(f"{name} is {form}, which cannot be read. Save its table as CSV.")

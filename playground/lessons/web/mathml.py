"""LaTeX as MathML, which browsers set themselves. It holds no markup from the text."""

import html
import re
from xml.etree.ElementTree import tostring

from latex2mathml.commands import MATRICES
from latex2mathml.converter import convert_to_element

from playground.basics.wording import quoted
from playground.errors import InputError

_DEFINITION = re.compile(r"\\(newcommand|newenvironment|def|DeclareMathOperator)")  # they can loop for ever
_NOT_MATHS = ("href", "style", "class")
_AS_IN_TEX = {  # what the converter lacks
    r"\{aligned\}": "{align*}",
    r"\\arg(?![A-Za-z])": r"\\operatorname{arg}",
    r"\\(log|ln|exp|sin|cos|tanh) ": r"\\\1\\, ",  # a gap after a function's name
    r"(?<=[=,] )-(\w+)(?![\w{^])": r"{-\1}",  # and none after a negative's sign
}


def mathml(latex: str, display: str = "inline") -> str:
    """`display` is "inline" or "block"."""
    known = latex
    for pattern, replacement in _AS_IN_TEX.items():
        known = re.sub(pattern, replacement, known)
    _check(known, quoted(latex))
    try:
        root = convert_to_element(known, display=display)
    except Exception:  # the converter's errors share no other class
        raise InputError(f"The formula {quoted(latex)} is not complete.") from None
    for element in root.iter():
        if element.tag == "mi" and re.match(r"\\\w", element.text or ""):
            raise InputError(f"The formula {quoted(latex)} has the unknown command {element.text}.")
        # The converter writes symbols as entities. Its own way to keep them would let markup through too.
        element.text = element.text and html.unescape(element.text)
        element.attrib = {name: value for name, value in element.items() if name not in _NOT_MATHS}
    return tostring(root, encoding="unicode")


def _check(latex: str, shown: str) -> None:
    """For faults that the converter passes over."""
    if found := _DEFINITION.search(latex):
        raise InputError(f"A formula cannot use {found[0]}. Write it out in full.")
    for name in re.findall(r"\\begin\{(.*?)\}", latex):
        if f"\\{name}" not in MATRICES:
            raise InputError(f"A formula cannot use {quoted(name)}. Use aligned, cases, array or a matrix.")
    bare = re.sub(r"\\.", "", latex)
    if bare.count("{") != bare.count("}"):
        raise InputError(f"The braces in the formula {shown} do not match.")

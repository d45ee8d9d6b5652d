"""LaTeX as MathML, which browsers set themselves. It holds no markup from the text."""

import html
import re
from xml.etree.ElementTree import tostring

from latex2mathml.converter import convert_to_element

from playground.basics.wording import quoted
from playground.errors import InputError

_DEFINITION = re.compile(r"\\(newcommand|newenvironment|def|DeclareMathOperator)")  # they can loop for ever
_NOT_MATHS = ("href", "style", "class")


def mathml(latex: str, display: str = "inline") -> str:
    """`display` is "inline" or "block"."""
    if found := _DEFINITION.search(latex):
        raise InputError(f"A formula cannot use {found[0]}. Write it out in full.")
    try:
        root = convert_to_element(latex, display=display)
    except Exception:  # the converter's errors share no other class
        raise InputError(f"The formula {quoted(latex)} is not complete. Check its braces.") from None
    for element in root.iter():
        if element.tag == "mi" and re.match(r"\\\w", element.text or ""):
            raise InputError(f"The formula {quoted(latex)} has the unknown command {element.text}.")
        # The converter writes symbols as entities. Its own way to keep them would let markup through too.
        element.text = element.text and html.unescape(element.text)
        element.attrib = {name: value for name, value in element.items() if name not in _NOT_MATHS}
    return tostring(root, encoding="unicode")

"""LaTeX as MathML, which browsers set themselves. It is safe for anyone's text, such as a link's."""

import html
import re
from xml.etree.ElementTree import tostring

from latex2mathml.converter import convert_to_element

from playground.basics.wording import quoted
from playground.errors import InputError

_DEFINITION = re.compile(
    r"\\(newcommand|newenvironment|def|DeclareMathOperator)"
)  # these can grow with no end
_NOT_MATHS = ("href", "style", "class")
# As in Pandoc, so that "$5 and $10" stays as it is.
_FORMULA = re.compile(r"(?<!\\)(?:\$\$([^$]+)\$\$|\$(?!\s)([^$]+)(?<![\s\\])\$(?!\d))")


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


def with_formulas(text: str) -> str:
    """Plain text as HTML, with $...$ and $$...$$ set as formulas. A faulty one is shown as it was typed."""
    parts, done = [], 0
    for match in _FORMULA.finditer(text):
        try:
            formula = mathml(match[1] or match[2], "block" if match[1] else "inline")
        except InputError:
            continue
        parts += [html.escape(text[done : match.start()]), formula]
        done = match.end()
    return "".join([*parts, html.escape(text[done:])])

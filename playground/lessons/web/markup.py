"""Prose, formulas and source code as HTML. Browsers set MathML themselves, so no script or font is needed."""

import inspect
import re
import textwrap
from collections.abc import Callable
from html import escape

from latex2mathml.converter import convert
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer


def prose(text: str) -> str:
    pieces = text.split("$")
    pieces[::2] = [re.sub(r"\*(.+?)\*", r"<em>\1</em>", escape(words)) for words in pieces[::2]]
    pieces[1::2] = map(convert, pieces[1::2])
    return "".join(pieces)


def formula(latex: str) -> str:
    lines = (convert(line, display="block") for line in latex.strip().splitlines())
    return f'<div class="course-formula">{"".join(lines)}</div>'


def listing(function: Callable[..., object]) -> str:
    source = textwrap.dedent(inspect.getsource(function))
    code = highlight(source, PythonLexer(), HtmlFormatter(nowrap=True))
    path = function.__module__.replace(".", "/") + ".py"
    return f'<figure><figcaption>{path}</figcaption><pre tabindex="0"><code>{code}</code></pre></figure>'

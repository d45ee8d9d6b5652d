"""Prose, formulas and source code as HTML. Browsers set MathML themselves, so no script or font is needed."""

import inspect
import re
import textwrap
from collections.abc import Callable
from html import escape

from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from playground.lessons.web.mathml import mathml
from playground.lessons.written import Written


def prose(text: str) -> str:
    if isinstance(text, Written):
        return text.html

    def marked_up(match: re.Match[str]) -> str:
        latex, punctuation, code, stressed, words = match.groups()
        if code:
            return f"<code>{escape(code)}</code>"
        if latex:  # a line may not break between a formula and its full stop
            return f'<span class="course-inline">{mathml(latex, "inline")}{punctuation}</span>'
        return f"<em>{escape(stressed)}</em>" if stressed else escape(words)

    text = re.sub(r"(?<=\(\d,) (?=\d\)[^$])", "\u00a0", text)  # nor inside a point such as (1, 1)
    return re.sub(r"\$(.+?)\$([.,:;?]?)|`(.+?)`|\*(.+?)\*|([^$*`]+)", marked_up, text)


def paragraphs(text: str) -> str:
    """Prose with empty lines between paragraphs. One in $$...$$ is a formula, which may break at \\qquad."""
    blocks = (" ".join(block.split()) for block in text.strip().split("\n\n"))
    return "".join(
        formula(block.strip("$").replace(r"\qquad", "\n"))
        if block.startswith("$$")
        else f"<p>{prose(block)}</p>"
        for block in blocks
    )


def formula(latex: str) -> str:
    lines = (mathml(line, "block") for line in latex.strip().splitlines())
    return f'<div class="course-formula">{"".join(lines)}</div>'


def listing(function: Callable[..., object]) -> str:
    source = textwrap.dedent(inspect.getsource(function))
    code = highlight(source, PythonLexer(), HtmlFormatter(nowrap=True))
    path = function.__module__.replace(".", "/") + ".py"
    return f'<figure><figcaption>{path}</figcaption><pre tabindex="0"><code>{code}</code></pre></figure>'

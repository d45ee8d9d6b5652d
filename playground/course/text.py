"""The teacher's Markdown and LaTeX as HTML. HTML in it is shown as text, and nothing is fetched."""

import re
from collections.abc import Sequence
from html import escape

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode as Block
from mdit_py_plugins.dollarmath import dollarmath_plugin
from mdit_py_plugins.front_matter import front_matter_plugin

from playground.course.fields import Field, Line
from playground.lessons.web.mathml import mathml
from playground.lessons.written import Written

MARKDOWN = (
    MarkdownIt("commonmark", {"html": False})
    .enable("table")
    .use(front_matter_plugin)
    .use(dollarmath_plugin, allow_labels=False, allow_space=False, allow_digits=False, double_inline=True)
)
_FORMULAS = {"math_inline": "inline", "math_inline_double": "block", "math_block": "block"}
_RIGHT_TO_LEFT = ("ar", "ckb", "dv", "fa", "he", "ps", "sd", "ug", "ur", "yi")


def language_in(fields: dict[str, Field], default: str = "en") -> str:
    if "language" not in fields:
        return default
    if not re.fullmatch(r"[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8})*", fields["language"].text):
        raise fields["language"].line.mistake("language must be a code such as en, de, ar or zh-Hant.")
    return fields["language"].text


def plain(*blocks: Block) -> str:
    """The words alone, with formulas as they were typed."""
    return " ".join(" ".join(map(_words, blocks)).split())


def label(blocks: Sequence[Block], line: Line) -> str:
    """For a title or a card, which also go where no formula can."""
    if any(node.type in _FORMULAS for block in blocks for node in block.walk()):
        raise line.mistake(
            "A title or a lesson's summary cannot hold LaTeX. Type the symbol itself, such as λ."
        )
    return plain(*blocks)


def written(blocks: Sequence[Block], line: Line, language: str) -> Written:
    """`line` is the first line of the text that the blocks were parsed from."""
    words = plain(*blocks)
    for block in blocks:
        _prepare(block, line, 0)
    html = MARKDOWN.renderer.render([t for block in blocks for t in block.to_tokens()], MARKDOWN.options, {})
    direction = "rtl" if language.lower().partition("-")[0] in _RIGHT_TO_LEFT else "auto"
    wrapped = f'<div class="course-written" lang="{escape(language)}" dir="{direction}">{html.strip()}</div>'
    return Written(words, wrapped)


def written_field(field: Field, language: str) -> Written:
    return written(Block(MARKDOWN.parse(field.text)).children, field.line, language)


def _words(node: Block) -> str:
    if node.children or not node.token:
        return "".join(map(_words, node.children)) + " " * node.block
    return f"${node.content}$" if node.type in _FORMULAS else node.content or " " * (node.type != "text")


def _prepare(node: Block, first: Line, offset: int) -> None:
    """Sets its formulas, and refuses what the page would have to fetch."""
    offset = node.map[0] if node.map else offset
    if node.type == "image":
        raise (first + offset).mistake("A course cannot show image files. Link to the image instead.")
    if node.type == "link" and node.nester_tokens:
        if not re.match(r"https?://|mailto:|\?", str(node.attrs["href"]), re.IGNORECASE):
            raise (first + offset).mistake("A link must start with https://, or with ? for the playground.")
        node.nester_tokens.opening.attrs |= {"target": "_blank", "rel": "noreferrer"}
    if node.type in _FORMULAS and node.token:
        with (first + offset).blamed():
            node.token.content = mathml(node.content.strip(), _FORMULAS[node.type])
        node.token.type = "html_inline"
    for child in node.children:
        offset += child.type in ("softbreak", "hardbreak")
        _prepare(child, first, offset)

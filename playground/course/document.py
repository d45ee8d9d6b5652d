"""A Markdown file of the course: front matter, a # title with its text, and ## sections."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from markdown_it.tree import SyntaxTreeNode as Block

from playground.basics.wording import quoted
from playground.course.fields import Field, Line, read_yaml
from playground.course.text import MARKDOWN, label
from playground.errors import InputError
from playground.tables.records import decode

MOST_BYTES = 200_000


@dataclass(frozen=True)
class Section:
    title: str
    line: Line
    blocks: list[Block] = field(default_factory=list)

    def line_of(self, block: Block) -> Line:
        return Line(self.line.file, block.map[0] + 1) if block.map else self.line


@dataclass(frozen=True)
class Document:
    front: Field
    top: Section
    sections: list[Section]


def file_in(folder: Path, name: str) -> Path:
    """Neither a path nor a symbolic link may lead out of the folder."""
    path = folder / name.replace("\\", "/")
    try:
        is_inside, is_file = path.resolve().is_relative_to(folder.resolve()), path.is_file()
    except OSError, ValueError, RuntimeError:  # not a name that a file can have, or a loop of links
        is_inside, is_file = True, False
    if not is_inside:
        raise InputError(f"{quoted(name)} is outside the course folder. Copy it into the folder.")
    if not is_file:
        raise InputError(f"There is no file {quoted(name)} in the folder {folder}.")
    return path


def link_name(name: str) -> str:
    """A lesson's or a dataset's name, as links and the site's files have it."""
    if not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9_-]{0,59}", name):
        raise InputError(
            f"The name {quoted(name)} goes in links. Use at most 60 of a to z, 0 to 9, - and _ in it. "
            "Titles can be in any script."
        )
    return name.lower()


def read_document(path: Path) -> Document:
    start = Line(path, 1)
    with start.blamed():
        text = decode(_content(path), None, path.name)[0]
    blocks = Block(MARKDOWN.parse(text.lstrip("\ufeff"))).children
    has_front = bool(blocks) and blocks[0].type == "front_matter"
    front = read_yaml(
        "The part between --- lines at the top", blocks.pop(0).content if has_front else "", start
    )
    sections: list[Section] = []
    for block in blocks:
        line = Line(path, block.map[0] + 1) if block.map else start
        level = block.markup if block.type == "heading" else ""
        if (level == "#") == bool(sections):
            raise line.mistake("A file has one '# Title', before all other text. Its sections start with ##.")
        if level not in ("#", "##"):
            sections[-1].blocks.append(block)
        elif title := label([block], line):
            sections.append(Section(title, line))
        else:
            raise line.mistake("This heading has no words.")
    if not sections:
        raise start.mistake("This file needs a line '# Title'.")
    return Document(front, sections[0], sections[1:])


def _content(path: Path) -> bytes:
    if path.stat().st_size > MOST_BYTES:
        raise InputError(f"A Markdown file may hold at most {MOST_BYTES // 1000} kB.")
    try:
        return path.read_bytes()
    except OSError as error:
        raise InputError(f"It cannot be read: {error.strerror}.") from None

"""A course folder. course.md names its data and lists its lessons; no other file is read."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

from playground.basics.wording import quoted
from playground.course import goals
from playground.course.data import read_source
from playground.course.document import Document, file_in, link_name, read_document
from playground.course.fields import Field, Line, advice
from playground.course.lesson_file import read_lesson
from playground.course.text import language_in, plain, written
from playground.datasets import DATASETS
from playground.errors import InputError
from playground.lessons import BUILT_IN, LESSONS, PARTS
from playground.lessons.lesson import Lesson
from playground.lessons.place import CONTENTS
from playground.lessons.written import HEADING, WORDS

INDEX, VERSION = "course.md", "1"


@contextmanager
def opened(folder: Path) -> Iterator[list[str]]:
    """Inside, the datasets and lessons are the course's. Gives what the table reader noted about its data."""
    if folder.is_file():
        raise InputError(f"{folder} is a file. Give the folder that holds {INDEX}.")
    if not (folder / INDEX).is_file():
        raise InputError(
            f"There is no file {folder / INDEX}. `playground new FOLDER` makes a course to start from."
        )
    document = read_document(file_in(folder, INDEX))
    _check_version(document.front)
    front = document.front.named(("format", "language", "data", "words"))
    language, notes = language_in(front), list[str]()
    with ExitStack() as undo:
        for registry in DATASETS, PARTS, LESSONS, vars(HEADING):
            undo.callback(_fill, registry, {**registry})
        for entry in front["data"].named().values() if "data" in front else ():
            source, remarks = read_source(entry, folder)
            DATASETS[source.name] = source
            notes += [f"{source.name}: {remark}" for remark in remarks]
        words = front["words"].named((*WORDS, *goals.MEASURES, goals.INTERVAL)) if "words" in front else {}
        HEADING.words = {ours: theirs.text for ours, theirs in words.items()}
        HEADING.title = document.top.title
        HEADING.about = written(document.top.blocks, Line(folder / INDEX, 1), language)
        if document.sections:
            _fill(PARTS, _parts(document, folder, language))
            _fill(LESSONS, {lesson.name: lesson for part in PARTS.values() for lesson in part})
        yield notes


def _check_version(front: Field) -> None:
    if not (version := front.named().get("format")):
        raise front.line.mistake(f"Start this file with three lines: ---, format: {VERSION} and ---.")
    if version.text != VERSION:
        raise version.line.mistake(
            f"This course has format {quoted(version.text)}, but this release reads format {VERSION}. "
            "Upgrade to open it."
        )


def _parts(document: Document, folder: Path, language: str) -> dict[str, list[Lesson]]:
    parts: dict[str, list[Lesson]] = {}
    listed: set[str] = set()
    for section in document.sections:
        if section.title in parts:
            raise section.line.mistake(f"Two parts have the title {quoted(section.title)}.")
        strays = [block for block in section.blocks if not block.type.endswith("_list")]
        if strays or not section.blocks:
            line = section.line_of(strays[0]) if strays else section.line
            raise line.mistake("A part holds only a list of lessons, such as '- line' or '- mine.md'.")
        for item in (item for block in section.blocks for item in block.children):
            with section.line_of(item).blamed():
                lesson = _lesson(plain(item), folder, language)
                if lesson.name in listed:
                    raise InputError(f"There is a lesson {quoted(lesson.name)} in the list already.")
            listed.add(lesson.name)
            parts.setdefault(section.title, []).append(lesson)
    return parts


def _lesson(entry: str, folder: Path, language: str) -> Lesson:
    if not entry.lower().endswith(".md"):
        if entry.lower() not in BUILT_IN:
            raise InputError(
                f"Playground has no lesson {quoted(entry)}, and a file's name ends in .md. "
                + advice(entry, BUILT_IN)
            )
        return BUILT_IN[entry.lower()]
    path = file_in(folder, entry)
    if (name := link_name(path.stem)) in (*BUILT_IN, CONTENTS):
        raise InputError(f"Playground uses the name {quoted(name)} itself. Rename the file.")
    return read_lesson(path, name, language)


def _fill(registry: dict[str, Any], entries: dict[str, Any]) -> None:
    registry.clear()
    registry.update(entries)

"""YAML that remembers its lines. It is read as text, lists and names only, so it can make no object."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import yaml

from playground.basics.wording import comma_list, did_you_mean, quoted
from playground.errors import InputError


class Mistake(InputError):
    """Its message starts with the file and the line."""


@dataclass(frozen=True)
class Line:
    file: Path
    number: int

    def __add__(self, lines: int) -> Line:
        return Line(self.file, self.number + lines)

    def mistake(self, message: str) -> Mistake:
        return Mistake(f"{self.file}, line {self.number}: {message}")

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Bad input that is found inside is a mistake on this line, unless it has a line already."""
        try:
            yield
        except InputError as error:
            raise error if isinstance(error, Mistake) else self.mistake(str(error)) from None


@dataclass(frozen=True)
class Field:
    name: str
    node: yaml.Node | None  # None if nothing is written
    line: Line
    first: Line  # of the YAML that it is part of

    @property
    def is_list(self) -> bool:
        return isinstance(self.node, yaml.SequenceNode)

    @property
    def has_names(self) -> bool:
        return isinstance(self.node, yaml.MappingNode)

    @property
    def text(self) -> str:
        if not isinstance(self.node, yaml.ScalarNode) or not self.node.value.strip():
            raise self.line.mistake(f"{self.name} needs one value. Put text with : [ or {{ in 'quotes'.")
        return self.node.value.strip()

    @property
    def items(self) -> list[Field]:
        if not isinstance(self.node, yaml.SequenceNode) or not self.node.value:
            raise self.line.mistake(f"{self.name} needs a list, such as [a, b].")
        return [self._part(self.name, item, item) for item in self.node.value]

    @property
    def texts(self) -> list[str]:
        """From [a, b] or from a, b."""
        return [item.text for item in self.items] if self.is_list else comma_list(self.text)

    def named(self, known: Collection[str] = (), needed: Collection[str] = ()) -> dict[str, Field]:
        """Its parts. If `known` names are given, any other is a mistake."""
        if self.node and self.node.value and not self.has_names:
            raise self.line.mistake(
                f"{self.name} needs lines such as 'name: value', with a space after the :"
            )
        parts: dict[str, Field] = {}
        for key, node in self.node.value if self.node else ():
            part = self._part(self._part("A name", key, key).text, key, node)
            if part.name in parts:
                raise part.line.mistake(f"{quoted(part.name)} is given twice.")
            if known and part.name not in known:
                raise part.line.mistake(f"There is no {quoted(part.name)} here. {advice(part.name, known)}")
            parts[part.name] = part
        for name in needed:
            if name not in parts:
                raise self.line.mistake(f"{self.name} needs a line '{name}: ...'.")
        return parts

    def _part(self, name: str, start: yaml.Node, node: yaml.Node) -> Field:
        return Field(name, node, self.first + start.start_mark.line, self.first)


def read_yaml(name: str, text: str, opening: Line) -> Field:
    """`opening` is the line before the text, with the --- or ``` on it."""
    first = opening + 1
    try:
        return Field(name, yaml.compose(text, yaml.BaseLoader), opening, first)
    except (yaml.YAMLError, RecursionError) as error:
        mark = getattr(error, "context_mark", None) or getattr(error, "problem_mark", None)
        raise (first + (mark.line if mark else 0)).mistake(
            "This is not valid YAML. Indent with spaces, close each bracket, and put text that holds "
            "a colon in 'single quotes'."
        ) from None


def advice(name: str, known: Collection[str]) -> str:
    return did_you_mean(name.lower(), known) or f"Use one of: {', '.join(known)}."

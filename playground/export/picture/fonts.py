"""Text in Source Sans, the page's typeface. Characters that it lacks come from the computer's fonts."""

from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont
from PIL.ImageFont import FreeTypeFont

SOURCE_SANS = str(Path(__file__).with_name("SourceSans3VF-Upright.ttf.woff2"))  # see SourceSans-LICENSE.md
# Pillow looks for these in the system's font folders: Linux, then macOS, then Windows.
FALLBACKS = (
    *("DejaVuSans.ttf", "NotoSansCJK-Regular.ttc", "wqy-microhei.ttc", "FreeSerif.ttf"),
    *("Arial Unicode.ttf", "Hiragino Sans GB.ttc"),
    *("segoeui.ttf", "seguisym.ttf", "msyh.ttc", "malgun.ttf", "Nirmala.ttf", "LeelawUI.ttf"),
)
NO_SUCH_CHARACTER = "\U0010ffff"
LONGEST_TEXT = 400  # characters; more than fill any line


def width(text: str, size: float, bold: bool = False) -> float:
    return _width(text[:LONGEST_TEXT], bold) * size / 100


def fitted(text: str, room: float, size: float, bold: bool = False) -> str:
    """Cut short with an ellipsis if it is wider than `room`."""
    text = text[:LONGEST_TEXT]
    while len(text) > 1 and (needed := width(text, size, bold)) > room + 0.5:
        text = text[: max(0, min(len(text) - 2, int(len(text) * room / needed)))] + "…"
    return text


def wrapped(text: str, room: float, size: float, most_lines: int = 50) -> list[str]:
    lines: list[str] = []
    for paragraph in text[: most_lines * LONGEST_TEXT].split("\n"):
        first, *words = paragraph.split(" ")
        lines.append(first)
        for word in words:
            if len(lines) < most_lines and width(f"{lines[-1]} {word}", size) > room:
                lines.append(word)
            else:
                lines[-1] += f" {word}"
    return [fitted(line, room, size) for line in lines[:most_lines]]


@lru_cache(maxsize=256)
def mask(text: str, size: float, bold: bool) -> Image.Image:
    """The text's shape, centred in its height, with `size` of room on each side."""
    image = Image.new("L", (round(width(text, size, bold) + 2 * size), round(2 * size)))
    x, pen = size, ImageDraw.Draw(image)
    for path, piece in _pieces(text[:LONGEST_TEXT]):
        font = _font(path, size, bold)
        pen.text((x, round(1.3 * size)), piece, 255, font, anchor="ls")
        x += font.getlength(piece)
    return image


@lru_cache(maxsize=4096)
def _width(text: str, bold: bool) -> float:
    return sum(_font(path, 100, bold).getlength(piece) for path, piece in _pieces(text))


def _pieces(text: str) -> list[tuple[str, str]]:
    """Stretches of the text, each with a font that can show it."""
    pieces: list[tuple[str, str]] = []
    for character in text:
        character = character if character.isprintable() else " "
        path = pieces[-1][0] if pieces and character == " " else _font_for(character)
        before = pieces.pop()[1] if pieces and pieces[-1][0] == path else ""
        pieces.append((path, before + character))
    return pieces


@cache
def _font_for(character: str) -> str:
    if _shows(SOURCE_SANS, character):
        return SOURCE_SANS
    return next((path for path in _installed_fallbacks() if _shows(path, character)), SOURCE_SANS)


def _shows(path: str, character: str) -> bool:
    font = _font(path, 24, False)
    return bytes(font.getmask(character)) != bytes(font.getmask(NO_SUCH_CHARACTER))


@cache
def _installed_fallbacks() -> list[str]:
    paths = []
    for name in FALLBACKS:
        with suppress(OSError):
            paths.append(str(ImageFont.truetype(name).path))
    return paths


@lru_cache(maxsize=64)
def _font(path: str, size: float, bold: bool) -> FreeTypeFont:
    font = ImageFont.truetype(path, size)
    if path == SOURCE_SANS:
        font.set_variation_by_axes([600 if bold else 400])
    return font

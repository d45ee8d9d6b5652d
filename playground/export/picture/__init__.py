"""A scene drawn with Pillow, as the player would draw it, so that pictures need no browser."""

from playground.export.picture.files import gif, png

__all__ = ["gif", "png"]

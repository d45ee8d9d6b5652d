"""A scene drawn with Pillow, as the player would draw it, so that pictures need no browser."""

"""The player: the JavaScript that draws a scene, and its styles."""

"""The workspace in a notebook's cell. Only `widget.py` needs the `notebook` extra."""

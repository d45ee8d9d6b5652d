"""Python in a browser: fetching it once, packing our own code for it, and the worker that runs both."""

from pathlib import Path

FOLDER = Path(__file__).parent

"""Outside programs that some tests need."""

import shutil

import pytest


def required(*names):
    """The path of the first that is installed. Without one the test skips."""
    for name in names:
        if path := shutil.which(name):
            return path
    return pytest.skip(f"{names[0]} is not on PATH; install it to run this test")

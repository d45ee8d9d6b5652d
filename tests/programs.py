"""Outside programs that some tests need."""

import os
import shutil

import pytest


def required(*names):
    """The path of the first that is installed. Without one the test skips, except in CI."""
    for name in names:
        if path := shutil.which(name):
            return path
    reason = f"{names[0]} is not on PATH; install it to run this test"
    return pytest.fail(reason) if os.environ.get("CI") else pytest.skip(reason)

"""Links and files that people saved must keep giving the same numbers. Never regenerate these samples."""

import pytest

from tests.samples.version_1 import SAMPLES, assert_as_saved, opened, source


@pytest.mark.parametrize("name", SAMPLES)
def test_a_sample_gives_its_numbers(name):
    assert_as_saved(SAMPLES[name], opened(source(SAMPLES[name])))

"""A NumPy that draws other numbers is refused, and never gives other data for a link."""

import re

import numpy as np
import pytest

import playground
from playground.basics import randomness
from tests.servers import ROOT

CHECKED = ["normal", "random", "uniform", "integers", "permutation", "choice", "spawn"]


@pytest.fixture(autouse=True)
def checked_afresh():
    randomness._fingerprint.cache_clear()
    yield
    randomness._fingerprint.cache_clear()


@pytest.mark.parametrize("method", CHECKED)
def test_a_change_to_any_kind_of_draw_is_refused(monkeypatch, method):
    original = np.random.Generator

    class Changed(original):
        def spawn(self, count):
            return [Changed(bits) for bits in self.bit_generator.spawn(count)]

    usual = getattr(Changed, method)

    def changed(self, *arguments, **named):
        return usual(self, 2)[1:] if method == "spawn" else usual(self, *arguments, **named)[::-1]

    monkeypatch.setattr(np.random, "Generator", Changed)
    assert randomness._fingerprint.__wrapped__() == pytest.approx(randomness.FORMAT_1, abs=1e-9)
    setattr(Changed, method, changed)
    with pytest.raises(playground.InputError, match=r"NumPy .* other random numbers.*pip install"):
        playground.run(dataset="moons", seed=CHECKED.index(method) + 9000)


def test_the_package_makes_no_draw_that_is_not_checked():
    kinds = {name for name in dir(np.random.Generator) if not name.startswith("_")}
    for path in (ROOT / "playground").rglob("*.py"):
        if path.parent.name != "exercises" and path.name != "randomness.py":  # their draws are in no link
            source = path.read_text(encoding="utf-8")
            drawn = set(re.findall(r"(?:rng|stream\(.*?\)|spawn\(1\)\[0\])\.(\w+)\(", source))
            assert drawn & kinds <= set(CHECKED), path
            assert not re.search(r"np\.random\.[a-z]", source), path

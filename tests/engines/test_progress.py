"""Progress, and a homework question's formulas, on the exported site."""

from tests.engines.moves import showing
from tests.servers import ROOT


def marks(window, expected):
    script = "return [...document.querySelectorAll('.course-marks small')].map((each) => each.textContent)"
    window.until(lambda: window.run(script) == expected, f"the marks are not {expected}")


def test_a_guess_is_kept_and_a_file_adds_its_marks(window, site):
    window.open(f"{site.url}?lesson=line")
    window.find("[name=guess]").click()
    window.open(f"{site.url}index.html?lesson=all")
    marks(window, ["Guesses 1/3"])
    window.give_file(".course-progress [type=file]", ROOT / "tests/samples/progress-v1.json")
    marks(window, ["Guesses 1/3", "✓ Challenge", "Guesses 1/3", "✓ Exercise"])


def test_a_homework_formula_is_set(window, site):
    window.open(f"{site.url}?controls=lr&dataset=xor&question=Find+$$%5Cfrac{{a}}{{b}}$$")
    showing(window, "dataset=xor")
    above, below = (window.box(f".st-key-homework mfrac > :nth-child({n})") for n in (1, 2))
    assert above["bottom"] <= below["top"]

"""A homework question's text and formulas."""

import pytest

from playground.workspace.homework import paragraphs


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("Find $w_1$.\n\nWhy?", [["Find ", "w_1", "."], ["Why?"]]),
        ("From $5 to $10, or $ 3 $", [["From $5 to $10, or $ 3 $"]]),
        (r"\$a\$ and $b", [["$a$ and $b"]]),
        ("So $$\na +\nb\n$$ holds", [["So"], ["", r"{\displaystyle a + b}", ""], ["holds"]]),
    ],
)
def test_formulas_are_told_from_prices(question, expected):
    assert paragraphs(question) == expected

"""What a reader in a second language needs: short sentences, and each symbol explained."""

import re

import pytest

from playground.lessons import LESSONS

each_lesson = pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)
LONGEST_SENTENCE = 24  # words
SIGNS = "sum|prod|partial|nabla|propto|top|mapsto|to|exp|mathcal{N}|hat{[^}]*}"
GREEK = "alpha|beta|delta|eta|theta|lambda|mu|pi|sigma|Sigma"


def symbols_in(latex):
    """Letters and signs, without their indices. Words, e and school arithmetic need no explaining."""
    bare = re.sub(r"\\text{[^}]*}|_{[^}]*}|_\w", " ", latex)
    found = re.findall(rf"\\((?:{SIGNS}|{GREEK})(?![a-z]))|\\[A-Za-z]+|([A-Za-z])", bare)
    return {sign or letter for sign, letter in found} - {"", "e"}


def named_in(*texts):
    return set().union(*map(symbols_in, re.findall(r"\$(.+?)\$", " ".join(texts))))


def prose_of(lesson):
    challenge = lesson.challenge
    yield from (lesson.blurb, lesson.takeaway, challenge.task, challenge.hint, challenge.moral)
    for step in lesson.steps:
        yield from (step.question, step.why, step.symbols)
        yield from (reason for reason, _ in (step.derivation.lines if step.derivation else ()))


@each_lesson
def test_a_formula_uses_only_symbols_that_its_lesson_has_named(lesson):
    named = set()
    for step in lesson.steps:
        named |= named_in(step.question, step.why, step.symbols, *(each.label for each in step.controls))
        assert symbols_in(step.formula) - named == set(), step.title
        unfolded = set(named)
        for reason, latex in step.derivation.lines if step.derivation else ():
            unfolded |= named_in(reason)
            assert symbols_in(latex) - unfolded == set(), latex


@each_lesson
def test_sentences_are_short(lesson):
    for text in prose_of(lesson):
        for sentence in re.split(r"(?<=[.?…]) ", re.sub(r"\$.+?\$", "x", text)):
            assert len(sentence.split()) <= LONGEST_SENTENCE, sentence

"""A step's picture as a student sees it."""

from itertools import pairwise

from playground.lessons import LESSONS

SEEDS = range(10)


def at(lesson, step, **values):
    stop = LESSONS[lesson].stops[step - 1]
    return stop.show(**stop.start | values)


def before_and_after(lesson, step, answer):
    """The facts as the step opens and after "Try it". The test that calls this vouches for `answer`."""
    stop = LESSONS[lesson].stops[step - 1]
    assert stop.answer == answer
    return at(lesson, step).facts, at(lesson, step, **stop.trial).facts


def along(lesson, step, fact):
    """One fact at every setting of a step's controls."""
    stop = LESSONS[lesson].stops[step - 1]
    return [stop.show(**values).facts[fact] for values in stop.every_setting]


def falling(values):
    return all(later < earlier for earlier, later in pairwise(values))


def rising(values):
    return falling(list(values)[::-1])

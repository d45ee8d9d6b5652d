"""Telling a teacher which of the course's data others will be able to see."""

from collections.abc import Iterator

from playground.basics.wording import counted
from playground.course.published import tables
from playground.course.staging import Stage
from playground.lessons.place import every_stop


def statement(who: str, in_lessons_only: bool) -> str:
    """`who` starts the sentence, as in "Anyone who can open the site can download"."""
    used = set(_in_lessons())
    lines = [
        f"  {name}, from {table.name}: {counted(len(table.y), 'row')} (training and test) "
        f"of the columns {', '.join((*table.features, table.target))}"
        for name, table in tables().items()
        if name in used or not in_lessons_only
    ]
    if not lines:
        return "No data file of the course is made public."
    return "\n".join(
        [f"{who} this data:", *lines, "No other column or row is given out, and no file is copied."]
    )


def _in_lessons() -> Iterator[str]:
    for place in every_stop():
        if isinstance(stage := place.stop.show, Stage):
            yield from stage.datasets

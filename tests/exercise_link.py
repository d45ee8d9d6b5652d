"""The link to the gradient exercise, wherever the course puts it."""

from playground.lessons.lesson import Practice
from playground.lessons.place import every_stop

[EXERCISE] = (
    place.link
    for place in every_stop()
    if isinstance(place.stop, Practice) and place.stop.exercise.name == "gradient"
)

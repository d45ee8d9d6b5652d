"""From an experiment to a run: the loop, when it stops, and what it found."""

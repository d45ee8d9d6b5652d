"""A teacher's own course: its folder, and the progress files that its students hand in."""

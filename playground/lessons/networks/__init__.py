"""Lessons that lead to networks."""

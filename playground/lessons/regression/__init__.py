"""Lessons on fitting values."""

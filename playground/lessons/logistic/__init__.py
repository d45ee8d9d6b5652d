"""Lessons on logistic regression."""

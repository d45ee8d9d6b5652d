"""Lessons on generative models."""

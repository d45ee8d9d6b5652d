"""Panels that open a model up."""

"""Playground measured beside its peers."""

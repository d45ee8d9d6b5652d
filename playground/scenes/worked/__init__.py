"""Arithmetic written out, frame by frame, from the same functions that do the training."""

"""Figures that the playground has no view for, as scenes for the same player."""

"""Maths about finished runs: comparing, judging, sweeping and mapping their loss. NumPy only."""

"""The maths of the lessons' own small figures. NumPy only."""

"""Seconds that one core of a laptop takes, to within about three times."""

CALL = 1.5e-6  # one NumPy call, however small its arrays
CELL = 6e-10  # one number read from memory
CURVE = 4e-9  # one number through exp, log or tanh, and the arithmetic around it
PRODUCT = 6e-11  # one multiplication inside a product of matrices

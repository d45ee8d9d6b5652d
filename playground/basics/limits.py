"""How much one run may hold. Anything larger is refused before memory is spent on it."""

MOST_ROWS = 1_000_000
MOST_COLUMNS = 500
MOST_CLASSES = 50
MOST_FEATURES = 2_000  # after text columns and polynomials are expanded
MOST_CELLS = 50_000_000  # rows x expanded features
MOST_NEWTON_PARAMETERS = 2_000  # the Hessian holds the square of this
LARGEST_NUMBER = 1e100  # so that squares and their sums stay finite

MOST_FILE_BYTES = 100_000_000
WORKBOOK_MEMORY, MOST_WORKBOOK_MEMORY = 300_000_000, 2_000_000_000  # to open a tiny one, and any at all
WORKBOOK_SECONDS = 10  # to open a tiny one
MOST_FILE_CELLS = 25_000_000  # rows x columns, empty cells included
MOST_LEVELS = 1_000  # categories in one text column
LONGEST_LABEL = 200  # characters in a class or category
LONGEST_LINE = 1_000_000  # characters in a line of a text file

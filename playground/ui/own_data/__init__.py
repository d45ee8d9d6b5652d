"""The visitor's own data: drawing on the plot, and uploading a file."""

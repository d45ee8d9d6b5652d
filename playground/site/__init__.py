"""The playground as files for any static host. The workspace runs in a worker, in the visitor's browser."""

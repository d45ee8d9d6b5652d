"""What may help a run that did badly: a better search, or a model that suits the data."""

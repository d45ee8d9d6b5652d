"""A student's own functions and objects, made into optimisers, losses and models."""

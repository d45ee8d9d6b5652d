"""The one exception that is the user's to fix."""


class InputError(ValueError):
    """A setting, file or dataset cannot be used. The message names the cause, in plain text."""

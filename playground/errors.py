"""The one exception that is the user's to fix."""


class InputError(ValueError):
    """A setting, file or dataset cannot be used. The message names the cause, in plain text."""

    def __init__(self, message: str, flag: str = "") -> None:
        super().__init__(message)
        self.flag = flag  # the command line's way to follow the message's advice

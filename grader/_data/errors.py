"""The one error that users are meant to see."""


class UserError(Exception):
    """A wrong call or a bad file. The message names the cause and, where it can, the fix."""

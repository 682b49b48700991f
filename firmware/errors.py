"""The one way a command turns down its input."""

import click


class Refusal(click.ClickException):
    """Printed on standard error with no traceback. Name the file, the line or key, and the fix."""

    exit_code = 2

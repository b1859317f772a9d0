"""Exit codes, and the one place where an error becomes a message on standard error."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from enum import IntEnum

import click

from core.support.errors import ManyxError, ModelError
from core.support.text import printable


class Exit(IntEnum):
    DONE = 0
    NO_ANSWER = 1
    BAD_INPUT = 2
    MODEL_FAILED = 3
    INTERRUPTED = 130


def tell(message: str) -> None:
    """Say something that is no part of the result."""
    click.echo(printable(message), err=True)


def report(error: ManyxError) -> Exit:
    tell(str(error))
    return Exit.MODEL_FAILED if isinstance(error, ModelError) else Exit.BAD_INPUT


@contextmanager
def reporting_errors() -> Iterator[None]:
    try:
        yield
    except ManyxError as error:
        sys.exit(report(error))
    except BrokenPipeError:
        raise  # Whoever was reading has gone, and click leaves without a word.
    except OSError as error:
        with suppress(OSError):
            tell(f"Cannot use {error.filename or 'the output'}: {error.strerror or error}.")
        for stream in filter(None, (sys.stdout, sys.stderr)):
            # Python would try once more, on leaving, to write what is left.
            with suppress(OSError):
                stream.close()
        sys.exit(Exit.BAD_INPUT)
    except KeyboardInterrupt:
        sys.exit(Exit.INTERRUPTED)

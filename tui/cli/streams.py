"""Standard input and output, as every command uses them."""

import json
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

import click
from rich.console import Console, RenderableType

from core.support.errors import InputError
from core.support.files import LARGE_FILE_BYTES, MAX_FILE_BYTES, read_stream, read_text

if TYPE_CHECKING:
    from core.problems.problem import Problem

_STANDARD_INPUT = "standard input"

json_option = click.option(
    "--json", "as_json", is_flag=True, help="Print one JSON object a line, one for each input."
)


def input_name(name: str) -> str:
    """What a message calls the file."""
    return _STANDARD_INPUT if name == "-" else name


def read_input(name: str, limit: int = LARGE_FILE_BYTES) -> str:
    """The text of the named file, or of standard input for `-`."""
    if name != "-":
        return read_text(Path(name), limit)
    if sys.stdin is None:
        raise InputError(f"Cannot read {_STANDARD_INPUT}", "It is closed.")
    return read_stream(sys.stdin.buffer, _STANDARD_INPUT, limit)


def read_input_problems(name: str) -> list["Problem"]:
    from core.problems.reading import parse_problems, read_problems

    if name == "-":
        return parse_problems(read_input(name, MAX_FILE_BYTES), _STANDARD_INPUT)
    return read_problems(Path(name))


def show(content: RenderableType, end: str = "\n") -> None:
    Console(markup=False, highlight=False, emoji=False, soft_wrap=True).print(content, end=end)


def show_json(record: Mapping[str, object]) -> None:
    click.echo(json.dumps(record))

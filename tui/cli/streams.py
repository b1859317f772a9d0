"""Standard input and output, as every command uses them."""

import json
import sys
from collections.abc import Mapping
from pathlib import Path

import click
from rich.console import Console, RenderableType

from core.support.files import decode, read_text

json_option = click.option(
    "--json", "as_json", is_flag=True, help="Print one JSON object a line, one for each input."
)


def read_input(name: str) -> str:
    """The text of the named file, or of standard input for `-`."""
    if name == "-":
        return decode(sys.stdin.buffer.read(), "standard input")
    return read_text(Path(name))


def show(content: RenderableType, end: str = "\n") -> None:
    Console(markup=False, highlight=False, emoji=False, soft_wrap=True).print(content, end=end)


def show_json(record: Mapping[str, object]) -> None:
    click.echo(json.dumps(record))

"""`manyx solve`: from a word problem to a verified answer."""

import os
import sys
from typing import TYPE_CHECKING

import click

from tui.cli.model_options import chosen_model, method_options, model_options
from tui.cli.streams import json_option, read_input_problems

if TYPE_CHECKING:
    from core.problems.problem import Problem


@click.command("solve")
@click.argument("text", required=False)
@click.option("-f", "--file", metavar="FILE", help="A file of problems, or - for standard input.")
@model_options
@method_options
@json_option
def command(
    text: str | None,
    file: str | None,
    model_name: str | None,
    base_url: str | None,
    method: str,
    shots: int | None,
    samples: int,
    as_json: bool,
) -> None:
    """Turn the word problem TEXT, or each problem in FILE, into a verified answer.

    Exits with 0 if all are solved, 1 if one is doubtful or unsolved, 2 for bad input, and 3 if the
    model could not be used.
    """
    import asyncio

    from tui.cli.solving import Solver

    problems = _problems(text, file)
    solver = Solver(chosen_model(model_name, base_url), method, shots, samples, as_json)
    sys.exit(asyncio.run(solver.solve_all(problems)))


def _problems(text: str | None, file: str | None) -> list["Problem"]:
    from core.problems.formats.tidy import tidy
    from core.problems.problem import Problem
    from core.support.text import printable

    if text is not None and file is not None:
        raise click.UsageError("Give the problem as TEXT or with -f, not both.")
    if text is not None:
        if text == "-" or os.path.isfile(text):  # noqa: PTH113 - Path's raises on a long story
            raise click.UsageError(f"To read problems from {printable(text)}, put -f before it.")
        return [Problem(problem=printable(tidy(text)), id="1")]
    if file is None:
        raise click.UsageError(
            "Give a word problem in quotes, a file with -f FILE, or -f - for a pipe."
        )
    return read_input_problems(file)

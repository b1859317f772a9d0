"""`manyx equations`: solve and verify typed systems, with no model."""

import sys

import click
from rich.text import Text

from core.algebra.reading import read_system
from core.algebra.result import Result, Status
from core.algebra.solving import solve_text
from core.algebra.working.methods import METHODS, work_out
from core.algebra.working.steps import Working
from core.algebra.working.wording import explain
from core.support.errors import InputError
from core.support.text import printable
from tui.cli.exits import Exit, report, tell
from tui.cli.streams import json_option, read_input, show, show_json
from tui.render.solution import render_faults, render_result
from tui.render.working import render_working


@click.command("equations")
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@click.option(
    "--steps",
    "method",
    type=click.Choice(list(METHODS), case_sensitive=False),
    help="Also work a linear system out by this method.",
)
@json_option
def command(files: tuple[str, ...], method: str | None, as_json: bool) -> None:
    """Solve and verify typed equations, with no model.

    Each FILE holds one system, one equation a line; - reads standard input.

    Exits with 0 when every system has a verified solution, 1 when one has none, infinitely many
    or was not solved, and 2 when one cannot be read.
    """
    exits: list[Exit] = []
    for name in files:
        if len(files) > 1 and not as_json:
            show(Text.assemble("\n" if exits else "", (printable(name), "bold underline")))
        exits.append(_solve_file(name, method, as_json))
    sys.exit(max(exits))


def _solve_file(name: str, method: str | None, as_json: bool) -> Exit:
    try:
        text = read_input(name)
    except InputError as error:
        if as_json:
            show_json({"file": name, **Result(Status.ERROR, str(error)).as_record()})
        return report(error)
    result = solve_text(text)
    working = _work(text, method) if method and not result.faults else None
    if as_json:
        steps = {"steps": [each._asdict() for each in explain(working)]} if working else {}
        show_json({"file": name, **result.as_record(), **steps})
    elif result.faults:
        tell(render_faults(result.faults, text).plain)
    else:
        if working:
            show(render_working(working), end="\n\n")
        show(render_result(result))
    if result.faults:
        return Exit.BAD_INPUT
    return Exit.DONE if result.verified else Exit.NO_ANSWER


def _work(text: str, method: str) -> Working | None:
    try:
        return work_out(read_system(text), method)
    except InputError as error:
        tell(str(error))
        return None

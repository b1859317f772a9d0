"""`manyx mark`: mark a learner's equations against a problem."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from core.support.errors import InputError
from core.support.text import counted, listed
from tui.cli.exits import Exit, tell
from tui.cli.streams import input_name, json_option, read_input, show, show_json

if TYPE_CHECKING:
    from core.problems.problem import Problem
    from core.tutor.key import Key
    from core.tutor.marking.marks import Marking

_IDS_LISTED = 8


@click.command("mark")
@click.argument("problem_file", type=click.Path(path_type=Path))
@click.argument("equations_file")
@click.option("--id", "wanted", metavar="ID", help="The problem to use, if the file has several.")
@json_option
def command(problem_file: Path, equations_file: str, wanted: str | None, as_json: bool) -> None:
    """Mark the lines of EQUATIONS_FILE against a problem that has equations.

    Any letters and any equivalent form pass; a guess does not. `-` reads standard input. The exit
    code is 0 if the system is right, 1 if it is not, and 2 if a line cannot be read.
    """
    from core.problems.reading import read_problems
    from core.tutor.key import Key
    from core.tutor.marking.marks import Verdict
    from core.tutor.marking.work import Marker

    key = Key(_chosen(read_problems(problem_file), wanted, problem_file))
    marking = Marker(key).mark(read_input(equations_file).split("\n"))
    source = input_name(equations_file)
    if not marking.lines:
        raise InputError("Nothing to mark", f"{source} has no equations.")
    if as_json:
        show_json(_record(marking, key))
    else:
        _show(marking, key)
    if unread := [line for line in marking.lines if line.verdict is Verdict.UNREADABLE]:
        tell(f"Cannot read line {unread[0].number} of {source}: {unread[0].message}")
        sys.exit(Exit.BAD_INPUT)
    sys.exit(Exit.DONE if marking.correct else Exit.NO_ANSWER)


def _chosen(problems: list["Problem"], wanted: str | None, path: Path) -> "Problem":
    found = [problem for problem in problems if wanted in (None, problem.id)]
    if len(found) == 1:
        return found[0]
    ids = [problem.id for problem in problems[:_IDS_LISTED]] + ["…"] * (len(problems) > _IDS_LISTED)
    cause = f"has {counted(len(found), 'problem')}" if found else f"has no problem {wanted!r}"
    raise InputError("Which problem?", f"{path} {cause}.", f"Give --id: {listed(ids, 'or')}.")


def _summary(marking: "Marking", key: "Key") -> str:
    if marking.correct:
        return "Correct: the equations hold the whole story."
    if wrong := sum(not line.ok for line in marking.lines):
        return f"Not correct yet: {counted(wrong, 'line')} to mend."
    quotes = [f"“{quote}”" for fact in marking.missing if (quote := key.facts[fact].quote)]
    missing = f"Not correct yet: {counted(len(marking.missing), 'fact')} missing."
    return " ".join([missing, *dict.fromkeys(quotes)])


def _record(marking: "Marking", key: "Key") -> dict[str, object]:
    from tui.render.marking import explanation

    lines = [
        {
            "text": line.text,
            "ok": line.ok,
            "mistake": line.mistake or None,
            "line": line.number,
            "verdict": line.verdict,
            "message": explanation(line, key),
        }
        for line in marking.lines
    ]
    return {
        "id": key.problem.id,
        "correct": marking.correct,
        "lines": lines,
        "mistake": marking.mistake or None,
        "missing": len(marking.missing),
        "answered": marking.solved,
        "names": {own: name for name, own in marking.voice.chosen.items()},
        "message": _summary(marking, key),
    }


def _show(marking: "Marking", key: "Key") -> None:
    from rich.text import Text

    from core.support.text import printable
    from tui.render.marking import explanation, render_mark, render_message

    for line in marking.lines:
        show(render_mark(line))
        if line.mistake or not line.ok:
            show(render_message(explanation(line, key)))
    voice = marking.voice
    if gloss := voice.glossed(name for name in voice.chosen if key.quantities[name].meaning):
        show(Text(printable(f"Read so that {gloss}."), "dim"))
    show(Text(printable(_summary(marking, key)), "bold green" if marking.correct else "bold red"))

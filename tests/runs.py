"""Small problem sets, replies to them, and runs, for tests of the evaluator and the inspector."""

import json

from core.evaluate.case import Case
from core.evaluate.summary import RunSettings
from core.formulate.methods.run import reread
from core.problems.problem import Problem
from tests.scripted import five_steps

SETTINGS = RunSettings("checked", "scripted")


def crates(number):
    """A problem whose answers are `number` + 3 and `number`."""
    total = 2 * number + 3
    return Problem(
        id=f"p{number}",
        problem=f"A van holds {total} crates of figs and plums. It has 3 more crates of figs than"
        " of plums. How many crates of each does it hold?",
        equations=(f"x + y = {total}", "x - y = 3.000"),
        answers=(number + 3, number),
    )


def reply_to(problem, second="f = p + 3"):
    total = sum(problem.answers)
    unknowns = ("f = the number of crates of figs", "p = the number of crates of plums")
    return five_steps(f"f + p = {total:g}", second, unknowns=unknowns, asked="Crates of each.")


def answering(messages):
    """A scripted model that is right about any of the crates problems."""
    story = next(m["content"] for m in reversed(messages) if "A van holds" in m["content"])
    return reply_to(crates((int(story.split()[3]) - 3) // 2))


def case_of(number, second="f = p + 3"):
    problem = crates(number)
    return Case.judged(reread(problem, reply_to(problem, second)), SETTINGS)


def write_run(path, *cases):
    path.write_bytes(b"".join(case.as_line() for case in cases))
    return path


def write_lines(path, records):
    path.write_text("".join(json.dumps(record) + "\n" for record in records))
    return path


def read_lines(path):
    return [json.loads(line) for line in path.read_text().splitlines()]

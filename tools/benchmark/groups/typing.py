"""From a key in the solver's equations to the new result on the screen."""

from collections.abc import Iterator
from statistics import median

from tools.benchmark import inputs
from tools.benchmark.bench import MANYX, Bench
from tools.benchmark.memory import resident_bytes
from tools.benchmark.rows import KEY_SECONDS, Row, fits, within
from tools.benchmark.terminal import BACKSPACE, DOWN, END, F9, TAB, Terminal, control, pasted

_SOLVED, _NOT_SOLVED = "Result: ✓", "Result: [?✗]"


def measure(bench: Bench) -> Iterator[Row]:
    problem = next(each for each in inputs.problems(20, 12) if each.equations[-1][-1].isdigit())
    file = inputs.saved([problem], bench.folder / "problem.json")
    with bench.terminal(MANYX, file) as app:
        app.wait_for("F9 Solve")
        app.press(F9, _SOLVED)
        app.send(DOWN * len(problem.equations) + END)
        seconds = _retype(bench, app, _NOT_SOLVED, _SOLVED)
        yield within("Key to new result, 12 unknowns, with story checks", seconds, KEY_SECONDS)

        _enter(app, _chain(120), "x1 = 120 ")
        seconds = _retype(bench, app, "x1 = 129 ", "x1 = 120 ")
        yield within("Key to new result, 120 unknowns", seconds, 10 * KEY_SECONDS)

        _enter(app, "y = 2x\nx*y = 2", "x = -1")
        seconds = _retype(bench, app, "≈ -3.16228", "x = -1")
        yield within("Key to new result, nonlinear, 2 unknowns", seconds, KEY_SECONDS)
        yield fits("The app after all three, with its worker", resident_bytes(app.pid))


def _chain(unknowns: int) -> str:
    """The first unknown is `unknowns`, and moves with the very last number."""
    links = [f"x{index} = x{index + 1} + 1" for index in range(1, unknowns)]
    return "\n".join([*links, f"x{unknowns} = 1"])


def _enter(app: Terminal, equations: str, result: str) -> None:
    app.press(control("n"), "Type a problem above")
    app.send(TAB)
    app.rest()
    app.press(pasted(equations), result)


def _retype(bench: Bench, app: Terminal, with_zero: str, without: str) -> float:
    """Add a 0 to the number at the cursor and take it off again, a few times."""
    app.rest()
    presses = [("0", with_zero), (BACKSPACE, without)] * 3 * bench.repeats
    return median(app.press(key, result) for key, result in presses)

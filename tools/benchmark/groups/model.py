"""The built-in model in the app, on the library's problems with three unknowns."""

import re
from collections.abc import Iterator
from statistics import median

from core.models.local.builtin import weights_path
from core.problems.library import load_library
from core.support.folders import cache_folder
from tools.benchmark.bench import MANYX, Bench
from tools.benchmark.memory import MemoryWatch
from tools.benchmark.rows import KEY_SECONDS, MEGABYTE, Row, fits, within
from tools.benchmark.terminal import F5, TAB, Terminal, control, pasted

_PROBLEMS_A_REPEAT = 3
# The first two steps are taken from the story; the model's own text begins with an unknown.
_MODEL_TEXT = r"3 The unknowns.*\n│ +\w+:"
_BUSY = "\n ● "
_ANSWERED = r"(?s)Result: [✓?✗](?!.*\n ● )"
_TYPED = "2*x+3*y=12*z+45"


def measure(bench: Bench) -> Iterator[Row]:
    if not weights_path().exists():
        raise SystemExit("Solve a problem with the built-in model first, so that it is downloaded.")
    home = bench.new_home()
    (home / "cache").symlink_to(cache_folder().resolve())
    # Problems differ throughout, since the model keeps what it has read of the last one.
    first, *others = (problem.problem for problem in load_library() if problem.unknowns == 3)
    stories = others[: _PROBLEMS_A_REPEAT * bench.repeats]
    with bench.terminal(MANYX, home=home) as app:
        app.wait_for("F1 Help")
        watch = MemoryWatch(app.pid, interval=0.5)
        _ask(app, first)
        keys = list(_type_meanwhile(app))
        app.wait_for(rf"(?s)\A(?!.*{_BUSY})")
        timings = [(_ask(app, story), _answered(app)) for story in stories]
        peak_bytes = watch.stop()
    to_text, to_answer = map(median, zip(*timings, strict=True))
    yield within(f"Built-in model, warm: its first text, median of {len(stories)}", to_text, 2)
    yield within(f"Built-in model, warm: the answer, median of {len(stories)}", to_answer, 8)
    yield within(f"A key while it streams, median of {len(keys)}", median(keys), KEY_SECONDS)
    yield fits("The app with the model's process", peak_bytes, 2_500 * MEGABYTE)


def _ask(app: Terminal, story: str) -> float:
    app.press(control("n"), "Type a problem above")
    app.press(pasted(story), "F5 has the model")
    return app.press(F5, _MODEL_TEXT)


def _answered(app: Terminal) -> float:
    seconds = app.wait_for(_ANSWERED)
    if app.shows("No result"):
        raise RuntimeError("The model failed, so there is no answer to time.")
    return seconds


def _type_meanwhile(app: Terminal) -> Iterator[float]:
    app.send(TAB)
    app.pause()
    for count, key in enumerate(_TYPED, 1):
        if app.shows(_BUSY):
            yield app.press(key, rf"│ 1 +{re.escape(_TYPED[:count])}")

"""Text at and past the stated limits, which must be refused quickly."""

from collections.abc import Iterator

from core.algebra.limits import MAX_CHARACTERS, MAX_EQUATIONS, MAX_TOKENS, MAX_UNKNOWNS
from tools.benchmark.bench import MANYX, Bench, Command
from tools.benchmark.rows import Row, within
from tui.cli.exits import Exit


def _filled(piece: str) -> str:
    """An equation that is nearly as long as a text may be, and has no end."""
    return "x = " + piece * ((MAX_CHARACTERS - 10) // len(piece))


_TEXTS = {
    "too much text": "x" * (MAX_CHARACTERS + 1),
    "too many equations": "x = 1\n" * (MAX_EQUATIONS + 1),
    "too many unknowns": " + ".join(f"x{n}" for n in range(MAX_UNKNOWNS + 1)) + " = 1",
    "a tower of powers": "x = 9^9^9^9",
    "nothing but brackets": _filled("("),
    "one endless sum": _filled("x+"),
    "the longest sum that is parsed": "x = " + "2x+" * (MAX_TOKENS // 3 - 1),
    "one endless chain": _filled("x="),
    "a run of huge powers": _filled("9^2999+"),
    "a run of huge roots": _filled("(7^3500)^(1/97)+"),
}


def measure(bench: Bench) -> Iterator[Row]:
    def refusal(text: str) -> float:
        command: Command = [MANYX, "equations", bench.file("text.txt", text)]
        return bench.median(lambda: bench.time_command(command, Exit.BAD_INPUT))

    seconds, name = max((refusal(text), name) for name, text in _TEXTS.items())
    yield within(f"`equations`, slowest of {len(_TEXTS)} refusals ({name})", seconds, 1)

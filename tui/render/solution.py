"""A solved system as text. Each verdict has a sign or a word, so it reads without colour."""

from collections.abc import Iterable, Iterator, Mapping

from rich.text import Text

from core.algebra.result import Check, Fault, Result, Status, Trial, Value
from core.support.text import printable

_VERDICTS = {
    Status.UNIQUE: ("✓", "green"),
    Status.MULTIPLE: ("✓", "green"),
    Status.INFINITE: ("∞", "yellow"),
    Status.NONE: ("✗", "red"),
    Status.UNKNOWN: ("?", "yellow"),
    Status.ERROR: ("✗", "red"),
}
_USUAL_WIDTH = 76
_LONGEST_LINE = 400
_AROUND_FAULT = 36


def render_result(result: Result, source: str = "") -> Text:
    """The verdict, the values, the verification and the notes. `source` is the text as typed."""
    if result.faults:
        return render_faults(result.faults, source)
    head = _lines([render_verdict(result), render_solutions(result)])
    return Text("\n\n").join(filter(None, [head, render_checks(result), render_notes(result)]))


def render_verdict(result: Result) -> Text:
    sign, colour = _VERDICTS[result.status]
    return Text(f"{sign} {result.message}", f"bold {colour}")


def render_solutions(result: Result) -> Text:
    """The values, or the general solution; empty if there is neither."""
    if len(result.solutions) == 1:
        return _lines(Text("  ") + _value(*pair) for pair in result.solutions[0].items())
    rows = [
        Text("  ") + Text(f"{_letter(index)} ", "dim") + _values(solution)
        for index, solution in enumerate(result.solutions)
    ]
    return _lines(rows + [Text("  ") + _value(*pair) for pair in result.general.items()])


def render_checks(result: Result) -> Text:
    """Each equation as read, with the solution put in where there is one."""
    if not result.checks:
        return Text()
    is_tried = any(check.trials for check in result.checks)
    rows = [Text("Verification" if is_tried else "Read as", "bold")]
    width = len(str(len(result.checks)))
    for index, check in enumerate(result.checks):
        row = Text.assemble((f"  ({index + 1:>{width}}) ", "dim"), _shortened(check.equation))
        if index in result.conflict:
            row.append("  ✗ conflict", "red")
        elif index in result.redundant:
            row.append("  adds nothing", "yellow")
        rows += [row, *_trials(check, " " * (width + 5))]
    return _lines(rows)


def render_notes(result: Result) -> Text:
    return _lines(Text.assemble(("Note: ", "cyan"), note) for note in result.notes)


def render_faults(faults: Iterable[Fault], source: str = "") -> Text:
    """Each fault, and under it the place in `source` that it points at."""
    lines = source.split("\n") if source.strip() else []
    rows = []
    for fault in faults:
        rows.append(Text(f"✗ {fault}", "bold red"))
        if fault.line <= len(lines) and fault.end > fault.column:
            rows += _pointer(lines[fault.line - 1], fault)
    return _lines(rows)


def _pointer(line: str, fault: Fault) -> list[Text]:
    line = printable(line.replace("\t", " ").rstrip())
    start = fault.column - 1
    before = line[max(0, start - _AROUND_FAULT) : start]
    rest = line[start : start + _AROUND_FAULT]
    indent = Text(before).cell_len + start - min(start, len(line))
    width = max(1, Text(rest[: fault.end - fault.column]).cell_len)
    return [Text(f"    {before}{rest}"), Text(f"    {' ' * indent}{'^' * width}", "red")]


def _trials(check: Check, indent: str) -> Iterator[Text]:
    for index, trial in enumerate(check.trials):
        label = f"{_letter(index)} " if len(check.trials) > 1 else ""
        yield Text.assemble((indent + label, "dim"), *_trial(trial, len(indent + label)))


def _trial(trial: Trial, indent: int) -> Iterator[tuple[str, str]]:
    sides = f"{trial.left} {'=' if trial.ok else '≠'} {trial.right}"
    if trial.substituted != sides:
        fits = indent + len(f"{trial.substituted}  →  {sides} ✓") <= _USUAL_WIDTH
        gap = "  " if fits else "\n" + " " * indent
        yield f"{_shortened(trial.substituted)}{gap}→  ", "dim"
    yield (f"{sides} ✓", "green") if trial.ok else (f"{sides} ✗", "red")


def _value(name: str, value: Value | str) -> Text:
    text = str(value)
    return Text.assemble(name, " ≈ " if text[0] == "≈" else " = ", (text.lstrip("≈"), "bold"))


def _values(solution: Mapping[str, Value]) -> Text:
    return Text(",  ").join(_value(name, value) for name, value in solution.items())


def _letter(index: int) -> str:
    return f"{chr(ord('a') + index)})" if index < 26 else f"{index + 1})"


def _shortened(text: str) -> str:
    half = _LONGEST_LINE // 2
    return text if len(text) <= _LONGEST_LINE else f"{text[:half]} … {text[-half:]}"


def _lines(rows: Iterable[Text]) -> Text:
    return Text("\n").join(filter(None, rows))

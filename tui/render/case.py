"""One problem of a run: its score, its equations beside the reference's, and what was said."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rich.console import Console, ConsoleOptions, Group, RenderableType, RenderResult
from rich.table import Table
from rich.text import Text

from core.evaluate.case import Case
from core.evaluate.reference import Row, lined_up
from core.evaluate.scoring import unmatched
from core.formulate.attempt import Attempt
from core.support.text import counted, printable
from tui.render.attempt import render_attempt

# Text beyond this is in the run's file; drawing it would stall the screen.
_LONGEST_TEXT = 20_000
_SCORES = {True: ("✓ Right", "green"), False: ("✗ Wrong", "red"), None: ("Not scored", "yellow")}


def render_case(case: Case, note: str = "") -> RenderableType:
    """May take a moment, since it lines the equations up."""
    head = [_verdict(case)]
    if note:
        head.append(Text.assemble(("Note: ", "cyan"), printable(note)))
    rows = lined_up(case.attempt) if case.attempt.equations else []
    tail = []
    if case.reason:
        tail.append(Text(printable(case.reason), "dim"))
    if case.attempt.result or case.attempt.doubts:
        tail += [Text(), render_attempt(case.attempt)]
    return Group(*head, _LinedUp(rows), *_answers(case.attempt), *tail)


def render_exchanges(attempt: Attempt, with_prompts: bool) -> Text:
    parts = []
    for number, exchange in enumerate(attempt.exchanges, 1):
        if with_prompts:
            parts += [_said(message.role, message.content) for message in exchange.messages]
        if exchange.reasoning:
            parts.append(_said("reasoning", exchange.reasoning))
        title = f"reply {number} of {len(attempt.exchanges)}" if attempt.exchanges[1:] else "reply"
        if exchange.reply_tokens:
            title += f", {counted(exchange.reply_tokens, 'token')}"
        parts.append(_said(title, exchange.reply))
    return Text("\n\n").join(parts or [Text("There is no reply.", "dim")])


def _said(speaker: str, words: str) -> Text:
    shown = words.strip().replace("\r\n", "\n")
    shown = shown if len(shown) <= _LONGEST_TEXT else f"{shown[:_LONGEST_TEXT]} …"
    return Text.assemble((printable(f"── {speaker}\n"), "cyan"), printable(shown))


def _verdict(case: Case) -> Text:
    line = case.summary
    words, colour = _SCORES[line.right]
    cause = f": {line.failure.label}" if line.failure else ""
    return Text.assemble((words + cause, f"bold {colour}"), (f" · {line.outcome}", "dim"))


def _answers(attempt: Attempt) -> Iterator[Text]:
    if wanted := attempt.problem.answers:
        values = attempt.values
        missing = unmatched(wanted, values)
        marked = []
        for answer in wanted:
            is_missing = answer in missing
            marked.append(Text(f"{answer:.10g}{' ✗' * is_missing}", "red" * is_missing))
            if is_missing:
                missing.remove(answer)
        yield Text.assemble(("Wanted ", "dim"), Text(", ").join(marked))
        yield Text.assemble(("Given  ", "dim"), ", ".join(f"{v:.6g}" for v in values) or "nothing")


@dataclass(frozen=True)
class _LinedUp:
    """Two columns where they fit; otherwise a reference stands under the line that differs."""

    rows: Sequence[Row]

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        if not self.rows:
            return
        cells = [(_own(row), Text(str(row.reference or "(none)"))) for row in self.rows]
        if (
            sum(max(map(len, column)) for column in zip(*cells, strict=True)) + 3
            < options.max_width
        ):
            table = Table("  model", "reference", box=None, pad_edge=False, header_style="dim")
            for pair in cells:
                table.add_row(*pair)
            yield table
            return
        for row, (own, reference) in zip(self.rows, cells, strict=True):
            yield own
            if row.reference and not row.same:
                yield Text.assemble(("  reference: ", "dim"), reference)


def _own(row: Row) -> Text:
    if row.same:
        return Text.assemble(("✓ ", "green"), str(row.own))
    return Text(f"✗ {row.own or '(missing)'}", "bold red")

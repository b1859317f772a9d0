"""A run's report, for a terminal."""

import textwrap

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from core.evaluate.comparison import Comparison
from core.evaluate.report import Report, Tally
from core.support.text import counted, printable

_CHART_WIDTH = 50


def render_report(report: Report) -> RenderableType:
    total = report.total
    if not total.problems:
        return Text("The run has no problems yet.")
    heading = Text(printable(f"{counted(total.problems, 'problem')}: {report.settings}"), "bold")
    parts: list[RenderableType] = [heading]
    if total.scored:
        parts += ["", _table(report), "", _chart(report)]
    if unscored := total.problems - total.scored:
        solved = total.solved - total.solved_and_right - total.solved_but_wrong
        parts += ["", f"Not scored, for want of answers: {unscored:,}, of which {solved:,} solved"]
    if report.failures:
        parts += ["", _failures(report)]
    parts += ["", Text(_cost(total), "dim")]
    if report.comparison:
        parts += ["", render_comparison(report.comparison)]
    return Group(*parts)


def render_comparison(comparison: Comparison) -> Text:
    if not comparison.pairs:
        return Text("No problem was scored in both runs.")
    if comparison.is_one_sided:
        verdict = "Only failures were rerun, so significance cannot be tested."
    else:
        word = "significant" if comparison.significant else "not significant"
        p = "< 0.001" if comparison.p_value < 0.001 else f"= {comparison.p_value:.3f}"
        verdict = f"The difference is {word} (McNemar's exact test, p {p})."
    return Text.assemble(
        (f"Compared on {counted(comparison.pairs, 'problem')}\n", "bold"),
        (f"fixed   {len(comparison.fixed):>5,}", "green"),
        f"  {_some(comparison.fixed)}\n",
        (f"broken  {len(comparison.broken):>5,}", "red"),
        f"  {_some(comparison.broken)}\n{verdict}",
    )


def _rows(report: Report) -> list[tuple[str, Tally]]:
    rows = [(str(size or "?"), tally) for size, tally in report.by_size if tally.scored]
    return [*rows, ("all", report.total)]


def _table(report: Report) -> Table:
    table = Table(box=None, pad_edge=False)
    table.add_column("unknowns", justify="right")
    for heading in ("scored", "right", "interval", "solved and right", "solved but wrong"):
        table.add_column(heading, justify="right")
    for size, tally in _rows(report):
        low, high = tally.interval
        misled = _share(tally.solved_but_wrong, tally.scored)
        table.add_row(
            size,
            f"{tally.scored:,}",
            _share(tally.right, tally.scored),
            f"{100 * low:.1f}–{100 * high:.1f}",
            _share(tally.solved_and_right, tally.scored),
            Text(misled, "red" if tally.solved_but_wrong else ""),
            style="bold" if tally is report.total else "",
        )
    return table


def _share(count: int, total: int) -> str:
    return f"{count:,} {count / total:>6.1%}"


def _chart(report: Report) -> Text:
    """A bar up to each accuracy. It is shaded where the interval reaches."""
    chart = Text()
    for size, tally in _rows(report):
        accuracy = tally.right / tally.scored
        low, middle, high = (round(_CHART_WIDTH * x) for x in sorted((accuracy, *tally.interval)))
        chart.append(f"{size:>8} │")
        chart.append("█" * low + "▓" * (middle - low) + "░" * (high - middle), "cyan")
        chart.append(f"{'':{_CHART_WIDTH - high}}│ {accuracy:>6.1%}\n")
    half = _CHART_WIDTH // 2
    return chart.append(
        f"{'':9}{'0':<{half}}{'50':<{half - 1}}100% right\n{'':9}▓░ the 95% interval", "dim"
    )


def _failures(report: Report) -> Text:
    lines = (f"\n{n:>8,}  {failure.label}" for failure, n in report.failures.most_common())
    return Text.assemble(("Failures", "bold"), *lines)


def _cost(total: Tally) -> str:
    parts = [f"{total.seconds / max(total.problems, 1):.2f} s a problem"]
    if total.reply_tokens:
        parts.append(f"{total.prompt_tokens:,} tokens sent and {total.reply_tokens:,} received")
    if total.retries:
        parts.append(f"{total.retries:,} {'retry' if total.retries == 1 else 'retries'}")
    return "; ".join(parts)


def _some(ids: list[str]) -> str:
    shown = textwrap.shorten(", ".join(ids[:100]), 62, placeholder=" …")
    return printable(shown)

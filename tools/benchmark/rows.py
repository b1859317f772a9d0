"""The lines of the table, and the kinds of target that they are held to."""

from typing import NamedTuple

MEGABYTE = 1_000_000
MOST_BYTES = 200 * MEGABYTE
KEY_SECONDS = 0.05
HEADER = "| Work | Baseline | manyx | Target | Met |\n|---|---|---|---|---|"


class Cost(NamedTuple):
    seconds: float
    peak_bytes: int

    def __str__(self) -> str:
        return f"{duration(self.seconds)}, {size(self.peak_bytes)}"


class Row(NamedTuple):
    work: str
    baseline: str
    manyx: str
    target: str
    met: bool

    def __str__(self) -> str:
        return f"| {' | '.join(self[:-1])} | {'yes' if self.met else '**no**'} |"


def duration(seconds: float) -> str:
    return f"{seconds:.3g} s" if seconds >= 0.9995 else f"{seconds * 1000:.3g} ms"


def size(count: int) -> str:
    return f"{count / MEGABYTE:,.0f} MB"


def within(work: str, seconds: float, limit: float) -> Row:
    return Row(work, "", duration(seconds), f"under {duration(limit)}", seconds < limit)


def fits(work: str, peak_bytes: int, limit: int = MOST_BYTES) -> Row:
    return Row(work, "", size(peak_bytes), f"under {size(limit)}", peak_bytes < limit)


def faster(work: str, baseline: float, seconds: float, times: int) -> Row:
    ratio = baseline / seconds
    ours = f"{duration(seconds)} ({ratio:.1f}× as fast)"
    return Row(work, f"SymPy: {duration(baseline)}", ours, f"{times}× as fast", ratio >= times)


def scales(work: str, usual_name: str, usual: Cost, large: Cost, growth: int = 10) -> Row:
    """Ten times the usual size, against the usual size. `growth` is what the job itself needs."""
    met = large.seconds <= growth * usual.seconds and large.peak_bytes < MOST_BYTES
    target = f"at most {growth:,}× the time, under {size(MOST_BYTES)}"
    return Row(work, f"{usual_name}: {usual}", str(large), target, met)

"""A learner's skills as a chart in text."""

from collections import Counter
from itertools import groupby

from rich.text import Text

from core.support.text import counted, listed, printable
from core.tutor.mastery import Area, Trace
from core.tutor.progress import Progress

_HEADINGS = {Area.SIZE: "Size", Area.RELATION: "Kind of relation", Area.METHOD: "Solving method"}
_BAR_WIDTH = 16
_LEVELS = "▁▂▃▄▅▆▇█"
_TRIES_CHARTED = 10
_MISTAKES_LISTED = 4


def render_progress(progress: Progress) -> Text:
    if not progress.traces:
        return Text("Nothing yet. Work on a problem, and your skills will show here.")
    mastered = sum(trace.mastered for trace in progress.traces.values())
    worked = counted(len(progress.rounds), "problem")
    rows = [
        Text(
            f"{worked} worked on; {mastered} of {counted(len(progress.traces), 'skill')} mastered."
        )
    ]
    for area, skills in groupby(progress.traces, key=lambda skill: skill.area):
        legend = f"{'mastery':<{_BAR_WIDTH + 7}}{'over time':<{_TRIES_CHARTED + 2}}right"
        rows += [Text(), Text.assemble((f"{_HEADINGS[area]:<19}", "bold"), (legend, "dim"))]
        rows += [_row(skill.name, progress.traces[skill]) for skill in skills]
    made = Counter(each.mistake for each in progress.observations if each.mistake)
    if often := [f"{name} ({count})" for name, count in made.most_common(_MISTAKES_LISTED)]:
        rows += [Text(), Text(printable(f"To watch for: {listed(often)}."))]
    return Text("\n").join(rows)


def _row(name: str, trace: Trace) -> Text:
    filled = round(trace.known * _BAR_WIDTH)
    levels = (_LEVELS[int(chance * len(_LEVELS))] for chance in trace.chances[-_TRIES_CHARTED:])
    return Text.assemble(
        f"  {printable(name):<17}",
        ("█" * filled, "green" if trace.mastered else "cyan"),
        ("·" * (_BAR_WIDTH - filled), "dim"),
        f" {int(trace.known * 100):>3}%  ",
        (f"{''.join(levels):<{_TRIES_CHARTED + 2}}", "blue"),
        f"{f'{trace.right}/{len(trace.chances)}':<7}",
        ("✓ mastered" if trace.mastered else "", "green"),
    )

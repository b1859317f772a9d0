"""Worked steps as text."""

import re

from rich.text import Text

from core.algebra.working.steps import Working
from core.algebra.working.wording import Passage, explain

_LABEL = re.compile(r"\(\d+\) |R\d+ ")


def render_working(working: Working) -> Text:
    return Text("\n").join(map(render_passage, explain(working)))


def render_passage(passage: Passage) -> Text:
    text = Text.assemble((passage.reason, "cyan"))
    for line in passage.lines:
        label = match[0] if (match := _LABEL.match(line)) else ""
        text.append(f"\n  {label}", "dim").append(line[len(label) :])
    text.highlight_words(["✓"], "green")
    return text

"""Highlighted stretches of text, which look the same in every widget."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from rich.style import Style
from rich.text import Text
from textual.app import App
from textual.color import Color

from core.support.text import printable

Kind = Literal["focus", "new", "doubt", "error"]
# Each kind has a text style as well as a colour, for terminals that show no colour.
_LOOKS: dict[Kind, tuple[str, str]] = {
    "focus": ("primary", "bold"),
    "new": ("success", "bold"),
    "doubt": ("warning", "bold underline"),
    "error": ("error", "underline"),
}


class Mark(NamedTuple):
    """The characters from `start` up to `end`. A later mark is drawn over an earlier one."""

    start: int
    end: int
    kind: Kind = "focus"


def marked(text: str, marks: Iterable[Mark], app: App[object]) -> Text:
    """`text`, made safe to show, with `marks` in the colours of the app's theme."""
    result = Text(printable(text), end="")
    for start, end, kind in marks:
        hue, emphasis = _LOOKS[kind]
        colours = app.theme_variables
        tint = Color.parse(colours["background"]).blend(Color.parse(colours[hue]), 0.28)
        result.stylize(Style.parse(emphasis) + Style(bgcolor=tint.rich_color), start, end)
    return result

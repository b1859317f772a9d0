"""Marked lines as text. Each verdict has a sign and a word, so it reads without colour."""

from typing import TYPE_CHECKING

from rich.text import Text

from core.support.text import printable
from core.tutor.marking.marks import LineMark, Verdict

if TYPE_CHECKING:
    from core.tutor.key import Key

_LOOKS = {
    Verdict.NAMING: ("·", "dim", ""),
    Verdict.FACT: ("✓", "green", ""),
    Verdict.STEP: ("✓", "green", ""),
    Verdict.ANSWER: ("✓", "bold green", "right"),
    Verdict.REPEAT: ("=", "yellow", "nothing new"),
    Verdict.NOTE: ("·", "dim", ""),
    Verdict.UNREADABLE: ("?", "yellow", "not counted"),
    Verdict.UNCLEAR: ("?", "yellow", "not counted"),
    Verdict.GUESS: ("?", "yellow", "not from the story"),
    Verdict.FOLLOWS: ("~", "yellow", "follows from a slip"),
    Verdict.WRONG: ("✗", "red", ""),
}
_LONGEST_LINE = 300
INDENT = " " * 6


def render_mark(mark: LineMark, selected: bool = False) -> Text:
    """The line itself, with its number, its sign and the name of its mistake."""
    sign, colour, word = _LOOKS[mark.verdict]
    label = mark.mistake if mark.verdict is Verdict.WRONG else word
    text = printable(mark.text[:_LONGEST_LINE] + "…" * (len(mark.text) > _LONGEST_LINE))
    return Text.assemble(
        (f"{'▸' if selected else ' '}{mark.number:>2} ", "bold" if selected else "dim"),
        (f"{sign} ", colour),
        (text, "reverse" if selected else ""),
        (f"   {label}" if label else "", colour),
    )


def explanation(mark: LineMark, key: "Key") -> str:
    """The message, and for a wrong line the sentence that it should have said."""
    quote = key.facts[mark.facts[0]].quote if mark.facts and not mark.ok else ""
    return f"{mark.message} The story says: “{quote}”" if quote else mark.message


def render_message(message: str, style: str = "") -> Text:
    return Text("\n".join(INDENT + line for line in printable(message).splitlines()), style)

"""Text in a Markdown file, with whatever a renderer would act on escaped."""

import re
from collections.abc import Iterable

# Signs that act anywhere, then those that act at the start of a line.
_SIGNS = re.compile(r"[\\`*_\[\]<>#$|~&]|^[-+=]", re.MULTILINE)
_LIST_NUMBER = re.compile(r"^(\d+)([.)])(?!\S)", re.MULTILINE)


def markdown_text(text: str) -> str:
    trimmed = "\n".join(line.strip() for line in text.splitlines())
    escaped = _LIST_NUMBER.sub(r"\1\\\2", _SIGNS.sub(r"\\\g<0>", trimmed))
    return re.sub(r"(?<!\n)\n(?!\n)", "  \n", escaped)


def markdown_code(lines: Iterable[str]) -> str:
    """Indented rather than fenced, since no text can close an indented block."""
    return "\n".join(f"    {line}" for line in lines)

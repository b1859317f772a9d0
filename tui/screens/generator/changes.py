"""What a step up changed, as marks on the new text."""

import re
from difflib import SequenceMatcher

from tui.widgets.marks import Mark

_TOKEN = re.compile(r"[$€£]?\d+(?:[.,]\d+)*%?|[\w'’-]+|\S")


def changes(before: str, after: str) -> list[Mark]:
    """A mark on each run of words and signs in `after` that `before` does not have there."""
    tokens = list(_TOKEN.finditer(after))
    matcher = SequenceMatcher(
        None, _TOKEN.findall(before), [token[0] for token in tokens], autojunk=len(tokens) > 1000
    )
    return [
        Mark(tokens[first].start(), tokens[last - 1].end(), "new")
        for operation, _, _, first, last in matcher.get_opcodes()
        if operation in ("insert", "replace")
    ]

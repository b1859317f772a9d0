"""The equations in a reply, for each way in which a method has them written."""

import re
from collections.abc import Callable

from core.formulate.draft import Draft
from core.formulate.methods.method import Reader
from core.formulate.replies.equations import find_equations
from core.formulate.replies.reading import read_reply
from core.formulate.replies.unknowns import find_asked, find_quantities

_DOLLARS = re.compile(r"\$\$(.+?)\$\$", re.DOTALL)
_MARK = re.compile(r"\[\[\s*(var|eq|answer)s?\b:?\s*([^\[\]]*)\]\]")
_COMMENT = re.compile(r"(?m)^[ \t]*%.*|(?<=\s)%\s.*")
_GOAL = re.compile(r"(?m)^[ \t]*ans(?:wer)?(?:_\w+|\d+)?\s*=\s*(.+)$")
_NAME = re.compile(r"[^\W\d]\w*")


def read_draft(reply: str, reader: Reader) -> Draft:
    return _READERS[reader](reply)


def _in_prose(reply: str) -> Draft:
    """Equations on lines of their own, where `ans = ...` names what is asked."""
    asked = [part for goal in _GOAL.findall(reply) for part in _parts(goal)]
    bare = _GOAL.sub("", _COMMENT.sub("", reply))
    return _draft(reply, find_equations(bare), asked)


def _between_dollars(reply: str) -> Draft:
    """A model that ignores the marks, or writes a program, is read as it comes."""
    equations = [line for span in _DOLLARS.findall(reply) for line in find_equations(span)]
    if equations:
        return _draft(reply, equations, [])
    return Draft() if "```python" in reply else _in_prose(reply)


def _in_brackets(reply: str) -> Draft:
    marks = _MARK.findall(reply)
    equations = [" ".join(text.split()) for kind, text in marks if kind == "eq" and "=" in text]
    if not equations:
        return _in_prose(_MARK.sub("", reply))
    asked = [part for kind, text in marks if kind == "answer" for part in _parts(text)]
    return _draft(_MARK.sub("", reply), equations, asked)


def _parts(goal: str) -> list[str]:
    listing = _COMMENT.sub("", goal).strip(" ;.")
    if listing[:1] in "[({" and "," in listing:
        listing = listing[1:-1]
    parts = (part.partition("=")[0].strip() for part in re.split(r"[,;]|\band\b", listing))
    return [part for part in parts if _NAME.search(part)]


def _draft(prose: str, equations: list[str], asked: list[str]) -> Draft:
    names = set(_NAME.findall(" ".join(equations)))
    return Draft(
        quantities=tuple(one for one in find_quantities(prose) if one.name in names),
        equations=tuple(dict.fromkeys(equations)),
        asked=tuple(dict.fromkeys(asked)) or find_asked(prose),
    )


_READERS: dict[Reader, Callable[[str], Draft]] = {
    Reader.STEPS: read_reply,
    Reader.EQUATIONS: _in_prose,
    Reader.DOLLARS: _between_dollars,
    Reader.BRACKETS: _in_brackets,
}

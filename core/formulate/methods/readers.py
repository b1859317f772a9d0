"""The equations in a reply, for each way in which a method has them written."""

import re
from collections.abc import Callable, Iterator
from fractions import Fraction

from core.formulate.draft import Draft
from core.formulate.methods.method import Reader
from core.formulate.replies.equations import find_equations
from core.formulate.replies.reading import read_reply
from core.formulate.replies.unknowns import find_asked, find_quantities, names_in
from core.problems.numbers import find_numbers

_DOLLARS = re.compile(r"\$\$(.+?)\$\$", re.DOTALL)
_MARK = re.compile(r"\[{1,2}(var|eq|answer)s?[: ]([^\[\]]*)\]{1,2}")
_WORKING = re.compile(r"(?i)\b(?:solv|substitut|simplif|rearrang)")
_COMMENT = re.compile(r"(?m)^[ \t]*%.*|(?<=\s)%\s.*")
_ANS = r"(?:\\text\{)?ans(?:wer)?(?:\\?_\w+|\d+)?\}?"
_GOAL = re.compile(rf"(?m)^[^\w\n]{{0,12}}{_ANS} *= *(.+)$|^(\w+) = {_ANS}$")
_NEXT_PROBLEM = re.compile(r"(?m)^(?=[^\w\n]{0,12}(?:\d+\. )?(?:Question|Problem|Q)\b)")
_NAME = re.compile(r"[^\W\d]\w*")


def read_draft(reply: str, reader: Reader, story: str) -> Draft:
    """Where a reply can be read in several ways, the one nearest the story's numbers is taken."""
    if reader is Reader.STEPS:
        return read_reply(reply)
    stated = _numbers(story)

    def nearness(draft: Draft) -> tuple[int, int]:
        used = _numbers(draft.text)
        return len(used & stated), -len(used - stated)

    readings = (draft for draft in _READERS[reader](reply) if draft.equations)
    return max(readings, key=nearness, default=Draft())


def _in_prose(reply: str) -> Iterator[Draft]:
    """Equations on lines of their own, where `ans = ...` names what is asked.

    A model may answer its demonstrations again before it comes to the problem.
    """
    for part in reversed(_problems_in(reply)):
        asked = [name for goal in _GOAL.findall(part) for name in _parts("".join(goal))]
        bare = _GOAL.sub("", _COMMENT.sub("", part))
        yield _draft(part, find_equations(bare), asked)
        everything = [found for line in bare.splitlines() for found in find_equations(line)]
        yield _draft(part, everything, asked)


def _problems_in(reply: str) -> list[str]:
    """One ends after its last `ans =` line, or where another is announced."""
    parts, has_goal = [""], False
    for line in reply.splitlines(keepends=True):
        is_goal = bool(_GOAL.match(line))
        if _NEXT_PROBLEM.match(line) or (has_goal and not is_goal and line.strip()):
            parts.append("")
        has_goal = is_goal or (has_goal and not line.strip())
        parts[-1] += line
    return [*parts, reply] if parts[1:] else parts


def _between_dollars(reply: str) -> Iterator[Draft]:
    """A model that ignores the marks is read as it comes."""
    equations = [line for span in _DOLLARS.findall(reply) for line in find_equations(span)]
    if equations:
        yield _draft(reply, equations, [])
    elif "```python" not in reply:
        yield from _in_prose(reply)


def _in_brackets(reply: str) -> Iterator[Draft]:
    """A model may go on to solve its equations, and mark each line of its working too."""
    marks, prose = list(_MARK.finditer(reply)), _MARK.sub("", reply)
    asked = [name for mark in marks if mark[1] == "answer" for name in _parts(mark[2])]
    stated = [mark for mark in marks if mark[1] == "eq" and "=" in mark[2]]
    if not stated:
        yield from _in_prose(prose)
        return
    working = _WORKING.search(reply, stated[0].end())
    for end in (working.start() if working else len(reply), len(reply)):
        equations = [" ".join(mark[2].split()) for mark in stated if mark.start() < end]
        yield _draft(prose, equations, asked)


def _parts(goal: str) -> list[str]:
    listing = _COMMENT.sub("", goal).removesuffix("\\)").strip(" ;.`")
    if listing[:1] in "[({" and "," in listing:
        listing = listing[1:-1]
    parts = (part.partition("=")[0].strip() for part in re.split(r"[,;]|\band\b", listing))
    return [part for part in parts if _NAME.search(part)]


def _draft(prose: str, equations: list[str], asked: list[str]) -> Draft:
    names = names_in(equations)
    return Draft(
        quantities=tuple(one for one in find_quantities(prose) if one.name in names),
        equations=tuple(dict.fromkeys(equations)),
        asked=tuple(dict.fromkeys(asked)) or find_asked(prose),
    )


def _numbers(text: str) -> set[Fraction]:
    return {abs(n.value) / (100 if n.percent else 1) for n in find_numbers(text)}


_READERS: dict[Reader, Callable[[str], Iterator[Draft]]] = {
    Reader.EQUATIONS: _in_prose,
    Reader.DOLLARS: _between_dollars,
    Reader.BRACKETS: _in_brackets,
}

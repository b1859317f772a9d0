"""Telling the five steps apart in a reply, while it streams or once it is whole."""

import re
from collections.abc import Iterator

from core.formulate.draft import STEP_TITLES
from core.formulate.events import StepBegan, TextWritten

# A line is held back until this much of it shows whether it is a heading.
_LOOKAHEAD = 64
_PLAIN_START = re.compile(r"\s*(?:[-•] [^*S\d]|[a-z]\w*\W)")
_HEADING = re.compile(
    r"(?P<indent>\s*)(?P<emphasis>#+\s*\**|\*\*|__)?\s*"
    r"(?:(?P<style>(?i:step)\s*|\()?(?P<number>\d)(?P<mark>\s?[-–.):]|(?<=[pP] \d))[*_]*(?:\s+|$))?"
    r"[*_]*(?P<title>[^:=*\n]*)[*_]*(?P<colon>:[*_]*[ \t]*)?"
)
_FILLER = r"(?:(?:the|our|final|let['’]?s|now,?|write|give|form|list|state|identify|down|out)\s+)*"
_TITLES = [
    re.compile(_FILLER + title, re.IGNORECASE)
    for title in (
        r"(?:(?:determine )?what (?:is|the question is) (?:being )?ask|question|asked|goal)",
        r"(?:(?:relevant|given|known) (?:information|facts)|facts|information|givens?\b)",
        r"(?:(?:assign|defin|choos)\w* .*(?:symbol|variable|unknown)|symbols|unknowns|variables)",
        r"(?:(?:determine )?how .* relate|statements relate|(?:mathematical )?relation)",
        r"(?:system(?: of (?:linear )?equations|\W*$)|equations\b)",
    )
]


class StepSplitter:
    """Steps only go forward. A heading's title counts for more than its number."""

    def __init__(self) -> None:
        self._texts = [""] * len(STEP_TITLES)
        self._step = 0
        self._held = ""
        self._in_line = False
        self._style: tuple[str | None, ...] | None = None
        self._next_item = 0
        self._preamble = ""

    @property
    def steps(self) -> tuple[str, ...]:
        return tuple(text.strip("\n").rstrip() for text in self._texts)

    def feed(self, text: str) -> Iterator[StepBegan | TextWritten]:
        for piece in re.findall(r"[^\n]*\n|[^\n]+", text):
            if self._in_line:
                yield from self._write(piece)
            else:
                self._held += piece
                if piece[-1] == "\n" or self._held[_LOOKAHEAD:] or _PLAIN_START.match(self._held):
                    yield from self._release()

    def close(self) -> Iterator[StepBegan | TextWritten]:
        """What was still held back. A reply with no heading at all is one long last step."""
        yield from self._release()
        if not self._step:
            self._texts[-1] = self._preamble

    def _release(self) -> Iterator[StepBegan | TextWritten]:
        line, self._held = self._held, ""
        heading = None if _PLAIN_START.match(line) else _HEADING.match(line[:_LOOKAHEAD])
        if heading and (step := self._step_of(heading)) > self._step:
            self._step, self._next_item = step, 0
            self._style = _style(heading) if heading["number"] else None
            yield StepBegan(step, STEP_TITLES[step - 1])
            line = _without_title(line, heading)
        if line:
            yield from self._write(line)

    def _write(self, text: str) -> Iterator[TextWritten]:
        self._in_line = not text.endswith("\n")
        if self._step:
            self._texts[self._step - 1] += text
        else:
            self._preamble += text
        yield TextWritten(text)

    def _step_of(self, heading: re.Match[str]) -> int:
        """The step that a line begins, or 0."""
        number = int(heading["number"] or 0)
        step = _titled(heading)
        if not number:
            # "The system of equations is as follows:" also introduces whole replies.
            opening = not self._step and "follows" in heading.string
            marked = heading["emphasis"] or heading["colon"]
            return step if marked and not opening else 0
        if step:
            return step
        if number == self._next_item or (number <= self._step and not self._next_item):
            self._next_item = number + 1
            if self._style == _style(heading):
                return 0
        in_turn = number == self._step + 1 and number <= len(STEP_TITLES)
        alike = self._style == _style(heading) or not self._step
        return number if in_turn and alike else 0


def split_steps(reply: str) -> tuple[str, ...]:
    splitter = StepSplitter()
    for _ in (*splitter.feed(reply), *splitter.close()):
        pass
    return splitter.steps


def _titled(heading: re.Match[str]) -> int:
    return next((n for n, title in enumerate(_TITLES, 1) if title.match(heading["title"])), 0)


def _style(heading: re.Match[str]) -> tuple[str | None, ...]:
    return heading.group("indent", "style", "mark")


def _without_title(line: str, heading: re.Match[str]) -> str:
    """The part of a heading's line that says something of its own."""
    rest = line[heading.end() :]
    title = heading["title"].strip(" .").casefold()
    bare = not rest.strip() and (heading["emphasis"] or title in map(str.casefold, STEP_TITLES))
    if bare or (heading["colon"] and (_titled(heading) or not rest.strip())):
        return rest.lstrip()
    return line[heading.start("title") :]

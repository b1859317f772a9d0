"""What each key press reveals: the formulation, an equation at a time, and then the working."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from core.algebra.working.wording import Passage
from core.formulate.draft import STEP_TITLES
from core.problems.sentences import split_sentences
from core.tutor.answer_key import AnswerKey, make_key
from core.tutor.lessons.lesson import Slide

_LABEL = re.compile(r"\((\d+)\)")
_MATRIX_ROW = re.compile(r"R\d+ +\[(.*)\|")


@dataclass(frozen=True)
class Beat:
    """One state of the board. With neither `text` nor `passage`, it shows the equations so far."""

    title: str
    text: str = ""
    passage: Passage | None = None
    # The earlier lines that the passage refers to by number.
    cited: tuple[str, ...] = ()
    # How many equations are out, and the index of the one being written.
    equations: int = 0
    current: int | None = None
    # The indexes of the sentences to highlight.
    sentences: tuple[int | None, ...] = ()


@dataclass(frozen=True)
class Script:
    key: AnswerKey
    beats: tuple[Beat, ...]
    # How many of the beats come before the equations, and how many give no value away.
    opening: int
    safe: int

    def counterpart(self, step: int, earlier: "Script") -> int:
        """The beat that stands where `step` did, before the problem was changed."""
        if step < earlier.opening:
            return min(step, self.opening - 1)
        return step - earlier.opening + self.opening


def write_script(slide: Slide, method: str) -> Script:
    """This solves the equations, which can take seconds if they are not linear."""
    key = make_key(slide.problem, varied=slide.varied)
    opening = list(_formulation(key, slide.steps))
    told = [*opening, *_equations(key)]
    worked = list(_working(key, key.working(method)[1:], method))
    telling = (index for index, beat in enumerate(worked) if _gives_a_value(beat.passage))
    safe = len(told) + next(telling, len(worked))
    return Script(key, (*told, *worked), len(opening), safe)


def _formulation(key: AnswerKey, steps: tuple[str, ...]) -> Iterator[Beat]:
    sentences = split_sentences(key.problem.problem)
    questions = [index for index, each in enumerate(sentences) if each.text.endswith("?")]
    questions = questions or list(range(len(sentences)))[-1:]
    facts = [index for index in range(len(sentences)) if index not in questions]
    asked, stated, named, related = (step.strip() for step in (*steps, "", "", "", "")[:4])
    yield Beat("Read the problem", "What is asked, and what do we know?")
    for title, text, highlighted in zip(
        STEP_TITLES,
        (
            asked or "\n".join(sentences[index].text for index in questions),
            stated,
            named or "\n".join(key.unknowns),
            related,
        ),
        (questions, facts, (), ()),
        strict=False,
    ):
        if text:
            yield Beat(title, text, sentences=tuple(highlighted))


def _equations(key: AnswerKey) -> Iterator[Beat]:
    sources = key.problem.sources
    for index in range(len(key.problem.equations)):
        yield Beat(
            STEP_TITLES[-1],
            equations=index + 1,
            current=index,
            sentences=sources[index : index + 1],
        )


def _working(key: AnswerKey, passages: list[Passage], method: str) -> Iterator[Beat]:
    equations, sources = key.problem.equations, dict(enumerate(key.problem.sources, 1))
    written = {number: f"({number}) {text}" for number, text in enumerate(equations, 1)}
    blank = Beat(f"The working ({method})", equations=len(equations))
    for passage in passages:
        used = sorted({int(number) for number in _LABEL.findall(passage.reason)} & written.keys())
        cited = tuple(written[number] for number in used)
        yield replace(blank, passage=passage, cited=cited, sentences=tuple(map(sources.get, used)))
        written |= {int(found[1]): line for line in passage.lines if (found := _LABEL.match(line))}


def _gives_a_value(passage: Passage | None) -> bool:
    """Whether it has a line such as "x = 4", or a matrix row that says as much."""
    for line in passage.lines if passage else ():
        if row := _MATRIX_ROW.match(line):
            if [entry for entry in row[1].split() if entry != "0"] == ["1"]:
                return True
        elif re.fullmatch(r"(?:\(\d+\))?\s*[^\W\d]\w* = -?[\d./]+", line):
            return True
    return False

"""The five stages of a step up, as events."""

from collections.abc import Iterator
from dataclasses import dataclass

from core.algebra.numerals import numeral
from core.formulate.events import Notice, ReasoningWritten, Retrying, StepBegan, TextWritten
from core.generate.verifier import Values, solution_of, system_of
from core.models.progress import Progress
from core.problems.problem import Problem, Quantity
from core.problems.sentences import split_sentences

STAGES = ("Understand", "New unknown", "New equations", "Words", "Polish")
UNDERSTAND, NEW_UNKNOWN, NEW_EQUATIONS, WORDS, POLISH = (
    StepBegan(number, title) for number, title in enumerate(STAGES, 1)
)


@dataclass(frozen=True)
class Stepped:
    """The last event of every step up that does not raise."""

    problem: Problem


Event = Progress | StepBegan | TextWritten | ReasoningWritten | Retrying | Notice | Stepped


def roles(quantities: tuple[Quantity, ...], values: Values) -> str:
    """A line for each unknown: its name, its value and what it stands for."""
    return "\n".join(
        f"{each.name} = {numeral(values[each.name])}"
        + (f": {each.meaning}" if each.meaning else "")
        for each in quantities
    )


def new_equations(before: Problem, after: Problem) -> list[int]:
    """The places in `after` of the equations that are new or extended."""
    return [place for place, text in enumerate(after.equations) if text not in before.equations]


def stages_of(before: Problem, after: Problem) -> Iterator[Event]:
    """The stages of a step that the program took at one stroke. Its polish is the question."""
    values = solution_of(system_of(after))
    changed = new_equations(before, after)
    sentences = split_sentences(after.problem)
    places = dict.fromkeys(after.sources[place] for place in changed)
    texts = {
        UNDERSTAND: roles(after.quantities[:-1], values),
        NEW_UNKNOWN: roles(after.quantities[-1:], values),
        NEW_EQUATIONS: "\n".join(after.equations[place] for place in changed),
        WORDS: "\n".join(sentences[place].text for place in places if place is not None),
        POLISH: sentences[-1].text,
    }
    for stage, text in texts.items():
        yield from (stage, TextWritten(text))
    yield Stepped(after)

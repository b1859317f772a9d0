"""Hints in grades, each giving away a little more than the last."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from core.algebra.expression import (
    Expression,
    Name,
    Negation,
    Number,
    Product,
    Quotient,
    Sum,
    names,
    rename,
    transform,
)
from core.algebra.system import Equation, System
from core.algebra.working.methods import work_out
from core.algebra.working.wording import explain
from core.generate.kinds import RelationKind
from core.support.errors import InputError
from core.support.text import counted, listed
from core.tutor.key import Fact, Key
from core.tutor.voice import Voice, spoken_number

GAP = "□"
_IDEAS: dict[str, str] = {
    RelationKind.TOTAL: "Some amounts add up to a total.",
    RelationKind.WEIGHTED_TOTAL: "Each amount is multiplied by its own number, and those add up.",
    RelationKind.DIFFERENCE: "Ask which is larger: it equals the smaller plus the difference.",
    RelationKind.MULTIPLE: "One amount is worked out from another. Ask which one is multiplied.",
    RelationKind.RATIO: "In a ratio, each amount is so many equal parts.",
    RelationKind.PERCENT: "A percentage is so many hundredths of an amount.",
    RelationKind.TRANSFER: "What one loses, the other gains. Compare them after that.",
    RelationKind.TIME_SHIFT: "Both amounts change by the same number. Compare them after that.",
    RelationKind.AVERAGE: "An average is the sum, divided by how many there are.",
}


class Hint(NamedTuple):
    text: str
    sentence: int | None = None


def starting_hints(key: Key) -> list[Hint]:
    """All that is given before the learner has written anything."""
    unknowns = counted(len(key.solution), "unknown")
    text = f"This story has {unknowns}. Give one a letter and say what it stands for, as in a = apples."
    return [Hint(text, len(key.sentences) - 1)]


def fact_hints(fact: Fact, kind: str, voice: Voice) -> list[Hint]:
    """The sentence, the relation in words, the equation with a gap, and the equation."""
    equation, idea = fact.equation, _IDEAS.get(kind, "Find two ways to write the same amount.")
    if all(map(voice.described, equation.names)):
        idea += f" Here, {_spoken(equation.left, voice)} is {_spoken(equation.right, voice)}."
    new = [name for name in equation.names if name not in voice.chosen]
    gloss = f", where {words}" if (words := voice.glossed(new)) else ""
    if new and not words:
        gloss = (
            f", with {listed([voice.letters[name] for name in new])} for what you have not named"
        )
    unstated = "One fact is left. Look for a part of the story that you have not used, or for something that everyone knows."
    own = equation.renamed(voice.letters)
    texts = (
        f"Turn this into an equation: “{fact.quote}”" if fact.quote else unstated,
        idea,
        f"Fill in {_gapped(own)}{gloss}.",
        f"The equation is {own}{gloss}.",
    )
    return [Hint(text, fact.sentence) for text in texts]


def solving_hints(key: Key, voice: Voice, method: str) -> list[Hint]:
    """The idea, then the worked steps one by one, and last the answer."""
    system = System(tuple(fact.equation.renamed(voice.letters) for fact in key.facts))
    has_lone_letter = any(isinstance(each.left, Name) for each in system.equations)
    method = method or ("substitution" if has_lone_letter else "elimination")
    idea = {
        "substitution": "Get one letter alone in one equation, and put what it equals into another.",
        "elimination": "Add or subtract two equations so that a letter cancels. You may have to multiply one first.",
    }[method]
    if len(key.solution) == 1:
        idea = "Gather the letter on one side and the numbers on the other, doing the same to both sides."
    texts = [idea]
    with suppress(InputError):
        numbered, *steps = explain(work_out(system, method))[:-2]
        passages = ["\n".join([reason, *lines]) for reason, lines in (numbered, *steps)]
        texts += ["\n".join(passages[:2]), *passages[2:]]
    return [*map(Hint, texts), Hint(f"The answer is {listed(list(_answers(key, voice)))}.")]


def still_asked(key: Key, voice: Voice, places: tuple[int, ...]) -> str:
    """Such as "the number of cats and x + y"."""
    targets = (key.targets[place] for place in places)
    wanted = [
        voice[t.name]
        if t.name
        else str(rename(t.expression, voice.letters))
        if t.expression
        else "what the question asks for"
        for t in targets
    ]
    return listed(list(dict.fromkeys(wanted)))


def _answers(key: Key, voice: Voice) -> Iterator[str]:
    for target in key.targets:
        label = f"{rename(target.expression, voice.letters)} = " if target.expression else ""
        yield f"{label}{spoken_number(target.value)}"


def _gapped(equation: Equation) -> Equation:
    def blank(node: Expression) -> Expression:
        return Name(GAP) if isinstance(node, Number) else node

    if not equation.numbers:
        return Equation(equation.left, Name(GAP))
    return Equation(transform(equation.left, blank), transform(equation.right, blank))


def _spoken(node: Expression, voice: Voice, inner: bool = False) -> str:
    match node:
        case Name(name):
            return voice[name]
        case _ if not names(node):
            return f"({node})" if inner and isinstance(node, Sum) else str(node)
        case Sum((first, *rest)):
            later = (
                _spoken(t, voice) if isinstance(t, Negation) else f"plus {_spoken(t, voice)}"
                for t in rest
            )
            text = " ".join([_spoken(first, voice), *later])
            return f"({text})" if inner else text
        case Negation(operand):
            return f"minus {_spoken(operand, voice, inner=isinstance(operand, Sum))}"
        case Product(factors):
            return " times ".join(_spoken(factor, voice, inner=True) for factor in factors)
        case Quotient(top, bottom):
            return " divided by ".join(_spoken(part, voice, inner=True) for part in (top, bottom))
    return str(rename(node, {name: f"({voice[name]})" for name in names(node)}))

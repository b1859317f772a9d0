"""Hints in grades, each giving away a little more than the last."""

from contextlib import suppress
from typing import NamedTuple

from core.algebra.elimination import reduce_rows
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
from core.algebra.linear import linear_rows
from core.algebra.system import Equation, System
from core.algebra.working.methods import work_out
from core.algebra.working.wording import explain
from core.generate.kinds import RelationKind
from core.support.errors import InputError
from core.support.text import counted, listed
from core.tutor.key import Fact, Key, Target
from core.tutor.marking.marks import Marking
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
_METHODS = {
    "substitution": "Get a letter alone in one equation, and put what it equals into another.",
    "elimination": "Add or subtract two equations, or multiples of them, so that a letter cancels.",
}
_ONE_LETTER = (
    "Take a line with one letter, and get that letter alone by doing the same to both sides. "
    "A value that you know can then be put into another line."
)
_UNPLACED = "Look for a part of the story that you have not used, or for what everyone knows."


class Hint(NamedTuple):
    text: str
    sentence: int | None = None


def starting_hints(key: Key) -> list[Hint]:
    """All that is given before the learner has written anything."""
    text = (
        f"The story has {counted(len(key.solution), 'unknown')}; the question points to them. "
        "Give one a letter and say what it stands for, as in a = apples."
    )
    return [Hint(text, len(key.sentences) - 1)]


def fact_hints(fact: Fact, kind: str, voice: Voice) -> list[Hint]:
    """The sentence, the relation in words, the equation with a gap, and the equation."""
    equation, idea = fact.equation, _IDEAS.get(kind, "Find two ways to write the same amount.")
    if all(map(voice.described, equation.names)):
        idea += f" Here, {_spoken(equation.left, voice)} is {_spoken(equation.right, voice)}."
    new = [name for name in equation.names if name not in voice.chosen]
    gloss = voice.glossed(new) or (new and f"{listed([voice.letters[n] for n in new])} is new")
    own, where = equation.renamed(voice.letters), f", where {gloss}" if gloss else ""
    texts = (
        f"Turn this into an equation: “{fact.quote}”" if fact.quote else _UNPLACED,
        idea,
        f"Fill in {_gapped(own)}{where}.",
        f"The equation is {own}{where}.",
    )
    return [Hint(text, fact.sentence) for text in texts]


def solving_hints(marking: Marking) -> list[Hint]:
    """The idea, then the worked steps from where the learner has got to, and last the answer."""
    system = _furthest(marking)
    has_lone_letter = any(isinstance(each.left, Name) for each in system.equations)
    method = marking.method or ("substitution" if has_lone_letter else "elimination")
    is_nearly_done = any(len(each.names) == 1 for each in system.equations)
    texts = [_ONE_LETTER if is_nearly_done else _METHODS[method]]
    with suppress(InputError):
        # The last two passages are the solution and its check.
        start, *steps = explain(work_out(system, method))[:-2]
        passages = ["\n".join([reason, *lines]) for reason, lines in steps]
        texts += ["\n".join(["Go on from these.", *start.lines, *passages[:1]]), *passages[1:]]
    values = [_answer(target, marking.voice) for target in marking.key.targets]
    return [*map(Hint, texts), Hint(f"The answer is {listed(values)}.")]


def still_asked(marking: Marking) -> str:
    """Such as "the number of cats". A sum is left for the learner to form."""
    targets = (marking.key.targets[place] for place in marking.unanswered)
    # The learner's own words, as in "t = tea", may name the thing and not its amount.
    voice, quantities = marking.voice, marking.key.quantities
    said = {n: voice[n] if each.meaning else voice.letters[n] for n, each in quantities.items()}
    wanted = (said[t.name] if t.name else "what the question asks for" for t in targets)
    return listed(list(dict.fromkeys(wanted)))


def _furthest(marking: Marking) -> System:
    """Enough of the learner's right lines to solve from: the newest with the fewest letters."""
    facts = [fact.equation.renamed(marking.voice.letters) for fact in marking.key.facts]
    newest_first = marking.true_equations[::-1]
    lines = sorted(newest_first, key=lambda each: len(each.names)) + facts
    if (rows := linear_rows(lines)) is None:
        return System(tuple(facts))
    repeats = reduce_rows(rows).redundant
    return System(tuple(line for place, line in enumerate(lines) if place not in repeats))


def _answer(target: Target, voice: Voice) -> str:
    number = spoken_number(target.value)
    return f"{rename(target.expression, voice.letters)} = {number}" if target.expression else number


def _gapped(equation: Equation) -> Equation:
    def blank(node: Expression) -> Expression:
        is_filled = isinstance(node, Number) or set(names(node)) == {GAP}
        return Name(GAP) if is_filled and not isinstance(node, Negation) else node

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

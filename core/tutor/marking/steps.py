"""What a line of working shows, in the light of the lines before it."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from fractions import Fraction

from core.algebra.arithmetic import evaluate
from core.algebra.expression import Name
from core.algebra.forms import Form, Span
from core.algebra.linear import ONE, ZERO
from core.tutor.marking.grounds import repeats_a_name
from core.tutor.marking.marks import MISSING_FACT, Diagnosis, Verdict
from core.tutor.marking.stated import Stated
from core.tutor.mistakes.tracing import Written
from core.tutor.voice import spoken_number

CIRCULAR = "circular substitution"


def method_shown(line: Written, earlier: Sequence[Written]) -> str:
    """How `line` got rid of an unknown; empty if it only rewrites an earlier one."""
    if any(each.form.terms.keys() == line.form.terms.keys() for each in earlier):
        return ""
    sides = (each.equation.left for each in earlier if each.is_true and len(each.form.names) > 1)
    is_replaced = any(isinstance(s, Name) and s.name not in line.form.names for s in sides)
    is_isolated = isinstance(line.equation.left, Name)
    shows_it = is_replaced or is_isolated or repeats_a_name(line.equation)
    return "substitution" if shows_it else "elimination"


def repetition(line: Written, earlier: Sequence[Written]) -> Diagnosis:
    same = [each.number for each in earlier if each.form.key == line.form.key]
    source = f"is line {same[0]} in another form" if same else "follows from your other lines"
    advice = f"True, but it {source}, so it adds nothing new. A fact of the story is still unused."
    return Diagnosis(Verdict.REPEAT, advice, MISSING_FACT)


def without_unknowns(line: Written) -> Diagnosis:
    """For a line whose letters all cancel, or that has none."""
    if line.form.terms:
        cancel = "The letters cancel out, and what is left is" if line.equation.names else "This is"
        return Diagnosis(Verdict.WRONG, f"{cancel} false: the two sides differ.")
    if not line.equation.names:
        return Diagnosis(Verdict.NOTE, "Both sides agree.")
    advice = (
        "This is true whatever the letters are, so it tells you nothing. That happens when a line "
        "is put back into the equation it came from: put it into another one."
    )
    return Diagnosis(Verdict.WRONG, advice, CIRCULAR)


def unrounded(line: Written, value: Stated, earlier: Sequence[Written]) -> Written:
    """After a wrong `7t = 164`, `t = 23.43` is that line's own answer."""
    for other in reversed(earlier):
        row = other.form.row
        if not other.is_true and tuple(row.coefficients) == line.form.names:
            (size,) = row.coefficients.values()
            if value.is_near(-row.constant / size, None):
                return line._replace(form=Form.of_row(row * (1 / size)))
    return line


def is_settled(line: Written, earlier: Sequence[Written]) -> bool:
    """Whether the right lines above were enough to work out the value that `line` gives."""
    return line.form in Span([Form({"": ONE}), *(each.form for each in earlier if each.is_true)])


def failed_check(line: Written, earlier: Sequence[Written]) -> str:
    """What comes of putting a wrong value into the nearest right lines that can take it."""
    values = {
        name: value for each in (*earlier, line) for name, value in _given(each, line).items()
    }
    lines = [each for each in reversed(earlier) if each.is_true and not _is_value(each)]
    about_it = [each for each in lines if set(line.form.names) <= set(each.form.names)]
    if clash := _clash(about_it, values):
        return f"Not yet. With this value, {clash}."
    for other in about_it:
        unknown = [name for name in other.form.names if name not in values]
        if len(unknown) == 1 and other.form.is_linear:
            (name,) = unknown
            value = -other.form.value_at(values | {name: ZERO}) / other.form.row[name]
            if clash := _clash(lines, values | {name: value}):
                return (
                    f"Not yet. With this value, line {other.number} gives {name} = "
                    f"{spoken_number(value)}. Then {clash}."
                )
    return ""


def _clash(lines: Sequence[Written], values: Mapping[str, Fraction]) -> str:
    """In words, the first of `lines` that these values make false."""
    for line in lines:
        with suppress(KeyError, ArithmeticError):
            left, right = (evaluate(s, values) for s in (line.equation.left, line.equation.right))
            if left != right:
                return (
                    f"the left side of line {line.number} comes to {spoken_number(left)}, but the "
                    f"right side is {spoken_number(right)}"
                )
    return ""


def _is_value(line: Written) -> bool:
    return list(line.form.row.coefficients.values()) == [1]


def _given(line: Written, newest: Written) -> dict[str, Fraction]:
    row = line.form.row
    counts = (line.is_true or line is newest) and len(row.coefficients) == 1
    return {name: -row.constant / row[name] for name in row.coefficients} if counts else {}

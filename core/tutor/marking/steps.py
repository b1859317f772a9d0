"""What a line of working shows, in the light of the lines before it."""

from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction

from core.algebra.arithmetic import evaluate
from core.algebra.expression import Name
from core.algebra.forms import Form
from core.tutor.marking.grounds import repeats_a_name
from core.tutor.marking.marks import MISSING_FACT, Diagnosis, Verdict
from core.tutor.marking.stated import Stated
from core.tutor.mistakes.solving import Written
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


def failed_check(line: Written, earlier: Sequence[Written]) -> str:
    """What comes of putting a wrong value into the nearest right line that can take it."""
    values = {
        name: value for each in (*earlier, line) for name, value in _given(each, line).items()
    }
    for other in reversed(earlier):
        is_about_it = set(line.form.names) <= set(other.form.names) and not _is_value(other)
        with suppress(KeyError, ArithmeticError):
            if other.is_true and is_about_it:
                sides = (other.equation.left, other.equation.right)
                left, right = (spoken_number(evaluate(side, values)) for side in sides)
                return (
                    f"Not yet. With this value, the left side of line {other.number} comes to "
                    f"{left}, but the right side is {right}."
                )
    return ""


def _is_value(line: Written) -> bool:
    return list(line.form.row.coefficients.values()) == [1]


def _given(line: Written, newest: Written) -> dict[str, Fraction]:
    row = line.form.row
    counts = (line.is_true or line is newest) and len(row.coefficients) == 1
    return {name: -row.constant / row[name] for name in row.coefficients} if counts else {}

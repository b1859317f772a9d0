"""Mistakes in going from one line to the next. They are found in the learner's own letters.

To add one, write one function here that recognises it and gives the advice.
"""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from itertools import combinations, permutations, product
from typing import NamedTuple

from core.algebra.expression import Name, Sum
from core.algebra.forms import Form, Span, form_of
from core.algebra.linear import ONE, Linear, NonlinearError, linear_form
from core.algebra.numerals import numeral
from core.algebra.system import Equation
from core.tutor.mistakes.rewriting import Rule, each_place, half_multiplied, half_negated

# A step is taken to come from one of this many lines before it.
_LOOK_BACK = 16
_CONTRADICTION = Form({"": ONE})


class Written(NamedTuple):
    """A learner's equation, with the number of its line."""

    number: int
    equation: Equation
    form: Form
    is_true: bool = False
    # False, but rightly worked out from a line that was false already.
    is_carried: bool = False


Recognise = Callable[[Written, Sequence[Written]], Iterator[str]]
RECOGNISERS: dict[str, Recognise] = {}


def recogniser(mistake: str) -> Callable[[Recognise], Recognise]:
    return lambda recognise: RECOGNISERS.setdefault(mistake, recognise)


def step_mistake(line: Written, earlier: Sequence[Written]) -> tuple[str, str] | None:
    """The name and the advice, if exactly one mistake leads from the earlier lines to this one."""
    recent = earlier[: -_LOOK_BACK - 1 : -1]
    # A slip from the line just above is likelier than one from lines further up.
    for sources in (recent[:1], recent):
        tried = [(name, next(each(line, sources), "")) for name, each in RECOGNISERS.items()]
        if found := [(name, advice) for name, advice in tried if advice]:
            return found[0] if len(found) == 1 else None
    return None


def follows_from(line: Written, earlier: Sequence[Written]) -> int | None:
    """The first wrong line from which this one was rightly worked out, if there is one."""
    wrong = [each for each in earlier if not each.is_true]
    if not wrong:
        return None
    right = [each for each in earlier if each.is_true][-_LOOK_BACK:]
    chains = [wrong[-1:], wrong[-_LOOK_BACK:]][: len(wrong)]
    for lines in (earlier, *chains, *([*chain, other] for chain in chains for other in right)):
        span = Span([each.form for each in lines])
        if _CONTRADICTION not in span and (used := span.multipliers(line.form)):
            first = min(lines[index].number for index in used if not lines[index].is_true)
            roots = (each.number for each in wrong if each.number <= first and not each.is_carried)
            return max(roots, default=first)
    return None


def arithmetic_advice(line: Written, earlier: Sequence[Written]) -> str:
    """Where to look, if the letters of a wrong step are right and only its number is not."""
    recent = [each for each in earlier[: -_LOOK_BACK - 1 : -1] if each.is_true]
    own = line.form.row.coefficients
    for other in recent:
        if own in (other.form.row.coefficients, (other.form.row * -1).coefficients):
            sign = 1 if own == other.form.row.coefficients else -1
            error = abs(line.form.row.constant - sign * other.form.row.constant)
            moved = {abs(side.constant) for side in _sides(other.equation)}
            cause = "Check the arithmetic, and that you did the same to both sides."
            if error / 2 in moved | {number.value for number in other.equation.numbers}:
                cause = "A number changes its sign when it moves to the other side."
            return f"The letters agree with line {other.number}, but the number does not. {cause}"
    for other in recent[:1] if list(own.values()) == [1] else ():
        for side in _sides(other.equation):
            name = line.form.names[0]
            if side == Linear({name: other.form.row[name]}) and other.form.names == (name,):
                size = numeral(side[name])
                return (
                    f"In line {other.number}, {name} is multiplied by {size}. To undo that, "
                    f"divide both sides by {size}."
                )
    for one, other, first, second in _eliminations(line, recent):
        results = (first + second, first - second)
        if any(own == (each * sign).coefficients for each in results for sign in (1, -1)):
            return (
                f"The letters are right for lines {other.number} and {one.number} combined, but "
                "the number is not. Do to the numbers just what you did to the letters."
            )
    return ""


def _rewritten_from(line: Written, earlier: Sequence[Written], rule: Rule) -> Iterator[int]:
    """The numbers of the earlier lines that `rule` turns into this one."""
    for other in earlier:
        forms = map(form_of, each_place(other.equation, rule))
        if any(form and form.key == line.form.key for form in forms):
            yield other.number


def _sides(equation: Equation) -> tuple[Linear, ...]:
    try:
        return linear_form(equation.left), linear_form(equation.right)
    except (NonlinearError, ArithmeticError):
        return ()


@recogniser("partial distribution")
def _partial_distribution(line: Written, earlier: Sequence[Written]) -> Iterator[str]:
    for number in _rewritten_from(line, earlier, half_multiplied):
        yield (
            f"The number outside the brackets in line {number} multiplies every term inside "
            "them, and you missed one: 3(a - 2) is 3a - 6."
        )


@recogniser("minus distribution")
def _minus_distribution(line: Written, earlier: Sequence[Written]) -> Iterator[str]:
    for number in _rewritten_from(line, earlier, half_negated):
        yield (
            f"The minus before the brackets in line {number} changes the sign of every term "
            "inside them: 9 - (a + 2) is 9 - a - 2."
        )


@recogniser("lost brackets")
def _lost_brackets(line: Written, earlier: Sequence[Written]) -> Iterator[str]:
    for source, host in permutations([each for each in earlier if each.is_true], 2):
        letter, value = source.equation.left, source.equation.right
        if not (isinstance(letter, Name) and isinstance(value, Sum)):
            continue
        if letter.name not in host.form.names or letter.name in line.form.names:
            continue
        put = host._replace(equation=host.equation.substituted({letter.name: value}))
        # With the brackets already written in a line, the slip is in opening them.
        form = form_of(put.equation)
        is_written = form and any(each.form.key == form.key for each in earlier)
        rules = () if is_written else (half_multiplied, half_negated)
        if any(any(_rewritten_from(line, [put], rule)) for rule in rules):
            yield (
                f"All of {value} takes the place of {letter} in line {host.number}, so it needs "
                f"brackets: {put.equation}."
            )


@recogniser("negative divisor")
def _negative_divisor(line: Written, earlier: Sequence[Written]) -> Iterator[str]:
    # Nothing has been divided while a letter still stands beside other terms.
    is_gathered = not any(isinstance(s, Sum) for s in (line.equation.left, line.equation.right))
    for other in earlier if is_gathered or len(line.form.names) > 1 else ():
        row = other.form.row
        for side in _sides(other.equation):
            for name, value in side.coefficients.items() if len(side.coefficients) == 1 else ():
                unsigned = Form.of_row(row - Linear({name: 2 * row[name]}))
                if value < 0 and abs(row[name]) == -value and unsigned.key == line.form.key:
                    yield (
                        f"In line {other.number}, {name} is multiplied by {numeral(value)}. Divide "
                        f"by {numeral(value)}, minus and all, and the other side changes its sign."
                    )


@recogniser("one-sided scaling")
def _one_sided_scaling(line: Written, earlier: Sequence[Written]) -> Iterator[str]:
    own = _sides(line.equation)
    for other in earlier if own else ():
        old = _sides(other.equation)
        for (before, kept), (after, still) in (
            (a, b) for a in (old, old[::-1]) for b in (own, own[::-1]) if a
        ):
            name = next(iter(before.coefficients), "")
            factor = after[name] / before[name] if name else ONE
            if kept == still and factor > 0 and factor != 1 and after == before * factor:
                did = (
                    f"multiplied one side by {numeral(factor)}"
                    if factor > 1
                    else f"divided one side by {numeral(1 / factor)}"
                )
                yield f"From line {other.number} you {did}. Do the same to the other side."


def _eliminations(
    line: Written, earlier: Sequence[Written]
) -> Iterator[tuple[Written, Written, Linear, Linear]]:
    """Pairs of lines, scaled so that an unknown which `line` lacks is as large in both."""
    own = set(line.form.names)
    for one, other in combinations(earlier, 2):
        if own <= {*one.form.names, *other.form.names}:
            for name in set(one.form.names) & set(other.form.names) - own:
                first, second = one.form.row, other.form.row
                if first[name] and second[name]:
                    ratio = abs(Fraction(first[name], second[name]))
                    yield one, other, first * ratio.denominator, second * ratio.numerator


@recogniser("elimination sign")
def _elimination_sign(line: Written, earlier: Sequence[Written]) -> Iterator[str]:
    # If the line above has these very letters, the elimination is over.
    if (
        earlier
        and earlier[0].is_true
        and earlier[0].form.row.coefficients == line.form.row.coefficients
    ):
        return
    if any(_lost_brackets(line, earlier)):
        return
    for one, other, first, second in _eliminations(line, earlier):
        for sign, difference in product((1, -1), (first - second, second - first)):
            results = [Form.of_row(each).terms for each in (first + second, difference)]
            terms = {*line.form.terms, *results[0], *results[1]}
            if (
                one.is_true
                and other.is_true
                and all(
                    sign * line.form.terms.get(term, 0) in [each.get(term, 0) for each in results]
                    for term in terms
                )
            ):
                yield (
                    f"In combining lines {other.number} and {one.number} you added some terms and "
                    "subtracted others. Do the same to all; taking away a minus makes a plus."
                )

"""Mistakes in going from one line to the next. They are found in the learner's own letters.

To add one, write one function here that recognises it and gives the advice.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import permutations, product

from core.algebra.expression import Name, Sum
from core.algebra.forms import Form, form_of
from core.algebra.linear import ONE, Linear
from core.algebra.numerals import numeral
from core.tutor.mistakes.rewriting import Rule, each_place, half_multiplied, half_negated
from core.tutor.mistakes.tracing import Written, eliminations, recent_of, sides_of

Recognise = Callable[[Written, Sequence[Written]], Iterator[str]]
RECOGNISERS: dict[str, Recognise] = {}


def recogniser(mistake: str) -> Callable[[Recognise], Recognise]:
    return lambda recognise: RECOGNISERS.setdefault(mistake, recognise)


def step_mistake(line: Written, earlier: Sequence[Written]) -> tuple[str, str] | None:
    """The name and the advice, if exactly one mistake leads from the earlier lines to this one."""
    recent = recent_of(earlier)
    # A slip from the line just above is likelier than one from lines further up.
    for sources in (recent[:1], recent):
        tried = [(name, next(each(line, sources), "")) for name, each in RECOGNISERS.items()]
        if found := [(name, advice) for name, advice in tried if advice]:
            return found[0] if len(found) == 1 else None
    return None


def _rewritten_from(line: Written, earlier: Sequence[Written], rule: Rule) -> Iterator[int]:
    """The numbers of the earlier lines that `rule` turns into this one."""
    for other in earlier:
        forms = map(form_of, each_place(other.equation, rule))
        if any(form and form.key == line.form.key for form in forms):
            yield other.number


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
        for side in sides_of(other.equation):
            for name, value in side.coefficients.items() if len(side.coefficients) == 1 else ():
                unsigned = Form.of_row(row - Linear({name: 2 * row[name]}))
                if value < 0 and abs(row[name]) == -value and unsigned.key == line.form.key:
                    yield (
                        f"In line {other.number}, {name} is multiplied by {numeral(value)}. Divide "
                        f"by {numeral(value)}, minus and all, and the other side changes its sign."
                    )


@recogniser("one-sided scaling")
def _one_sided_scaling(line: Written, earlier: Sequence[Written]) -> Iterator[str]:
    own = sides_of(line.equation)
    # After a wrong line, one with other numbers is a second try.
    for other in (each for each in earlier if own and (each.is_true or each.is_carried)):
        old = sides_of(other.equation)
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
    for one, other, first, second in eliminations(line, earlier):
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

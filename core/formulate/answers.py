"""What was asked for, in the story's words and with its unit."""

import re

from core.algebra import expression as tree
from core.algebra.expression import Expression
from core.algebra.numerals import CURRENCY_SIGNS, is_tidy
from core.algebra.result import Solution, Value
from core.algebra.system import System
from core.algebra.values import fixed_value, value_of
from core.formulate.attempt import Answer
from core.formulate.checks.case import Case
from core.formulate.checks.knowledge import MEASURES
from core.formulate.checks.meanings import without_unit
from core.problems.problem import Quantity
from core.support.text import listed

_PARTS_OF_A_BILL = {tree.Name, tree.Number, tree.Sum, tree.Product}
_PER = re.compile(r"(\S+)((?: per |/).+)?")


def answer_to(asked: Expression, solution: Solution, case: Case) -> Answer:
    """Raises `NoValueError` or `WorkerError` if the expression has no value here."""
    return _answer(asked, value_of(asked, solution), case)


def fixed_answers(asked: list[Expression], system: System, case: Case) -> list[Answer]:
    """Where only sums and the like are asked for, all of infinitely many solutions may agree."""
    answers = []
    for part in asked:
        value = None if isinstance(part, tree.Name) else fixed_value(part, system)
        if value is None:
            return []
        answers.append(_answer(part, Value.of(value), case))
    return answers


def _answer(asked: Expression, value: Value, case: Case) -> Answer:
    parts = [case.quantities[name] for name in tree.names(asked)]
    return Answer(
        value=float(value),
        text=_with_unit(value, _unit(asked, parts)),
        label=_label(asked, case),
        expression=str(asked),
    )


def _label(asked: Expression, case: Case) -> str:
    def words(name: str) -> str:
        return without_unit(case.quantities[name]) or name

    match asked:
        case tree.Name(name):
            return words(name)
        case tree.Sum((tree.Name(first), tree.Negation(tree.Name(second)))):
            return f"{words(first)} minus {words(second)}"
        case tree.Sum(terms) if all(isinstance(term, tree.Name) for term in terms):
            return f"{listed(_without_repeats([words(str(term)) for term in terms]))} together"
        case _ if len(case.asked) == len(case.story.questions) == 1:
            start, end = case.story.questions[0]
            question = " ".join(case.story.text[start:end].split()).rstrip("?., ")
            return re.sub(r"(?i)^(?:find|determine|calculate|what (?:is|was)) ", "", question)
        case _:
            return str(asked)


def _without_repeats(meanings: list[str]) -> list[str]:
    """ "number of dimes", "number of cents" becomes "number of dimes", "cents"."""
    opening = re.match(r"\w+ (?:of|in|at) ", meanings[0])
    if not opening or not all(meaning.startswith(opening[0]) for meaning in meanings):
        return meanings
    return [meanings[0], *(meaning.removeprefix(opening[0]) for meaning in meanings[1:])]


def _unit(asked: Expression, parts: list[Quantity]) -> str:
    """A multiple of a speed may be a distance, so only sums, and sums of prices, keep a unit."""
    units = {part.unit for part in parts}
    kinds = {type(node) for node in tree.walk(asked)}
    if len(units) != 1:
        return ""
    unit = units.pop()
    if kinds <= {tree.Name, tree.Sum, tree.Negation}:
        return unit
    is_a_bill = isinstance(asked, tree.Sum) and kinds <= _PARTS_OF_A_BILL
    return unit if is_a_bill and _sign_of(unit) else ""


def _sign_of(unit: str) -> str:
    money = MEASURES["money"].units
    return next((sign for sign in CURRENCY_SIGNS if money[sign].fullmatch(unit)), "")


def _with_unit(value: Value, unit: str) -> str:
    number = value.nearest
    spelt = _PER.fullmatch(unit)
    if spelt and (sign := _sign_of(spelt[1])):
        if value.digits or not is_tidy(number):
            return f"{sign}{value}{spelt[2] or ''}"
        whole, cents = divmod(int(abs(number) * 100), 100)
        amount = f"{whole:,}.{cents:02}" if cents else f"{whole:,}"
        return f"{'-' if number < 0 else ''}{sign}{amount}{spelt[2] or ''}"
    if number == 1 and re.fullmatch(r"[a-z]{3,}s", unit):
        unit = unit.removesuffix("es" if unit == "inches" else "s")
    return f"{value}{unit}" if unit in ("%", "°") else f"{value} {unit}".strip()

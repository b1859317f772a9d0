"""What work is marked against: a problem's facts, their solution, and what is asked for."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from core.algebra.arithmetic import evaluate
from core.algebra.expression import Expression, Name
from core.algebra.forms import Form, Span, form_of
from core.algebra.linear import term
from core.algebra.reading import ReadError, read_expression
from core.algebra.solving import solve_system
from core.algebra.system import Equation, System
from core.formulate.assess import assess
from core.formulate.checks.readings import readings
from core.formulate.draft import Draft
from core.problems.numbers import find_numbers
from core.problems.problem import ANSWER_TOLERANCE, Problem, Quantity
from core.problems.sentences import split_sentences
from core.support.errors import InputError
from core.tutor.units import Change, opening_unit

# An irrational solution is known to thirty digits.
_ROUNDING = Fraction(1, 10**18)


class UnmarkableError(InputError):
    def __init__(self, cause: str, next_step: str = "") -> None:
        super().__init__("Cannot mark against this problem", cause, next_step)


@dataclass(frozen=True)
class Fact:
    """A reference equation, with the sentence that states it if that is known."""

    equation: Equation
    form: Form
    sentence: int | None
    quote: str


@dataclass(frozen=True)
class Target:
    """Something asked for. A file may give its value without saying what it is."""

    expression: Expression | None
    value: Fraction

    @property
    def name(self) -> str | None:
        return self.expression.name if isinstance(self.expression, Name) else None


class Key:
    """Needs only a problem's text and equations. Raises `UnmarkableError`."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.sentences = [each.text for each in split_sentences(problem.problem)]
        self.system = _read(problem)
        self._draft = Draft.of(problem)
        if not problem.sources:
            # The story checks find the sentence behind each equation.
            self._draft = assess(problem, self._draft).draft
        self.facts = [self._fact(each) for each in self.system.equations if each.names]
        self.forms = [fact.form for fact in self.facts]
        self.solution, *self.other_solutions = self._solutions()
        given = {each.name: each for each in problem.quantities}
        self.quantities = {
            name: given.get(name) or Quantity(name=name, whole=self._counts_things)
            for name in self.solution
        }
        self.targets = list(self._targets())

    @cached_property
    def span(self) -> Span:
        return Span(self.forms)

    @property
    def is_linear(self) -> bool:
        return all(form.is_linear for form in self.forms)

    def is_true(self, form: Form) -> bool:
        """Whether the story's solution satisfies `form`, which is in the key's letters."""
        known = all(name in self.solution for name in form.names)
        return known and abs(form.value_at(self.solution)) < _ROUNDING

    def in_units(self, units: Mapping[str, Change]) -> "Key":
        """The same problem, with these quantities measured in other units."""
        quantities, converted = dict(self.quantities), {}
        for name, (unit, factor) in units.items():
            converted[name] = term(factor, Name(name))
            quantities[name] = quantities[name].model_copy(update={"unit": unit})
        changes = {
            "equations": tuple(str(fact.equation.substituted(converted)) for fact in self.facts),
            "sources": tuple(fact.sentence for fact in self.facts),
            "quantities": tuple(quantities.values()),
            "asked": tuple(str(each.expression) for each in self.targets if each.expression),
        }
        return Key(self.problem.model_copy(update=changes))

    def _fact(self, equation: Equation) -> Fact:
        if (form := form_of(equation)) is None:
            raise UnmarkableError(f"{equation} has a root, an absolute value or a high power.")
        place = self._draft.source_of(equation.line)
        if place is None or not 0 <= place < len(self.sentences):
            return Fact(equation, form, None, "")
        if not self.problem.sources and not self._is_sure(equation, place):
            return Fact(equation, form, None, "")
        return Fact(equation, form, place, self.sentences[place])

    def _is_sure(self, equation: Equation, place: int) -> bool:
        """A wrong quotation misleads, so the sentence must have a number that no other has."""
        others = set().union(*self._stated[:place], *self._stated[place + 1 :])
        return any(each.value in self._stated[place] - others for each in equation.numbers)

    @cached_property
    def _stated(self) -> list[set[Fraction]]:
        return [set().union(*map(readings, find_numbers(text))) for text in self.sentences]

    def _solutions(self) -> list[dict[str, Fraction]]:
        """The one that the story means comes first."""
        result = solve_system(self.system)
        if not result.solutions:
            raise UnmarkableError(f"Its own equations give no answer. {result.message}")
        found = [{name: value.nearest for name, value in each.items()} for each in result.solutions]
        return sorted(found, key=lambda each: (-len(self._answered(each)), min(each.values()) <= 0))

    def _answered(self, solution: dict[str, Fraction]) -> dict[int, str]:
        """For each of the file's answers, by position, an unknown of its own with that value."""
        owners: dict[int, str] = {}
        for place, answer in enumerate(self.problem.answers):
            for name, value in solution.items():
                if (
                    abs(value - Fraction(answer)) <= ANSWER_TOLERANCE
                    and name not in owners.values()
                ):
                    owners[place] = name
                    break
        return owners

    @cached_property
    def _counts_things(self) -> bool:
        story = self.problem.problem
        asks = [story[found.end() :] for found in re.finditer(r"(?i)\bhow many\b", story)]
        is_whole = all(value.denominator == 1 and value >= 0 for value in self.solution.values())
        return is_whole and bool(asks) and not any(opening_unit(text[:20]) for text in asks)

    def _targets(self) -> Iterator[Target]:
        if self.problem.asked:
            for text in self.problem.asked:
                try:
                    expression = read_expression(text, self.quantities)
                    yield Target(expression, evaluate(expression, self.solution))
                except (ReadError, KeyError, ArithmeticError) as error:
                    raise UnmarkableError(f"Its equations give no value for {text}.") from error
        elif self.problem.answers:
            owners = self._answered(self.solution)
            for place, answer in enumerate(self.problem.answers):
                name = owners.get(place)
                yield (
                    Target(Name(name), self.solution[name])
                    if name
                    else Target(None, Fraction(str(answer)))
                )
        else:
            yield from (Target(Name(name), value) for name, value in self.solution.items())


def _read(problem: Problem) -> System:
    if not problem.equations:
        raise UnmarkableError("It has no equations.", "Solve it first, or add them to its file.")
    try:
        return Draft.of(problem).read()
    except ReadError as error:
        raise UnmarkableError(f"Its own equations cannot be read. {error.cause}") from error

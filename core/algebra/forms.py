"""An equation multiplied out, so that any two ways of writing it compare as equal."""

import math
from collections import Counter, defaultdict
from collections.abc import Hashable, Mapping, Sequence
from fractions import Fraction
from functools import cached_property, reduce
from operator import and_

from core.algebra.arithmetic import DIVIDES_BY_ZERO, UndefinedError, bounded, evaluate
from core.algebra.elimination import reduce_rows
from core.algebra.expression import (
    Expression,
    Name,
    Negation,
    Number,
    Pi,
    Power,
    Product,
    Quotient,
    Sum,
    names,
)
from core.algebra.linear import ONE, ZERO, Linear, NonlinearError, linear_row, total
from core.algebra.system import Equation

# A term is a product of unknowns, such as "x" or "x*y"; the constant's term is empty.
_Polynomial = dict[str, Fraction]
_Ratio = tuple[_Polynomial, _Polynomial]
_UNIT: _Polynomial = {"": ONE}
_MAX_TERMS = 400
_MAX_POWER = 8


class Form:
    """The equation `sum of terms = 0`, at the scale at which it was written."""

    def __init__(self, terms: Mapping[str, Fraction]) -> None:
        self.terms = {term: value for term, value in terms.items() if value}

    @classmethod
    def of_row(cls, row: Linear) -> "Form":
        return cls({**row.coefficients, "": row.constant})

    @property
    def row(self) -> Linear:
        """As a linear row, in which a product of unknowns counts as one more unknown."""
        return Linear({t: v for t, v in self.terms.items() if t}, self.terms.get("", ZERO))

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(name for term in self.terms for name in _factors(term)))

    @property
    def is_linear(self) -> bool:
        return not any("*" in term for term in self.terms)

    @cached_property
    def whole(self) -> dict[str, int]:
        """The positive multiple whose numbers are whole and have no common factor."""
        scale = math.lcm(*(value.denominator for value in self.terms.values()))
        scaled = {t: v.numerator * scale // v.denominator for t, v in self.terms.items()}
        common = math.gcd(*scaled.values())
        return {term: value // common for term, value in scaled.items()}

    @cached_property
    def key(self) -> Hashable:
        """Equal for two forms exactly when one is a multiple of the other."""
        sign = -1 if self.whole and self.whole[min(self.whole)] < 0 else 1
        return frozenset((term, sign * value) for term, value in self.whole.items())

    def renamed(self, new_names: Mapping[str, str]) -> "Form":
        """A name that `new_names` lacks is marked, so that it equals no other system's."""
        new = {t: _term([new_names.get(n, f"?{n}") for n in _factors(t)]) for t in self.terms}
        form = Form({new[term]: value for term, value in self.terms.items()})
        form.whole = {new[term]: value for term, value in self.whole.items()}
        return form

    def value_at(self, values: Mapping[str, Fraction]) -> Fraction:
        parts = (
            math.prod(map(values.__getitem__, _factors(t)), start=v) for t, v in self.terms.items()
        )
        return sum(parts, ZERO)

    def solved_for(self, name: str) -> Expression | None:
        """What `name` equals, unless the form lacks it or has a power of it."""
        parts = [(_factors(term), value) for term, value in self.terms.items()]
        if max((factors.count(name) for factors, _ in parts), default=0) != 1:
            return None
        top = [_product(-value, factors) for factors, value in parts if name not in factors]
        bottom = [_product(v, [f for f in fs if f != name]) for fs, v in parts if name in fs]
        return Quotient(total(top or [Number(ZERO)]), total(bottom))

    def roles(self, sign: int) -> tuple[Hashable, dict[str, Hashable]]:
        """What no renaming changes: of the whole form times `sign`, and of each unknown in it."""
        parts = defaultdict(list)
        for term, value in self.whole.items():
            for name in _factors(term):
                parts[name].append((sign * value, term.count("*")))
        roles = {name: tuple(sorted(each)) for name, each in parts.items()}
        return (sign * self.whole.get("", 0), *sorted(roles.values())), dict(roles)

    def resemblance(self, other: "Form") -> float:
        """From 0 to 1: half for having the same terms, half for like numbers and signs."""
        shared = self.whole.keys() & other.whole.keys()
        if not shared - {""}:
            return 0.0
        ratios = Counter(_reduced(self.whole[term], other.whole[term]) for term in shared)
        agreeing = max(ratios.values())
        same = sum(abs(self.terms[term]) == abs(other.terms[term]) for term in shared)
        signs = Counter(self.whole[term] * other.whole[term] > 0 for term in shared)
        numbers = max(agreeing * (agreeing > 1), same) + (same + max(signs.values())) / 2
        return (2 * len(shared) + numbers) / (4 * len(self.whole.keys() | other.whole.keys()))


def form_of(equation: Equation) -> Form | None:
    """With denominators cleared, so `x/y = 3` is `x = 3y`. None if that leaves no polynomial."""
    try:
        try:
            return Form.of_row(linear_row(equation))
        except NonlinearError:
            top, bottom = _ratio(Sum((equation.left, Negation(equation.right))))
    except (NonlinearError, ArithmeticError):
        return None
    common = reduce(and_, (Counter(_factors(term)) for term in (*top, *bottom)))
    return Form({_term([*(Counter(_factors(t)) - common).elements()]): v for t, v in top.items()})


class Span:
    """Every sum of multiples of some forms."""

    def __init__(self, forms: Sequence[Form]) -> None:
        # Each form is given a name of its own, and the terms are solved for in those names.
        self._labels = {f"#{index}": index for index in range(len(forms))}
        rows = [
            Linear({**forms[index].terms, label: -ONE}) for label, index in self._labels.items()
        ]
        terms = [term for form in forms for term in form.terms]
        self._solved = reduce_rows(rows, [*terms, *reversed(self._labels)]).solved

    def multipliers(self, form: Form) -> dict[int, Fraction] | None:
        """By index, the multiples that add up to `form`, if any do. Earlier forms are preferred."""
        sums: dict[str, Fraction] = defaultdict(Fraction)
        for term, value in form.terms.items():
            parts = self._solved[term].coefficients if term in self._solved else {term: ONE}
            for part, share in parts.items():
                sums[part] += value * share
        if any(value and part not in self._labels for part, value in sums.items()):
            return None
        return {self._labels[part]: value for part, value in sums.items() if value}

    def __contains__(self, form: Form) -> bool:
        return self.multipliers(form) is not None


def _factors(term: str) -> list[str]:
    return term.split("*") if term else []


def _term(factors: list[str]) -> str:
    return "*".join(sorted(factors))


def _product(value: Fraction, factors: list[str]) -> Expression:
    return Product((Number(value), *map(Name, factors)))


def _reduced(top: int, bottom: int) -> tuple[int, int]:
    common = math.gcd(top, bottom) * (1 if bottom > 0 else -1)
    return top // common, bottom // common


def _ratio(node: Expression) -> _Ratio:
    match node:
        case Name(name):
            return {name: ONE}, _UNIT
        case Pi():
            return {"": Fraction(math.pi)}, _UNIT
        case Negation(operand):
            return _multiplied(({"": -ONE}, _UNIT), _ratio(operand))
        case Sum(terms):
            return reduce(_added, map(_ratio, terms))
        case Product(factors):
            return reduce(_multiplied, map(_ratio, factors))
        case Quotient(top, bottom):
            return _multiplied(_ratio(top), _inverse(_ratio(bottom)))
        case _ if not names(node):
            return _times({"": evaluate(node)}, _UNIT), _UNIT
        case Power(base, exponent) if not names(exponent):
            power = evaluate(exponent)
            if power.denominator == 1 and abs(power) <= _MAX_POWER:
                factor = _ratio(base) if power > 0 else _inverse(_ratio(base))
                return reduce(_multiplied, [factor] * abs(power.numerator), (_UNIT, _UNIT))
    raise NonlinearError


def _inverse(ratio: _Ratio) -> _Ratio:
    top, bottom = ratio
    if not top:
        raise UndefinedError(DIVIDES_BY_ZERO)
    lead = {"": 1 / top[max(top)]}
    return _times(bottom, lead), _times(top, lead)


def _multiplied(one: _Ratio, other: _Ratio) -> _Ratio:
    return _times(one[0], other[0]), _times(one[1], other[1])


def _added(one: _Ratio, other: _Ratio) -> _Ratio:
    (a, b), (c, d) = one, other
    if b != d:
        a, c, b = _times(a, d), _times(c, b), _times(b, d)
    return Form({term: a.get(term, ZERO) + c.get(term, ZERO) for term in a | c}).terms, b


def _times(one: _Polynomial, other: _Polynomial) -> _Polynomial:
    if len(one) * len(other) > _MAX_TERMS:
        raise NonlinearError
    product: _Polynomial = defaultdict(Fraction)
    for term, value in one.items():
        for other_term, other_value in other.items():
            product[_term(_factors(term) + _factors(other_term))] += bounded(value * other_value)
    return Form(product).terms

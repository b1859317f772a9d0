"""All the real zeros of some expressions, found by splitting into cases.

SymPy's `solve` may leave solutions out without saying so. Every step here keeps them all, and
where no step applies the case is handed back unfinished.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import sympy

from core.algebra.nonlinear.reals import sign, tidied


@dataclass(frozen=True)
class Branch:
    """One case: the symbols settled so far, and the expressions that have yet to be zero."""

    values: dict[sympy.Expr, sympy.Expr]
    zeros: tuple[sympy.Expr, ...]

    def given(self, symbol: sympy.Expr, value: sympy.Expr) -> "Branch":
        change = {symbol: value}
        values = {known: form.xreplace(change) for known, form in self.values.items()}
        return Branch(values | change, tuple(zero.xreplace(change) for zero in self.zeros))


class Splitter:
    """Earlier `symbols` are eliminated first."""

    def __init__(self, symbols: Sequence[sympy.Expr]) -> None:
        self.symbols = list(symbols)
        self.met_complex = False

    def split(self, branch: Branch, is_basis: bool = False) -> Iterator[Branch]:
        zeros = tuple(dict.fromkeys(filter(None, map(_expanded, branch.zeros))))
        if not all(zero.free_symbols for zero in zeros):
            return
        branch = Branch(branch.values, zeros)
        for step in (self._substitute, self._take_roots, self._factor, self._part_squares):
            if (cases := step(branch)) is not None:
                for case in cases:
                    yield from self.split(case)
                return
        if is_basis or len(zeros) < 2 or not all(zero.is_polynomial() for zero in zeros):
            yield branch
            return
        # With finitely many solutions, this basis has a polynomial in one symbol alone.
        basis = sympy.groebner(zeros, *self._symbols_in(*zeros), order="grevlex")
        if basis.is_zero_dimensional and basis.domain.is_Numerical:
            basis = basis.fglm("lex")
        else:
            basis = sympy.groebner(basis.exprs, *basis.gens, order="lex")
        yield from self.split(Branch(branch.values, tuple(basis.exprs)), is_basis=True)

    def _symbols_in(self, *zeros: sympy.Expr) -> list[sympy.Expr]:
        present = set().union(*(zero.free_symbols for zero in zeros))
        return [symbol for symbol in self.symbols if symbol in present]

    def _substitute(self, branch: Branch) -> list[Branch] | None:
        for zero in sorted(branch.zeros, key=lambda zero: len(zero.free_symbols)):
            for symbol in self._symbols_in(zero):
                rest, terms = zero.as_independent(symbol, as_Add=True)
                slope = sympy.expand(terms / symbol)
                if not slope.free_symbols:
                    value = -rest / slope
                    return [branch.given(symbol, value if value.free_symbols else tidied(value))]
        return None

    def _take_roots(self, branch: Branch) -> list[Branch] | None:
        alone = [zero for zero in branch.zeros if len(zero.free_symbols) == 1]
        for zero in sorted(alone, key=sympy.count_ops):
            (symbol,) = zero.free_symbols
            if (roots := self.real_roots(zero)) is not None:
                others = Branch(branch.values, tuple(z for z in branch.zeros if z is not zero))
                return [others.given(symbol, root) for root in roots]
        return None

    def _factor(self, branch: Branch) -> list[Branch] | None:
        for zero in branch.zeros:
            if zero.is_polynomial() and not zero.has(sympy.CRootOf):
                factors = sympy.Poly(zero, *self._symbols_in(zero)).factor_list()[1]
                if sum(count for _, count in factors) > 1:
                    others = tuple(other for other in branch.zeros if other is not zero)
                    return [Branch(branch.values, (*others, f.as_expr())) for f, _ in factors]
        return None

    def _part_squares(self, branch: Branch) -> list[Branch] | None:
        """A sum of squares is zero only if each of them is."""
        for zero in filter(sympy.Expr.is_polynomial, branch.zeros):
            terms = sympy.Poly(zero, *self._symbols_in(zero)).terms()
            is_even = not any(power % 2 for powers, _ in terms for power in powers)
            if len(terms) > 1 and is_even and len({sign(size) for _, size in terms}) == 1:
                self.met_complex = True
                others = tuple(other for other in branch.zeros if other is not zero)
                return [Branch(branch.values, (*others, *zero.args))]
        return None

    def real_roots(self, zero: sympy.Expr) -> list[sympy.Expr] | None:
        """Every real root of an expression in one symbol, or None if they cannot all be found."""
        (symbol,) = zero.free_symbols
        if not zero.is_polynomial():
            return _exponential_roots(zero, symbol)
        polynomial = sympy.Poly(zero, symbol)
        if polynomial.domain.is_ZZ or polynomial.domain.is_QQ:
            factors = [factor for factor, _ in polynomial.factor_list()[1]]
            roots = [root for factor in factors for root in _irreducible_roots(factor)]
            self.met_complex |= len(roots) < sum(factor.degree() for factor in factors)
            return roots
        if polynomial.degree() == 2:
            return self._quadratic_roots(*polynomial.all_coeffs())
        counted = sympy.roots(polynomial, cubics=False, quartics=False)
        if sum(counted.values()) < polynomial.degree():
            return None
        roots = [tidied(sympy.re(root)) for root in counted if sign(sympy.im(root)) == 0]
        self.met_complex |= len(roots) < len(counted)
        return roots

    def _quadratic_roots(self, a: sympy.Expr, b: sympy.Expr, c: sympy.Expr) -> list[sympy.Expr]:
        discriminant = tidied(b**2 - 4 * a * c)
        if sign(discriminant) < 0:
            self.met_complex = True
            return []
        return [tidied((-b + side * sympy.sqrt(discriminant)) / (2 * a)) for side in (-1, 1)]


def _exponential_roots(zero: sympy.Expr, symbol: sympy.Expr) -> list[sympy.Expr] | None:
    powers = [power for power in zero.atoms(sympy.Pow) if not power.exp.is_Integer]
    # SymPy takes no real root of a negative base, so it could miss a solution there.
    if not all(power.base.is_positive for power in powers):
        return None
    found = sympy.solveset(zero, symbol, sympy.S.Reals)
    return list(map(tidied, found)) if found.is_FiniteSet or found.is_empty else None


def _irreducible_roots(polynomial: sympy.Poly) -> list[sympy.Expr]:
    """In radicals where those are short enough to read, and otherwise as `CRootOf`."""
    roots: list[sympy.Expr] = polynomial.real_roots()
    if polynomial.degree() == 4 and any(root.has(sympy.CRootOf) for root in roots):
        radicals = [root for root in sympy.roots(polynomial, quartics=False) if root.is_real]
        if len(radicals) == len(roots):
            return list(map(tidied, radicals))
    return roots


def _expanded(zero: sympy.Expr) -> sympy.Expr:
    """Multiplied out, and without terms whose irrational coefficients cancel."""
    if not zero.free_symbols:
        return sympy.Integer(sign(zero))
    zero = sympy.expand(zero, power_exp=False)
    sizes: dict[sympy.Expr, sympy.Expr] = {}
    for term in sympy.Add.make_args(zero):
        size, part = term.as_independent(*zero.free_symbols, as_Add=False)
        sizes[part] = sizes.get(part, 0) + size
    return sympy.Add(*(size * part for part, size in sizes.items() if sign(size)))

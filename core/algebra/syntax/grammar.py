"""Recursive descent over the tokens of one statement.

    sum     = term {("+" | "-") term}
    term    = ("+" | "-") term | power {["*" | "/" | "of"] power}
    power   = ("+" | "-") power | atom ["%"] ["^" power]
    atom    = number | name | "π" | "(" sum ")" | "|" sum "|" | root | "\\frac" atom atom

It is written by hand because each refusal has to say what to type instead.
"""

from fractions import Fraction

from core.algebra.expression import (
    Absolute,
    Expression,
    Name,
    Negation,
    Number,
    Pi,
    Power,
    Product,
    Quotient,
    SquareRoot,
    Sum,
    names,
)
from core.algebra.limits import MAX_NESTING
from core.algebra.syntax.ambiguity import check_neighbours, check_percentages
from core.algebra.syntax.constants import Constants, RefusedConstantError
from core.algebra.syntax.cursor import Cursor
from core.algebra.syntax.tokens import Kind, LineError, Token, number_value
from core.algebra.syntax.vocabulary import Vocabulary

CLOSERS = {"(": ")", "[": "]", "{": "}", "|": "|"}
_OPENS_FACTOR = {"(", "[", "{", "|", "π", "√", "∛", r"\sqrt", r"\frac"}


class Parser(Cursor):
    def __init__(
        self, tokens: list[Token], line: str, vocabulary: Vocabulary, constants: Constants
    ) -> None:
        super().__init__(vocabulary.resolve(tokens), line)
        self.vocabulary = vocabulary
        self._constants = constants
        self._depth = 0
        self._closer = ""

    def sum(self) -> Expression:
        first = self.token
        terms = [self._term()]
        while self.token.text in ("+", "-"):
            terms.append(self._term() if self.take().text == "+" else Negation(self._term()))
        if len(terms) == 1:
            return terms[0]
        check_percentages(self, first, terms)
        return Sum(tuple(terms))

    def _term(self) -> Expression:
        depth, first = self._depth, self.token
        if first.text in ("+", "-"):
            self._descend()
            self.take()
            operand = self._term()
            self._depth = depth
            return Negation(operand) if first.text == "-" else operand
        factors = [self._power()]
        while True:
            if self.token.text == "/":
                factors = [self._quotient(first, factors)]
            elif self.accept("*") or self._accept_of():
                factors.append(self._power())
            elif self._factor_follows():
                check_neighbours(self, self.vocabulary)
                factors.append(self._power())
            else:
                self._depth = depth
                return _product(factors)

    def _accept_of(self) -> bool:
        """As in "15% of x" or "(1/2) of x", but not in "number of cats"."""
        is_times = self.token.text == "of" and "of" not in self.vocabulary.declared
        return is_times and self.previous.kind is not Kind.NAME and self.accept("of")

    def _factor_follows(self) -> bool:
        token = self.token
        if token.text == "|" and self._closer == "|":
            # Nobody takes the size of a bare number, so the second bar of `|2|x| - 1|` opens.
            is_bare = self.peek(-2).text == "|" and self.previous.kind is Kind.NUMBER
            return is_bare and self.peek().kind is Kind.NAME
        if token.kind is Kind.SIGN:
            return token.text in _OPENS_FACTOR
        return token.kind is not Kind.END

    def _quotient(self, first: Token, factors: list[Expression]) -> Expression:
        self._descend()
        is_slash = self.line[self.take().start] == "/"
        divisor = self.token
        bottom = self._power()
        # After ÷, a close-set slash makes a fraction: 6 ÷ 2/3 is 9.
        if not is_slash and self.line.startswith("/", self.previous.end):
            self.take()
            bottom = self._divided(bottom, self._power(), divisor)
        quotient = self._divided(_product(factors), bottom, first)
        if self._factor_follows() and self.token.text != "of":
            check_neighbours(self, self.vocabulary)
            if isinstance(factors[-1], Number) and isinstance(bottom, Number):
                self._note(f"What follows {self.since(first)} multiplies the whole fraction.")
            else:
                typed, below, after = self.since(first), self.since(divisor), self.token
                self._power()
                top, factor = typed.removesuffix(below), self.since(after)
                raise self.error(
                    f"{self.since(first)} has two readings. "
                    f"Write {top}({below}*{factor}) or ({typed})*{factor}.",
                    first,
                )
        return quotient

    def _divided(self, top: Expression, bottom: Expression, first: Token) -> Expression:
        return self._checked(Quotient(top, bottom), first)

    def _power(self) -> Expression:
        depth, first = self._depth, self.token
        self._descend()
        if first.text in ("+", "-"):
            self.take()
            result = Negation(self._power()) if first.text == "-" else self._power()
        else:
            result = self._atom()
            if self.accept("%"):
                result = _percent(result)
            if self.accept("^"):
                result = self._raised(result, first)
        self._depth = depth
        return result

    def _raised(self, base: Expression, first: Token) -> Expression:
        is_bare = self.token.text not in CLOSERS
        exponent = self._power()
        if base == Name("e") and names(exponent) and "e" not in self.vocabulary.declared:
            raise self.error("e is an unknown here; Euler's number is not supported.", first)
        result = self._checked(Power(base, exponent), first)
        if is_bare and (self._factor_follows() or self.token.text == "/"):
            self._note(f"The power ends at {self.since(first)}; brackets would extend it.")
        return result

    def _checked(self, node: Power | Quotient, first: Token) -> Expression:
        try:
            self._constants.check(node, self.previous.end - first.start)
        except RefusedConstantError as error:
            raise self.error(str(error).format(self.since(first)), first) from error
        return node

    def _atom(self) -> Expression:
        token = self.token
        if token.kind is Kind.NUMBER:
            return self._number()
        if token.kind is Kind.NAME:
            self.take()
            is_function = token.text.lower() == "abs" and token.text not in self.vocabulary.declared
            is_call = is_function and self.token.text == "("
            return Absolute(self._bracketed()) if is_call else Name(token.text)
        if token.text in CLOSERS:
            return Absolute(self._bracketed()) if token.text == "|" else self._bracketed()
        if token.text in ("√", "∛", r"\sqrt"):
            return self._root()
        if token.text == r"\frac":
            return self._fraction()
        if self.accept("π"):
            self._note("π is read as the constant 3.14159…")
            return Pi()
        raise self._missing_operand()

    def _number(self) -> Expression:
        token = self.take()
        text = token.text
        if self.token.text == r"\frac" and text.isdigit():
            ahead = [self.peek(step).text for step in range(1, 7)]
            top, bottom = ahead[1], ahead[4]
            is_whole = ahead == ["{", top, "}", "{", bottom, "}"] and (top + bottom).isdigit()
            if is_whole and int(top) < int(bottom):
                self._fraction()
                text = f"{text} {top}/{bottom}"
        number = Number(number_value(text), text)
        if " " in text:
            self._note(f"{text} is read as a mixed number, {Number(number.value)}.")
        return number

    def _bracketed(self) -> Expression:
        opener, outer = self.take(), self._closer
        self._closer = closer = CLOSERS[opener.text]
        inside = self.sum()
        if not self.accept(closer):
            message = f"This {opener.text} is never closed. Add {closer} where it ends."
            raise LineError(message, opener.start, opener.end)
        self._closer = outer
        return inside

    def _root(self) -> Expression:
        sign = self.take()
        degree = Number(Fraction(3)) if sign.text == "∛" else None
        index = self._bracketed() if sign.text == r"\sqrt" and self.token.text == "[" else degree
        if self.token.text == "+":
            raise self._missing_operand()
        is_bare = self.token.text not in CLOSERS
        operand = self._power() if is_bare else self._bracketed()
        if is_bare and (self._factor_follows() or self.token.text in ("+", "-", "*", "/")):
            self._note(f"The root ends at {self.since(sign)}; brackets would extend it.")
        if index is None:
            return SquareRoot(operand)
        return Power(operand, self._divided(Number(Fraction(1)), index, sign))

    def _fraction(self) -> Expression:
        self._descend()
        command = self.take()
        digits = self.token.text
        if len(digits) == 2 and digits.isdigit():
            self.take()
            return self._divided(Number(Fraction(digits[0])), Number(Fraction(digits[1])), command)
        return self._divided(self._atom(), self._atom(), command)

    def _descend(self) -> None:
        self._depth += 1
        if self._depth > MAX_NESTING:
            raise self.error(f"This is nested more than {MAX_NESTING} deep.")

    def _missing_operand(self) -> LineError:
        if self.position == 0:
            return self.error(f"A number or an unknown is missing before {self.token.text}.")
        return self.error(f"A number or an unknown is missing after {self.previous.text}.")

    def _note(self, note: str) -> None:
        self.vocabulary.notes.append(note)


def _product(factors: list[Expression]) -> Expression:
    return factors[0] if len(factors) == 1 else Product(tuple(factors))


def _percent(node: Expression) -> Expression:
    if not isinstance(node, Number) or node.text.endswith("%"):
        return Quotient(node, Number(Fraction(100)))
    return Number(node.value / 100, f"{node}%")

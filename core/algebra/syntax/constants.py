"""Constant powers and divisors, worked out as they are read. What no solver can use is refused."""

from fractions import Fraction

from core.algebra.arithmetic import DIVIDES_BY_ZERO, NoValueError, TooLargeError, evaluate
from core.algebra.expression import Expression, Number, Power, Quotient, names
from core.algebra.limits import MAX_ARITHMETIC, MAX_DEGREE, MAX_EXPONENT


class RefusedConstantError(Exception):
    """Its text has {} where what was typed belongs."""


class Constants:
    """One serves a whole text, since `MAX_ARITHMETIC` bounds the work for all its lines."""

    def __init__(self) -> None:
        self._spent = 0

    def check(self, node: Power | Quotient, length: int) -> None:
        """`length` is the number of characters that `node` was typed in."""
        if isinstance(node, Quotient):
            if self._value(node.bottom, length) == 0:
                raise RefusedConstantError(f"{{}} {DIVIDES_BY_ZERO}.")
            return
        size = self._value(node.exponent, length)
        limit = MAX_DEGREE if names(node.base) else MAX_EXPONENT
        if size is not None and max(abs(size.numerator), size.denominator) > limit:
            raise RefusedConstantError(f"The exponent in {{}} is past the limit of {limit:,}.")
        self._value(node, length)

    def _value(self, node: Expression, length: int) -> Fraction | None:
        """The rational value of `node`, if it has one."""
        if isinstance(node, Number):
            return node.value
        self._spend(length)
        try:
            value = evaluate(node)
        except KeyError:
            return None
        except NoValueError as error:
            if isinstance(error, TooLargeError) or str(error) == DIVIDES_BY_ZERO:
                raise RefusedConstantError(f"{{}} {error}.") from error
            return None
        self._spend((value.numerator * value.denominator).bit_length() // 3)
        return value

    def _spend(self, characters: int) -> None:
        self._spent += characters
        if self._spent > MAX_ARITHMETIC:
            message = f"The powers and divisors come to more than {MAX_ARITHMETIC:,} characters."
            raise RefusedConstantError(message)

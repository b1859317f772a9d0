"""Exact numbers as people write them."""

from decimal import Context, Decimal
from fractions import Fraction

CURRENCY_SIGNS = "$€£¥₹"
_MAX_PLACES = 6


def numeral(value: Fraction) -> str:
    """Exact: a whole number, a short decimal where one is exact, or else a fraction."""
    if value.denominator == 1 or 10**_MAX_PLACES % value.denominator:
        return str(value)
    whole, part = divmod(int(abs(value) * 10**_MAX_PLACES), 10**_MAX_PLACES)
    return f"{'-' if value < 0 else ''}{whole}.{part:0{_MAX_PLACES}}".rstrip("0")


def rounded(value: Fraction, digits: int = 6) -> str:
    """A decimal with that many significant digits, whatever the size of `value`."""
    context = Context(prec=digits)
    result = context.divide(Decimal(value.numerator), Decimal(value.denominator))
    result = result.normalize(context)
    if -9 < result.adjusted() < 15:
        return f"{result:f}"
    return f"{result.scaleb(-result.adjusted()):f}*10^{result.adjusted()}"


def is_tidy(value: Fraction, *, whole: bool = False) -> bool:
    """Whether it has two decimal places at most, or none if it must be `whole`."""
    return (1 if whole else 100) % value.denominator == 0

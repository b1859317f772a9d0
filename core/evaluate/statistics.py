"""How sure an accuracy is, and a difference between two."""

from math import exp, lgamma, log, sqrt
from statistics import NormalDist

SIGNIFICANCE = 0.05
_Z = NormalDist().inv_cdf(1 - SIGNIFICANCE / 2)


def wilson_interval(hits: int, trials: int) -> tuple[float, float]:
    """Wilson's 95% interval, which unlike the normal one holds near 0 and 1."""
    if not trials:
        return 0.0, 1.0
    centre = (hits + _Z**2 / 2) / (trials + _Z**2)
    spread = _Z * sqrt(hits * (trials - hits) / trials + _Z**2 / 4) / (trials + _Z**2)
    return max(centre - spread, 0.0), min(centre + spread, 1.0)


def mcnemar_p(fixed: int, broken: int) -> float:
    """The chance of so uneven a split, if a changed problem were as likely to go either way."""
    changed = fixed + broken
    # In logarithms, because the binomial coefficients of a large run have thousands of digits.
    tail = sum(
        exp(lgamma(changed + 1) - lgamma(k + 1) - lgamma(changed - k + 1) - changed * log(2))
        for k in range(min(fixed, broken) + 1)
    )
    return min(2 * tail, 1.0)

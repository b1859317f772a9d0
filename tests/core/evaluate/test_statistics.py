import pytest

from core.evaluate.statistics import mcnemar_p, wilson_interval


@pytest.mark.parametrize(
    ("hits", "trials", "interval"),
    [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (29, 29, (0.8830, 1)), (0, 0, (0, 1))],
)
def test_wilson_interval(hits, trials, interval):
    assert wilson_interval(hits, trials) == pytest.approx(interval, abs=1e-4)


@pytest.mark.parametrize(
    ("fixed", "broken", "p"), [(0, 0, 1), (6, 0, 2 / 64), (1, 9, 22 / 1024), (20_000, 20_000, 1)]
)
def test_mcnemar(fixed, broken, p):
    assert mcnemar_p(fixed, broken) == pytest.approx(p)

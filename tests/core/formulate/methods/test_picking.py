from core.formulate.methods.picking import by_complexity, by_diversity
from core.problems.problem import Problem

COINS = Problem(problem="Count these coins.", equations=("a = 1",))
MORE_COINS = Problem(problem="Count these other coins.", equations=("a = 1", "b = 2", "c = 3"))
TRAINS = Problem(problem="Some trains leave distant stations.", equations=("a = 1", "b = 2"))


def test_a_near_twin_comes_last():
    assert list(by_diversity([MORE_COINS, TRAINS, COINS])) == [COINS, TRAINS, MORE_COINS]


def test_the_most_equations_come_first():
    assert list(by_complexity([COINS, MORE_COINS, TRAINS])) == [MORE_COINS, TRAINS, COINS]

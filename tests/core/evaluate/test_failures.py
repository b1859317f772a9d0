import pytest

from core.algebra.result import Result, Status
from core.evaluate.failures import diagnose
from core.evaluate.reference import count_unknowns, lined_up
from core.evaluate.summary import Failure
from core.formulate.assess import assess
from core.formulate.draft import Draft
from core.formulate.methods.run import reread
from tests.runs import crates, reply_to

PROBLEM = crates(10)


def attempt(*equations, **changes):
    return assess(PROBLEM.model_copy(update=changes), Draft(equations=equations))


@pytest.mark.parametrize(
    ("equations", "failure", "reason"),
    [
        ([], Failure.COUNT, "no equations"),
        (["a + b = 23"], Failure.COUNT, "Too few"),
        (["a + b = 23", "a = b + 3", "a = 2b"], Failure.COUNT, "Too many"),
        (["a + b = 23", "a = 3b"], Failure.EQUATION, "Equation 2 differs"),
        (["a + b = 23", "2a + 2b = 46"], Failure.EQUATION, "Equation 2 differs"),
        (["a + b = 23", "a = 3b", "a = 5"], Failure.EQUATION, "Equations 2 and 3"),
        (["a + b = 23", "a = b +* 3"], Failure.UNREADABLE, ""),
    ],
)
def test_faults_in_the_equations(equations, failure, reason):
    found, why = diagnose(attempt(*equations))
    assert found is failure
    assert reason in why


def test_one_unknown_where_the_reference_has_two_is_not_too_few():
    assert diagnose(attempt("b + 3b = 23", answers=(10,)))[0] is Failure.EQUATION


def test_with_no_reference_equations_the_count_is_of_the_unknowns():
    few, wrong = (
        assess(PROBLEM.model_copy(update={"equations": ()}), Draft(equations=equations))
        for equations in (["a + b = 23"], ["a + b = 23", "a = 3b"])
    )
    assert (diagnose(few)[0], diagnose(wrong)[0]) == (Failure.COUNT, Failure.EQUATION)


@pytest.mark.parametrize(
    "changes",
    [{"answers": (14, 9)}, {"flaw": "The text is wrong."}, {"equations": ("x = 1", "x = 2")}],
)
def test_a_reference_at_odds_with_itself_is_suspect(changes):
    problem = PROBLEM.model_copy(update=changes)
    draft = Draft(equations=("a + b = 23", "a = b + 3"))
    assert diagnose(assess(problem, draft))[0] is Failure.REFERENCE


def test_a_flawed_reference_does_not_excuse_a_reversed_comparison():
    problem = PROBLEM.model_copy(update={"flaw": "A slip.", "answers": (14, 9)})
    assert diagnose(reread(problem, reply_to(problem, "p = f + 3")))[0] is Failure.EQUATION


@pytest.mark.parametrize(
    ("reply", "failure"),
    [
        ("f + p = 23\nf = p + 3\nSo the answer is 14 and 9.", Failure.CALCULATION),
        ("f + p = 23\nf = 3p\nSo the answer is 17 and 6.", Failure.EQUATION),
        ("Let me think about crates.", Failure.UNREADABLE),
    ],
)
def test_a_model_that_does_its_own_algebra(reply, failure):
    assert diagnose(reread(PROBLEM, reply, "zero-shot-cot"))[0] is failure


def test_a_system_beyond_the_solver():
    undecided = {"result": Result(Status.UNKNOWN, "It takes too long."), "answers": ()}
    found = diagnose(attempt("a + b = 23", "a = b + 3").model_copy(update=undecided))
    assert found == (Failure.SOLVER, "It takes too long.")


def test_the_reference_is_shown_in_the_models_letters_and_order():
    rows = lined_up(attempt("f = p + 5", "2f + 2p = 46"))
    assert [(str(row.own), str(row.reference), row.same) for row in rows] == [
        ("f = p + 5", "f - p = 3", False),
        ("2f + 2p = 46", "f + p = 23", True),
    ]


def test_size_comes_from_the_file_or_else_from_the_reference():
    changes = ({"unknowns": 5}, {}, {"equations": ("= =",)})
    assert [count_unknowns(PROBLEM.model_copy(update=each)) for each in changes] == [5, 2, None]

import pytest

from core.problems.formats.answers import read_answers
from core.problems.formats.record import FormatError


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("x1 = 23, x2 = 17", [23, 17]),
        ("x_{1}=30,x_{2}=300", [30, 300]),
        ("24 cm^2", [24]),
        ("2*sqrt(3)", [3.4641]),
        (r"$1 + \sqrt{2}$", [2.4142]),
        ("r = 5; area = 25π square metres", [5, 78.5398]),
        ("1.5 x 10^3", [1500]),
        (r"So $2a = 46$, and $a = \boxed{23}$, $b = \boxed{\frac{7}{2}}$.", [23, 3.5]),
        ("a+b=40 and a-b=6, so a = 23", []),
        ("x^2 + 1", []),
        ("sqrt(-4)", []),
        ("10^400", []),
    ],
)
def test_an_answer_is_its_value_and_not_its_digits(text, expected):
    assert read_answers(text) == pytest.approx(expected, abs=1e-4)


@pytest.mark.parametrize("cell", ["2-Jul", "Jul-02", "7/2/2024", "2024-07-02 00:00:00", "#DIV/0!"])
def test_a_cell_that_a_spreadsheet_spoilt_is_refused(cell):
    with pytest.raises(FormatError, match="date or error"):
        read_answers(cell)

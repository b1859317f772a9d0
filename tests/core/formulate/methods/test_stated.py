import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.formulate.methods.method import Reader
from core.formulate.methods.readers import read_draft
from core.formulate.methods.stated import stated_answers

STORY = "Brine at 5% and 20% makes 9 litres, for 2 million shrimp."


@pytest.mark.parametrize(
    ("reply", "values"),
    [
        ("3 + 4 = 7\nThe answer is 7.", [7]),
        ("**Answer:** $1,250.50 and -3", [1250.5, -3]),
        ("Work.\n#### 18", [18]),
        ("12, 30", [12, 30]),
        (r"The final answer is \( \frac{3}{4} \).", [0.75]),
        ("So we use 6 litres at 5% and 3 litres at 20%.", [6, 3]),
        ("Therefore:\n\n1. Weak (tank 1): 6 litres\n2. Strong (tank 2): 3 litres", [6, 3]),
        ("So there are 6 red and 3 blue.\n\nCheck: 6 + 3 = 9, as given.", [6, 3]),
        ("So the tanks hold 1.5 million and 0.5 million.", [1.5, 0.5]),
        ("x = 9 - 3\nx = 6\n\nNow for y:\ny = 9 - 6\ny = 3 (litres)\n\nLet's check", [6, 3]),
        ("Q: Add. A: \\boxed{99}\n\nThe initial problem\n\\boxed{6}\n\nand \\boxed{3}", [6, 3]),
        ("We know there are 9 litres.\n\nx + y = 9\n\nLet's solve this system.", []),
        ("", []),
    ],
)
def test_only_the_conclusion_counts(reply, values):
    assert list(stated_answers(reply, STORY)) == values


FRAGMENTS = ["\\boxed{", "}", "[[eq ", "[[answer ", "]]", "$$", "ans =", "The answer is", "So", ":"]
FRAGMENTS += ["\n", "\n\n", "%", "x", " = ", "1/0", "9" * 400, "-", "(", ",", " ", "Question"]


@given(st.lists(st.sampled_from(FRAGMENTS), max_size=40).map("".join))
def test_any_reply_can_be_read(reply):
    assert all(isinstance(value, float) for value in stated_answers(reply, STORY))
    for reader in (Reader.EQUATIONS, Reader.DOLLARS, Reader.BRACKETS):
        assert all("=" in line for line in read_draft(reply, reader, STORY).equations)

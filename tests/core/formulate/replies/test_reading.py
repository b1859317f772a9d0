import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.algebra.solving import solve_text
from core.formulate.replies.reading import read_reply
from core.formulate.replies.steps import StepSplitter, split_steps
from core.formulate.replies.unknowns import find_asked, find_quantities

HEAD = "1. Asked\nBoth.\n2. Facts\nTwo.\n3. Unknowns\nx: cats\ny: dogs\n4. Relations\nSums.\n"
LAST_STEPS = [
    "5. The equations\nx + y = 10\nx - y = 4",
    "**Step 5: System of equations**\n- **x + y = 10**\n- **x - y = 4**",
    "### 5) Equations\n```text\nx + y = 10\nx - y = 4\n```\nHope that helps!",
    "5- Equations:\n1. x + y = 10 (the total of the animals)\n2. x - y = 4  # the difference",
    "5. Equations\n\\[\n\\begin{cases}\nx + y = 10 \\\\\nx - y = 4\n\\end{cases}\n\\]",
    "5. Equations\n$$\\begin{aligned} x + y &= 10 \\\\ x - y &= 4 \\end{aligned}$$",
    "5. Equations\nWe have $x + y = 10$ and \\(x - y = 4\\).",
    "5. Equations: x + y = 10; x - y = 4",
    "5. Equations\nEquation 1: `x + y = 10`\nEquation 2: `x - y = 4`",
    "5. Equations\nFrom the total:\nx + y = 10\nFrom the difference:\nx - y = 4",
    "5. Equations\nFrom the total we get x + y = 10.\nThe other fact says that x - y = 4.",
    "5. Equations\n| Fact | Equation |\n|---|---|\n| total | x + y = 10 |\n| gap | x - y = 4 |",
    "5. Equations\nx + y = 10\nx - y = 4\n\nSolving them:\n2x = 16\nx = 8",
    "5. Equations\nx + y = 10\nx - y = 4\n\n6. Solution\nx = 8\ny = 2",
    "5. Equations\nx + y = 10\nx - y = 4\nSo x = 8 and y = 2.",
    "5. Equations\nx + y = 10\nx - y = 4\n\nThis gives\nx = 8",
    "5. Equations\nx + y = 10\nx - y = 4\nAnswer: x = 8, y = 2",
    "5. Equations\nx + y = 10\nx - y = 4\n\nx = 8\ny = 2",
    "5. Equations\nx + y = 10\ny - x = 4\nThat is a mistake. Corrected:\nx + y = 10\nx - y = 4",
    "5. Equations\nx + y = 10\nSo the other fact should be written as\nx - y = 4",
    "5. Equations\n$$\\boxed{\\begin{cases} x + y = 10 \\\\ x - y = 4 \\end{cases}}$$",
    "5. Equations\nx + y = 10 & \\text{sum} \\\\ x - y = 4 & \\text{gap}",
    "5. Equations\n\\[ x + y = 10 \\qquad x - y = 4 \\]",
    "5. Equations\nx + y = 10 animals\nx - y = 4 - the gap between them",
    "5. Equations\nTotal → x + y = 10 => y = 10 - x\nx - y = 4, or x = y + 4",
    "5. Equations\neq1 = Eq(x + y, 10)\neq2 = sp.Eq(x - y, 4)",
    '5. Equations\n{"equations": ["x + y = 10", "x - y = 4"]}',
    "5. Equations\nx +\ny = 10\nx - y\n  = 4",
    "5. Equations\n*x + y = 10*\n✅ x - y ＝ 4\nx, y >= 0<|im_end|>",
    "5. Equations\nx + y = 10\nx - y = 4\n\nMultiply the first by 2:\n2x + 2y = 20",
    "5. Equations\nx + y = 10\nx - y = 4\n\n**Final answer:** \\boxed{x = 7,\\ y = 3}",
    "5. Equations\nWe have x + y = 10. The gap gives x - y = 4. Solving, x = 7 and y = 3.",
    "5. Equations\nThe first is x + y = 10, and the second is x - y = 4.",
    "5. Equations\nnumber of cats + number of dogs = 10\nx + y = 10\nx - y = 4",
    "5. Equations\r\nx + y = 10\r\nx − y = 4\r\n",
]
REPLIES = [
    *(HEAD + last for last in LAST_STEPS),
    "Let x = the number of cats\nLet y = the number of dogs\nx + y = 10\nx - y = 4",
    "x = number of cats\ny = number of dogs\nx + y = 10\nx - y = 4",
    "Total animals = 10\nx = tame cats, y = tame dogs\nx + y = 10\nx - y = 4",
    "x = cats\ny = dogs\n\nx + y = 10\nx - y = 4",
    "1. Let x be cats and y be dogs.\n2. System of equations:\n   x + y = 10\n   x - y = 4",
    "<think>\n5. Equations\nx = 1\n</think>\nx + y = 10\nx - y = 4",
    "3. Unknowns\nx: cats\ny: dogs\n4. Relations\nx + y = 10\nx - y = 4\n5. Equations\nAs above.",
]


@pytest.mark.parametrize("reply", REPLIES)
def test_the_system_is_found_however_it_is_dressed(reply):
    assert solve_text(read_reply(reply).text).equations == ("x + y = 10", "x - y = 4")


def test_reasoning_that_never_ends_gives_no_equations():
    assert not read_reply("<think>Perhaps\nx + y = 10\nx - y = 4").equations


def test_a_declared_last_word_is_no_unit():
    reply = "3. Unknowns\ncats: cats\ndogs: dogs\n5. Equations\ncats = 2 dogs"
    assert read_reply(reply).equations == ("cats = 2 dogs",)


def test_a_broken_equation_is_kept_so_that_it_is_reported():
    assert read_reply(f"{HEAD}5. Equations\nx + = 10\nx = 4").equations == ("x + = 10", "x = 4")


@pytest.mark.parametrize(
    "text",
    [
        "x: price of a hat\ny: price of a cap",
        "- Let \\( x \\) be the price of a hat.\n- Let **y** = the price of a cap",
        "Let x represent the price of a hat, and y represent the price of a cap.",
        "Step three: Let x be the price of a hat and y the price of a cap.",
        "Let the price of a hat be x\nPrice of a cap: y",
    ],
)
def test_declarations(text):
    found = {quantity.name: quantity.meaning.lower() for quantity in find_quantities(text)}
    assert found == {"x": "price of a hat", "y": "price of a cap"}


def test_units_and_what_to_find():
    text = "v: speed of the wind (km/h)\n**Find:** v, v + w and w."
    assert [(q.meaning, q.unit) for q in find_quantities(text)] == [("speed of the wind", "km/h")]
    assert find_asked(text) == ("v", "v + w", "w")


@pytest.mark.parametrize(
    ("line", "asked"),
    [
        ("a + 5 (Ann's age, and that in 5 years), b (km/h)", ("a + 5", "b")),
        ("area = l*w, in acres", ("l*w",)),
        ("x = ?", ("x",)),
        ("2 (a - b) and 3 (a + b)", ("2 (a - b)", "3 (a + b)")),
    ],
)
def test_what_to_find_is_read_without_its_remarks(line, asked):
    assert find_asked(f"Find: {line}") == asked


def test_a_numbered_list_inside_a_step_begins_no_step():
    steps = split_steps(
        "1. What is asked\nAges.\n2. The facts\n1. One.\n2. Two.\n3. Three.\n3. The unknowns\nx"
    )
    assert steps[1:3] == ("1. One.\n2. Two.\n3. Three.", "x")


@given(st.sampled_from(REPLIES), st.integers(1, 9))
def test_steps_do_not_depend_on_how_the_reply_is_cut_up(reply, size):
    splitter = StepSplitter()
    for start in range(0, len(reply), size):
        list(splitter.feed(reply[start : start + size]))
    list(splitter.close())
    assert splitter.steps == split_steps(reply)


@given(
    st.lists(
        st.sampled_from([*"\n\n=$*#:()\\x5. -", "Let ", "Step ", "Find:"]) | st.text(max_size=3)
    )
)
def test_any_text_gives_a_draft(pieces):
    draft = read_reply("".join(pieces))
    assert len(draft.steps) == 5
    assert all("=" in equation for equation in draft.equations)

from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.algebra import limits
from core.algebra.arithmetic import evaluate
from core.algebra.reading import ReadError, read_expression, read_system


def read(text, names=()):
    return "; ".join(map(str, read_system(text, names).equations))


def fault(text):
    with pytest.raises(ReadError) as caught:
        read_system(text)
    return caught.value.faults[0]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("(2)x = 8", "2x = 8"),
        ("x + y = 180º", "x + y = 180"),
        ("y = cbrt8", "y = 8^(1/3)"),
        ("x / 2 = y / 3 = 4", "x/2 = y/3; y/3 = 4"),
        ("2 / x = 3 / y = 1", "2/x = 3/y; 3/y = 1"),
        ("v = d / t = 60", "v = d/t; d/t = 60"),
        ("t = 120/v = 3", "t = 120/v; 120/v = 3"),
        ("x = 12 / 3 = 4", "x = 12/3; 12/3 = 4"),
        ("x = 2 (3) = 6", "x = 2*3; 2*3 = 6"),
        ("y = (x + 1) / x = 3", "y = (x + 1)/x; (x + 1)/x = 3"),
        ("x + y = (10 / x) - y = 2", "x + y = 10/x - y; 10/x - y = 2"),
        ("2/x + 3/y = 5/x - 4/y = 2", "2/x + 3/y = 5/x - 4/y; 5/x - 4/y = 2"),
        ("x/2 + y = 4 / x/3 - y = 1", "x/2 + y = 4; x/3 - y = 1"),
        ("x = 2y / x + y = 9", "x = 2y; x + y = 9"),
        ("a + b = 3 / -2b + c = 1 / a + c = 6", "a + b = 3; -2b + c = 1; a + c = 6"),
        ("1.2x + y = 5", "1.2x + y = 5"),
        ("x = 1.200", "x = 1.200"),
        ("$5 + x = 9$", "5 + x = 9"),
        ("15% of x = €30", "15%*x = 30"),
        ("(1 + 10%)x = 55", "(1 + 10%)x = 55"),
        ("4e+1=9; e+f=3", "4e + 1 = 9; e + f = 3"),
        ("2e+3f=29\n4e-5f=3", "2e + 3f = 29; 4e - 5f = 3"),
        ("x⁻² = 4", "x^(-2) = 4"),
        ("2𝑥 + 𝑦 = 3", "2x + y = 3"),
        ("x ** 2 + y**2 = 25", "x^2 + y^2 = 25"),
        ("||x| - 2| = 1", "abs(|x| - 2) = 1"),
        ("- x + y = 4", "-x + y = 4"),
        ("- x + y = 4\nx = 1", "-x + y = 4; x = 1"),
        ("a: b = 2: 3", "3a = 2b"),
        ("2:x = x:8", "2/x = x/8"),
        ("and + of = 3; and - of = 1", "and + of = 3; and - of = 1"),
        ("y = 2 (kids + adults)", "y = 2(kids + adults)"),
        ("c_{10.50} + c_{a,b} = 15", "c_10_50 + c_a_b = 15"),
        ("y = 2(kids)", "y = 2*kids"),
        ("x = 6 ÷ 2/3", "x = 6/(2/3)"),
        ("x = 6 ÷ 2 ÷ 3", "x = (6/2)/3"),
        ("− x + y = 2\n− x = 1", "-x + y = 2; -x = 1"),
        ("|2|x| - 1| = 3", "abs(2*|x| - 1) = 3"),
        ("y = 3sqrt5 + xsqrt(2) + sqrtx", "y = 3*sqrt(5) + x*sqrt(2) + sqrt(x)"),
        ("a : b :: 2 : 3", "3a = 2b"),
        ("2 x = 3 y = 24", "2x = 3y; 3y = 24"),
        ("x   =   2y   =   8", "x = 2y; 2y = 8"),
        ("(x + 1) = (y + 2)", "x + 1 = y + 2"),
        ("x = 10 - (1)", "x = 10 - 1"),
        (
            r"\begin{array}{rcrcr} x &-& y &=& 2 \\ x &-& 1 &=& 0 \end{array}",
            "x - y = 2; x - 1 = 0",
        ),
        (r"\sqrt[3]{x} = \frac12", "x^(1/3) = 1/2"),
        (r"\text{total cost} = 2 \times 5 \text{ dollars}", "total_cost = 2*5"),
        (r"x_{\text{adult}} + 1{,}200 = 5\,000 \quad \text{(tickets)}", "x_adult + 1200 = 5000"),
    ],
)
def test_reads(text, expected):
    assert read(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "**Equation 1:** x + y = 3\n**x - y = 1**",
        "1) **x + y = 3**\n2) `x - y = 1`",
        "(a) x + y = 3\n(b) x - y = 1",
        "(i) x + y = 3\n(ii) x - y = 1",
        "Equations:\n```text\nx + y = 3\nx - y = 1\n```",
        "Total cost: x + y = 3\nGap: x - y = 1",
        "x + y = 3 (1)\nx - y = 1 (2)",
        "x + y = 3 ①\nx - y = 1 ②",
        "x + y = 3 ... (7)\n\\( x - y = 1 \\) (3a)",
        "x + y = 3 // total items\nx - y = 1 — the gap",
        "x + y = 3 (since 1.5 * 2 = 3)\nx — y = 1 (km/h)",
        "x + y = 3 (heads), x - y = 1 (legs, in all)",
        "Let x + y = 3 and x - y = 1.",
        "{ x + y = 3, x - y = 1 }",
        "$x + y = 3$ $x - y = 1$",
        "$$x + y = 3$$ $$x - y = 1$$",
        "x + y = 3 & x - y = 1",
        "x + y = 3 / x - y = 1",
        "x+y=3 / x-y=1",
        "x + y = 3 AND x - y = 1",
        "x + y = 3    x - y = 1",
        "x + y = 3\tx - y = 1",
        "Solve x + y = 3. x - y = 1.",
        "x + y = 3\nand\nx - y = 1",
        "1. x + y = 3; 2. x - y = 1",
        "(1) x + y = 3, (2) x - y = 1",
        "Sum: x + y = 3; Gap: x - y = 1",
        "1.x + y = 3\n2.x - y = 1",
        "A. x + y = 3\nB. x - y = 1",
        "[x + y = 3, x - y = 1]",
        "(x + y = 3) and (x - y = 1)",
        "\\left\\{\n\\begin{array}{l}\nx + y = 3 \\\\\nx - y = 1\n\\end{array}\n\\right.",
        "{x + y = 3\nx - y = 1}",
        '["x + y = 3", "x - y = 1"]',
        '[\n  "x + y = 3",\n  "x - y = 1"\n]',
        "('x + y = 3', 'x - y = 1')",
        "“x + y = 3”\n“x - y = 1”",
        "eq1 = sp.Eq(x + y, 3)\neq2 = Eq((x - y), (1))",
        "[Eq(x + y, 3), Eq(x - y, 1)]",
        "Problem 1\nSolve the system of equations.\nx + y = 3\nx - y = 1",
        "x + y = 3\nx - y = 1\nSolve for x and y",
        "x + y = 3\nx - y = 1\nFind the values of x, y.",
        "Let x = number of cats\nLet y be the age of Bo\nx + y = 3\nx - y = 1",
        "x + y = 3---(1)\nx - y = 1---(2)",
        "x + y = 3 - (1)\nx - y = 1 - (2)",
        r"x\;+\;y~=~3 \quad (1) \\ x - y = 1 \quad (2)",
        r"\begin{alignat}{2} x + y &= 3 & x - y &= 1 \end{alignat}",
        r"\begin{cases} x + y = 3 & \text{sum} \\ x - y = 1 & \text{gap} \end{cases}",
        r"\left\{\begin{array}{l} x + y = 3 \\ x - y = 1 \end{array}\right.",
        "\ufeffx\u00a0+ y = 3\rx - y\u200b = 1",
    ],
)
def test_layout_is_taken_off(text):
    assert read(text) == "x + y = 3; x - y = 1"


@pytest.mark.parametrize(
    ("text", "expected", "note"),
    [
        ("1/2x = 3", "(1/2)x = 3", "whole fraction"),
        ("2 1/2x = 5", "(2 1/2)x = 5", "mixed number, 2.5"),
        (r"x = 2\frac{1}{3}", "x = 2 1/3", "mixed number"),
        ("xy = 6", "xy = 6", "one unknown"),
        ("xy^2 = 6; x = y", "x*y^2 = 6; x = y", "product x*y"),
        ("x2 + x = 3", "x2 + x = 3", "2x or x^2"),
        ("x1 + x_1 + x₁ = 3", "x1 + x1 + x1 = 3", "same unknown"),
        ("pi r^2 = 50", "π*r^2 = 50", "constant"),
        ("pi + x = 5; pi - x = 1", "pi + x = 5; pi - x = 1", "pi is read as an unknown"),
        ("pi + x = 5", "π + x = 5", "constant"),
        ("2pir = 10", "2π*r = 10", "product π*r"),
        ("pir^2 + 2Pirh = 50", "π*r^2 + 2π*r*h = 50", "product π*r*h"),
        ("y = piab; a = b", "y = π*a*b; a = b", "product π*a*b"),
        ("2pia = 10", "2*pia = 10", "π*a is the product"),
        ("pit + t = 10", "pit + t = 10", "π*t is the product"),
        ("x = 2PI", "x = 2*PI", "π is the constant"),
        ("x + \u0443 = 3; \u0445 - y = 1", "x + y = 3; x - y = 1", "two alphabets"),
        ("\u0391 + B = 3; A = \u0412", "A + B = 3; A = B", "two alphabets"),
        ("\u0445\u0443 = 6; x = y", "x*y = 6; x = y", "product"),
        (r"α_1 + x = 3; \alpha_1 = x", "α_1 + x = 3; α_1 = x", "same unknown"),
        ("ρ + p = 3", "ρ + p = 3", "two unknowns"),
        ("x + y = 10 / x - y = 2", "x + y = 10; x - y = 2", "not as dividing"),
        ("x + y = 10x - y = 2", "x + y = 10x - y; 10x - y = 2", "one chain"),
        ("2^3x = 16", "2^3*x = 16", "power ends at 2^3"),
        ("sqrt x + 1 = 4", "sqrt(x) + 1 = 4", "root ends at sqrt x"),
        ("- x = 4\n- y = 2", "x = 4; y = 2", "bullet"),
    ],
)
def test_a_doubtful_reading_is_noted(text, expected, note):
    assert read(text) == expected
    assert note in " ".join(read_system(text).notes)


@pytest.mark.parametrize(
    ("text", "column", "advice"),
    [
        ("x/2y = 1", 1, "x/(2*y) or (x/2)*y"),
        ("x = 1/xy; y = 2", 5, "1/(x*y) or (1/x)*y"),
        ("x = 1,5", 5, "with a point"),
        ("x = 0,250", 5, "with a point"),
        ("x=1,200y=5", 3, "write ;"),
        ("x = 1 200", 7, "side by side"),
        ("x = 2 5/3", 5, "no mixed number"),
        ("x = 1.5e-2", 5, "1.5*10^-2"),
        ("x = 2e3", 5, "2*10^3"),
        ("e^x = 2", 1, "Euler"),
        ("3 x 4 = y", 3, "Write * for times"),
        ("x + y = 10 (2)", 12, "remark or a factor"),
        ("x + 10% = 55", 1, "10%*x"),
        ("17 % 5 = x", 4, "not remainder"),
        ("x = 0.333...", 5, "fraction"),
        ("x = 0.(3)", 5, "fraction"),
        ("f(x) = 2x + 1", 1, "function"),
        ("sin(x + 1) = 1", 1, "not supported"),
        ("t = 3:30", 1, "colon"),
        ("x = 3 or x = 4", 7, "alternatives"),
        ("x = ±2", 5, "±"),
        ("x >= 0", 3, "inequality"),
        ("x^2 = 9 (where x > 0)", 18, "inequality"),
        ("adult tickets = 5", 7, "adult_tickets"),
        ("x + y = 3 x - y = 1", 11, "second equation"),
        ("x + y = 3 -2x + y = 1", 11, "second equation"),
        ("x + y = 3 — x - y = 1", 11, "second equation"),
        ("x + y = 3 (2) x - y = 1", 11, "second equation"),
        ("x+y=10/x-y=2", 7, "divide or part"),
        ("x = 10 / y = 2", 8, "divide or part"),
        ("x + y = 10 / 2 = x - y", 12, "divide or part"),
        ("x / 2 + y = 4 / x - y = 1", 15, "divide or part"),
        ("pir2 = 50", 1, "pi*r^2"),
        ("y = 2sqrtxy", 6, "sqrt(x)"),
        ("y = absx", 5, "abs(x)"),
        ("y = abs x", 5, "abs(x)"),
        ("y = sin30", 5, "not supported"),
        ("y = lnx", 5, "not supported"),
        ("2ˣ = 8", 2, "2^n"),
        ("2 \u0445 y = 6", 3, "Write * for times"),
        ("x = number of cats", 12, "two words"),
        ("x = 5(adult tickets)", 13, "adult_tickets"),
        ("x[1] + x[2] = 5", 1, "x_1"),
        ("x = root(8)", 5, "function"),
        ("sqrt + x = 4", 6, "missing after"),
        ("x = 1; y = 2 + )", 16, "missing after +"),
        ("x = 7 // 2", 8, "missing after /"),
        ("3(x + 2 = 18", 2, "Add )"),
        ("x + 2) = 18", 6, "closes nothing"),
        ("x + 1", 6, "Add ="),
        ("x^2/(3 - 3) = 1", 1, "divides by zero"),
        ("x = \x1b[31m", 5, "“\ufffd” cannot"),
        ("x_{n+1} = 2", 1, "subscript"),
        ("x = ⑪", 5, "cannot be part"),
    ],
)
def test_a_refusal_points_and_advises(text, column, advice):
    found = fault(text)
    assert (found.line, found.column) == (1, column)
    assert advice in found.message


@pytest.mark.parametrize(
    "name", ["pig", "pies", "pizza", "pile", "cost", "tank", "logs", "log2", "sqrt_x", "ручки"]
)
def test_a_word_is_not_taken_for_a_formula(name):
    system = read_system(f"2{name} + r = 7")
    assert (system.unknowns, system.notes) == ((name, "r"), ())


def test_letters_that_look_the_same_stay_apart_if_both_are_declared():
    assert read_system("y + \u0443 = 3", ["y", "\u0443"]).unknowns == ("y", "\u0443")


@pytest.mark.parametrize(
    "line", ["x = half of y", "x = the number of cats plus y", "Find x if x is even", "y = x + ?"]
)
def test_words_that_may_state_a_fact_are_never_passed_over(line):
    assert fault(f"x + y = 3\n{line}").line == 2


def test_a_line_that_is_passed_over_is_noted():
    assert read_system("x = 3\nFind x.").notes == ("Line 2 is read as a remark.",)


def test_every_bad_line_is_reported_and_the_rest_kept():
    with pytest.raises(ReadError) as caught:
        read_system("# heads\nx + = 1\nx + y = 3\n\n1. y = )")
    assert [(each.line, each.column) for each in caught.value.faults] == [(2, 5), (5, 8)]
    assert [(str(each), each.line) for each in caught.value.readable.equations] == [
        ("x + y = 3", 3)
    ]


@pytest.mark.parametrize(
    "name",
    ["pi", "pir", "sinx", "and", "of", "or", "e", "e3", "son", "abs", "sqrt", "min", "let", "at_5"],
)
def test_a_declared_name_is_taken_whole(name):
    text = f"{name} + s + o + n = 2{name}\ns = 3 * {name} - 1\no = n - {name}"
    system = read_system(text, [name, "s", "o", "n"])
    assert system.unknowns == (name, "s", "o", "n")
    assert [name in equation.names for equation in system.equations] == [True] * 3
    assert not system.notes


@pytest.mark.parametrize(
    "text",
    [
        "x = 1" + " " * limits.MAX_CHARACTERS,
        "x = 1\n" * (limits.MAX_EQUATIONS + 1),
        "+".join(f"x{index}" for index in range(limits.MAX_UNKNOWNS + 1)) + "=1",
        "x = " + "9" * (limits.MAX_DIGITS + 1),
        "x = 999^9999",
        "x^101 = 2",
        "x = " + "x+" * (limits.MAX_TOKENS // 2) + "1",
        "a+b+c+d+f+g=1\nx = " + "abcdfg+" * (limits.MAX_TOKENS // 7) + "1",
        "x = " + "9^2999+" * 50 + "1",
        "x = (7^3500)^(1/97)\n" * 50,
        "x = " + "(" * 20 + "1+" * 3000 + "1" + ")^1" * 20,
        "x" * (limits.MAX_NAME_LENGTH + 1) + " = 1",
        *("x = " + piece * 2000 + "1" for piece in ("(", "-", "2^", "1/", "√", r"\frac", "|")),
    ],
    ids=lambda text: text[:12],
)
def test_past_a_limit_is_refused(text):
    assert any(word in fault(text).message for word in ("limit", "at most", "more than"))


@pytest.mark.parametrize(
    ("base", "degree"), [(2, 2), (3, 97), (7**36, 97), (10**1400 + 1, 2)], ids=lambda n: str(n)[:6]
)
def test_an_exact_root_of_any_size_is_found(base, degree):
    assert evaluate(read_expression(f"{base**degree}^(1/{degree})")) == base


def test_an_expression_alone():
    assert evaluate(read_expression("2 1/2 + a"), {"a": Fraction(1)}) == Fraction(7, 2)
    with pytest.raises(ReadError):
        read_expression("a = 1")


PIECES = [
    *"xye 0123+-*/^()[]{}|==:%$,;\n.²½√π_₁#`—٣①\0\ud800",
    *("xy", "1,200", "**", " and ", " of ", "abs", "sqrt", "...", "Total: "),
    *(r"\frac", r"\sqrt", r"\text{", r"\\", r"\(", r"\)", r"\quad"),
]


@settings(max_examples=500)
@given(st.lists(st.sampled_from(PIECES), max_size=8).map("".join))
def test_any_text_is_refused_or_read_into_something_that_reads_back(text):
    try:
        system = read_system(f"x={text}")
    except ReadError as error:
        assert error.faults[0].column >= 1
    else:
        assert str(read_system(str(system), system.unknowns)) == str(system)

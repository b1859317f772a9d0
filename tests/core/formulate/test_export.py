import json

import pytest

from core.formulate.checked import reread
from core.formulate.export import export_attempt
from core.formulate.export.latex_signs import stand_ins, with_commands
from core.problems.problem import Problem
from core.problems.reading import read_problems
from core.support.errors import InputError
from tests.scripted import five_steps

PROBLEM = Problem(problem="4 mugs cost $18 at <b>A&B</b> \\input{x}\x1b. What is one mug's price?")


def exported(path, equation="4*mug = 18"):
    reply = five_steps(equation, unknowns=["mug: price of a mug"])
    export_attempt(reread(PROBLEM, reply), path)
    return path.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("name", "parts"),
    [
        ("a.md", [r"\<b\>A\&B", r"- price of a mug: \$4.50", "    4*mug = 18", "it holds"]),
        ("a.TEX", [r"A\&B", r"\textbackslash{}input\{x\}", "&= 18", r"\end{document}"]),
    ],
)
def test_a_document_has_the_answer_and_keeps_text_as_text(tmp_path, name, parts):
    text = exported(tmp_path / name)
    assert [part for part in parts if part not in text] == []
    assert "\x1b" not in text


def test_json_loads_as_a_problem(tmp_path):
    exported(tmp_path / "a.json")
    (problem,) = read_problems(tmp_path / "a.json")
    assert (problem.equations, problem.answers) == (("4*mug = 18",), (4.5,))


def test_a_doubtful_attempt_has_no_answer(tmp_path):
    assert "No answer: doubtful" in exported(tmp_path / "a.md", "5*mug = 18")
    assert json.loads(exported(tmp_path / "a.json", "5*mug = 18"))["answers"] == []


def test_an_unknown_ending_lists_the_formats(tmp_path):
    with pytest.raises(InputError, match=r"\.md, \.tex or \.json"):
        exported(tmp_path / "a.doc")


def test_latex_has_commands_for_greek_in_text_and_in_equations(tmp_path):
    text = exported(tmp_path / "a.tex", "4*θ = 18 + é")
    assert "θ" not in text
    assert r"4 \ensuremath{\theta} &= 18 + \text{é}" in text


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("2⅓", r"2\ensuremath{\frac{1}{3}}"),
        ("x₁⁴", r"x\ensuremath{{}_{1}}\ensuremath{{}^{4}}"),
        ("Δ", r"\ensuremath{\Delta}"),
        ("Zoë pays €½", "Zoë pays €½"),
    ],
)
def test_latex_signs(text, written):
    assert with_commands(text) == written
    assert not stand_ins(written)


def test_another_script_stays_in_the_latex_source_and_gets_a_stand_in():
    assert with_commands("ễ李") == "ễ李"
    accented, chinese = stand_ins("ễ李")
    assert "{1EC5}{e}" in accented
    assert "{674E}{?}" in chinese

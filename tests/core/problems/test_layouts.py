import json

import pytest

from core.problems.reading import parse_problems
from core.support.errors import InputError

SUM = "Two numbers add to 40 and differ by 6. Find them."
AGES = "Ida is 4 years older than Bo. Their ages add to 30. How old is Bo?"
COLUMNS = {"problem": [SUM, AGES], "answers": [[23, 17], [13]]}
RECORDS = [
    {"question": SUM, "solution": "a + b = 40 and a - b = 6.", "final_answer": "23, 17"},
    {"question": AGES, "answers": [], "ground_truth": 13},
]
LAYOUTS = {
    "numbered.csv": f"Word problem,Answer 1,Answer 2\n{SUM},23,17\n{AGES},13,",
    "named.csv": f"problem,Answer (x),Answer (y)\n{SUM},23,17\n{AGES},13,",
    "repeated.csv": f"problem,answer,answer\n{SUM},23,17\n{AGES},13,",
    "table.md": f"# Set\n\n| Problem | Answer(s) |\n|---|--:|\n|{SUM}|23; 17|\n|{AGES}|13|",
    "columns.json": json.dumps(COLUMNS),
    "frame.json": json.dumps({name: dict(enumerate(cells)) for name, cells in COLUMNS.items()}),
    "quiz.txt": f"Q: {SUM}\nA: 23, 17\n\nQ: {AGES}\nA: 13",
    "early.txt": f"Problem: {SUM}\nAnswer: 23, 17\nEquations: a = 23\n\n{AGES}\nAnswer: 13",
    "indented.txt": f"1. {SUM}\n   Equations: a = 23\n   Answer: 23, 17\n2. {AGES}\n   Answer: 13",
    "bullets.md": f"1. {SUM}\n   - **Answer:** 23, 17\n2. {AGES}\n   - **Answer:** 13",
    "inline.txt": f"1. {SUM} (Answer: 23, 17)\n2. {AGES} [Ans. 13]",
    "one-line.txt": f"{SUM} Answer: 23, 17\n{AGES} Answer: 13",
    "close.txt": f"{SUM}\nAnswer: 23, 17\n{AGES}\nAnswer: 13",
    "signs.txt": f"{SUM}\nAnswer = 23, 17\n\n{AGES}\nAns. 13",
    "expected.csv": f"problem,Expected Answer\n{SUM},23; 17\n{AGES},13",
    "commas.csv": f'problem,equations,answers\n{SUM},"a+b=40, a-b=6","23,17"\n{AGES},,13',
    "splits.json": json.dumps({"train": RECORDS[:1], "test": RECORDS[1:]}),
    "shots.json": json.dumps({"examples": RECORDS[:1], "problems": RECORDS}),
    "run.csv": "\n".join(map(json.dumps, RECORDS)),
    "sheet.txt": f"Week 4\n\n1. {SUM}\n\nPage 1 of 2\n\f2. {AGES}\n\nAnswers\n1. 23, 17\n2. 13",
    "sheet.md": f"1. {SUM}\n2. {AGES}\n\n## Answer key\n\n1) 23 and 17\n\n2) 13 years",
}


@pytest.mark.parametrize("name", LAYOUTS)
def test_answers_are_found_wherever_people_put_them(name):
    problems = parse_problems(LAYOUTS[name], name)
    assert [(p.problem, p.answers) for p in problems] == [(SUM, (23, 17)), (AGES, (13,))]


@pytest.mark.parametrize("above", ["", "Week 4\n\n", "Week 4\nSolve these.\n", "Problems:\n"])
@pytest.mark.parametrize("marks", [("a)", "b)"), ("(a)", "\n(b)"), ("A.", "B.")])
def test_lettered_problems_are_separate(above, marks):
    problems = parse_problems(f"{above}{marks[0]} {SUM}\n{marks[1]} {AGES}", "a.txt")
    assert [problem.problem for problem in problems] == [SUM, AGES]


PENS = "a) Ida buys 3 pens and 2 pads. What does she pay?"


@pytest.mark.parametrize(
    "story",
    [
        f"Pens cost $2 and pads $3. Answer the following.\n{PENS}\nb) Bo buys 4 pens. How much?",
        f"Pens $2, pads $3\n{PENS}\nb) Bo buys 4 pens and 5 pads. What does he pay?",
        f"a) {AGES}\nb) How old is Ida?",
        f"a) {AGES}\nb) Their ages add to 40 after 5 years. How old is Ida then?",
        f"a) {SUM}\nb) Let the sum be 50 and the difference 8 instead. Find them.",
    ],
)
def test_lettered_parts_of_one_problem_stay_together(story):
    assert [problem.problem for problem in parse_problems(story, "a.txt")] == [story]


def test_equations_in_numbered_columns():
    (problem,) = parse_problems(f"problem,Equation 1,Equation 2\n{SUM},a+b=40,a-b=6", "a.csv")
    assert problem.equations == ("a+b=40", "a-b=6")


def test_a_key_that_does_not_fit_its_problems_is_refused():
    with pytest.raises(InputError, match="numbered otherwise"):
        parse_problems(f"1. {SUM}\n2. {AGES}\nAnswers\n1. 23\n3. 13")


def test_a_table_inside_a_story_stays_there():
    story = "Find the rule.\n\n| Input | Output |\n|---|---|\n| 2 | 5 |"
    assert [problem.problem for problem in parse_problems(story, "a.md")] == [story]


@pytest.mark.parametrize(
    ("printed", "read"),
    [
        ("They dif-\nfer by six-\nteen.", "They differ by sixteen."),
        ("It is twenty-\nfive, or two-\nthirds.", "It is twenty-five, or two-thirds."),
        ("It is one-\nthird.", "It is one-third."),
        ("A two-\ndigit number", "A two-digit number"),
        ("adults-\nkids = 4", "adults-\nkids = 4"),
    ],
)
def test_a_word_divided_at_the_end_of_a_line_is_mended(printed, read):
    assert parse_problems(printed)[0].problem == read


@pytest.mark.parametrize("name", ["a.txt", "a.md"])
def test_an_endless_line_is_refused_before_it_is_searched(name):
    with pytest.raises(InputError, match="Line 2 is too long"):
        parse_problems("Hats\n" + "He has 3 hats. " * 100_000, name)

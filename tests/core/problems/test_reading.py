import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.problems.reading import READERS, parse_problems, read_problems, stream_problems
from core.support import files
from core.support.errors import InputError

PENS = "Zoë buys 3 pens and 2 pads for $12. A pad costs $1 more than a pen. What does each cost?"
SUM = "Two numbers add to 40, and differ by 6. Find the larger."
AGES = "Ida is 4 years older than Bo. Their ages add to 30. How old is Bo?"


def stories(text, name="a.txt"):
    return [problem.problem for problem in parse_problems(text, name)]


def only(record):
    (problem,) = parse_problems(json.dumps(record), "a.json")
    return problem


@pytest.mark.parametrize(
    "layout",
    [
        "{0}\n\n{1}\n",
        "{0}\n{1}",
        "1. {0}\n2. {1}",
        "Homework 4\n\n1) {0}\n\n2) {1}",
        "Solve the following problems.\n\nQ1: {0}\nQ2: {1}",
        "Problem 1: {0}\nProblem 2: {1}",
        "{0}\n---\n{1}",
        "- {0}\n- {1}",
        "# Week 2\n\n## Pens\n\n{0}\n\n## Numbers\n\n{1}\n",
    ],
)
@pytest.mark.parametrize("name", ["a.txt", "a.MD"])
def test_a_text_of_several_problems(layout, name):
    assert stories(layout.format(PENS, SUM), name) == [PENS, SUM]


@pytest.mark.parametrize(
    "story",
    [
        PENS.replace(". ", ".\n"),
        PENS.replace(". ", ".\n\n"),
        "Zoë buys 3 pens and 2 pads\nfor $12. A pad costs $1 more\nthan a pen. What is each?",
        "A farm has hens and cows.\n- There are 30 heads.\n- There are 74 legs.\nHow many of each?",
        f"{SUM}\n\n(a) What is half of it?\n\n(b) What is 3 times it, plus 2?",
        "Bo buys 40 nuts, which cost 64 cents.\nA cob is 1.\nHow many of each?",
        "Translate and solve: 2 jars hold 9 kg.\nOne holds 1 more.\nHow much is in 3 of each?",
        "Bo has 9 coins. How many\nare not? Ida has 8 less than\n40. Who has more?",
        "How many of each are there?\n\nThere are 30 heads.\n\nThere are 74 legs.",
    ],
)
def test_one_problem_over_several_lines_stays_one(story):
    assert stories(story) == [story]


def test_markdown_marks_are_no_part_of_a_story():
    text = "---\ntitle: x\n---\n# Pens\n\n> Ida pays **\\$4** for 2*3 `pens`. What is _one_?"
    assert stories(text, "a.md") == ["Ida pays $4 for 2*3 pens. What is one?"]


def test_what_other_programs_leave_in_a_text_is_cleared():
    text = "\x1b[32mZoe\u0308\x1b[0m has ﬁve\u00a0pen\u00adcils -LRB- red -RRB-.\u200b"
    assert stories(text) == ["Zoë has five pencils (red)."]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("delimiter", ",;\t")
def test_a_table_as_spreadsheets_save_it(tmp_path, encoding, delimiter):
    rows = [["Problems", ""], [], ["Question ", "ANSWER"], [f'"{PENS}"', '"2; 3"'], ["", ""]]
    path = tmp_path / "a.CSV"
    path.write_bytes("\r\n".join(map(delimiter.join, rows)).encode(encoding))
    assert [(p.problem, p.answers) for p in read_problems(path)] == [(PENS, (2, 3))]


def test_a_table_with_semicolons_has_decimal_commas():
    (problem,) = parse_problems(f"problem;answer;unknowns\n{SUM};2,5;1,0", "a.csv")
    assert (problem.answers, problem.unknowns) == ((2.5,), 1)


@pytest.mark.parametrize(
    "text",
    [
        json.dumps([SUM, AGES]),
        json.dumps({"problems": [{"problem": SUM}, {"problem": AGES}]}, indent=2),
        json.dumps({"a": {"text": SUM}, "b": {"text": AGES}}),
        f'// mine\n{{"Problem": "{SUM}"}},\n\n{{"problem": "{AGES}"}}',
        f"```json\n{json.dumps([SUM, AGES])}\n```\n",
    ],
)
def test_json_in_any_wrapping(text):
    assert stories(text, "a.jsonl") == [SUM, AGES]


@pytest.mark.parametrize(
    ("record", "equations", "answers"),
    [
        ({"problem": SUM, "system_of_equations": ["a = 23"], "ans": ["23"]}, ("a = 23",), (23,)),
        ({"sQuestion": SUM, "lEquations": "a=2 ; b=3", "lSolutions": [2]}, ("a=2", "b=3"), (2,)),
        ({"sQuestion": SUM, "lEquations": "a:larger; a=2", "lSolutions": "2 (kg)"}, ("a=2",), (2,)),
        ({"question": SUM, "answer": "40 + 6 = 46\n#### 1,023"}, (), (1023,)),
        ({"input": SUM, "code": "x = 1", "target": -2.5}, (), (-2.5,)),
        ({"original_text": "两数", "new_text": SUM, "ans": ["7/2"]}, (), (3.5,)),
        ({"problem": SUM, "answers": {"a": 23, "b": 17}, "unknowns": "n/a"}, (), (23, 17)),
        ({"problem": SUM, "answers": "a = 23, b = -17"}, (), (23, -17)),
        ({"problem": SUM, "answers": "$1,200.50 and $30"}, (), (1200.5, 30)),
        ({"answers": [1], "reference": {"problem": SUM, "answers": [23]}}, (), (23,)),
    ],
)
def test_fields_under_the_names_that_published_sets_use(record, equations, answers):
    problem = only(record)
    assert (problem.problem, problem.equations, problem.answers) == (SUM, equations, answers)


def test_a_body_and_its_question_are_one_story():
    problem = only({"ID": "s-1", "Body": "Bo has 3", "Question": "And twice?", "Equation": "3 * 2"})
    assert (problem.id, problem.problem) == ("s-1", "Bo has 3. And twice?")
    assert problem.equations == ("x = 3 * 2",)


def test_every_problem_gets_an_id_of_its_own():
    records = [{"id": 2, "problem": SUM}, {"problem": AGES}, {"id": 2.0, "problem": PENS}]
    assert [p.id for p in parse_problems(json.dumps(records))] == ["2", "2#2", "2#3"]


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("a.txt", " \n", "empty"),
        ("a.txt", "word " * 20_000, "too long"),
        ("a.txt", "a\0b", "not a text file"),
        ("a.pdf", SUM, "not plain text"),
        ("a.yaml", f"- problem: {SUM}", "does not read .yaml"),
        ("a.jsonl", '{"problem": "a"}\n{"problem": }', "Line 2, column 13"),
        ("a.json", '[{"problem": "a"},\n]', "Remove the last comma"),
        ("a.json", "[" * 100_000, "nests too deeply"),
        ("a.json", '[{"answer": 3}]', "Item 1: it has no story"),
        ("a.json", '{"problem": "a", "answers": [NaN, 2]}', "'nan' is not a number"),
        ("a.json", '{"problem": "a", "answers": "30,300", "unknowns": 2}', "two ways"),
        ("a.csv", "name,age\nIda,4", "No column"),
        ("a.csv", f"id,problem\n1,{SUM}", "Line 2 has 3 cells"),
        ("a.csv", f'id,problem\n1,"{SUM}', "not valid CSV"),
    ],
    ids=lambda value: value[:20],
)
def test_a_fault_is_named(tmp_path, name, text, words):
    (tmp_path / name).write_text(text)
    with pytest.raises(InputError, match=words):
        read_problems(tmp_path / name)


def test_a_large_file_is_read_only_as_far_as_it_is_used(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "LARGE_FILE_BYTES", 200)
    path = tmp_path / "a.jsonl"
    path.write_bytes(f"{json.dumps({'problem': SUM})}\n".encode() * 500 + b"\0\xff")
    assert next(stream_problems(path)).problem == SUM


PIECES = [
    *'{}[]",:;?1-# \n\t',
    *('"problem"', '"answers"', '"equations"', '"unknowns"', "1e999", "```"),
    *("problem", "answer", "Problem 1", "Equations:", "Answer:", "x=1", SUM),
]


@given(st.lists(st.sampled_from(PIECES)).map("".join) | st.text(), st.sampled_from(list(READERS)))
def test_any_text_gives_stories_or_a_message(text, suffix):
    with suppress(InputError):
        assert all(stories(text, f"a{suffix}"))


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.sampled_from(PIECES),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=2),
    max_leaves=4,
)
NAMES = st.sampled_from(["id", "equations", "answers", "unknowns", "topic", "sources", "flaw"])


@given(st.dictionaries(NAMES, VALUES))
def test_any_values_give_a_problem_or_a_message(fields):
    with suppress(InputError):
        assert only(fields | {"problem": SUM}).problem == SUM

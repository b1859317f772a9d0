import re
from pathlib import Path

import pytest

from core.generate.making import make_ladder, make_problem, topics
from core.generate.scenarios.catalogue import catalogue, user_folder
from core.support.errors import InputError

MANUAL = (Path(__file__).parents[4] / "docs" / "scenarios.md").read_text(encoding="utf-8")
EXAMPLE = re.search(r"```toml\n(.*?)```", MANUAL, re.DOTALL)[1]


def install(text, encoding="utf-8"):
    user_folder().mkdir(parents=True)
    (user_folder() / "Book Fair.toml").write_bytes(text.encode(encoding))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_the_manuals_example_works_however_it_is_saved(encoding):
    install(EXAMPLE.replace("book fair", "café's book fair").replace("\n", "\r\n"), encoding)
    assert "school" in topics()
    rungs = make_ladder(2, 5, 1, topic="book-fair")
    assert all("café's book fair" in rung.problem for rung in rungs)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('topic = "school"', "topic = school", "line 1"),
        ('topic = "school"', 'version = 2\ntopic = "school"', "newer manyx"),
        ('topic = "school"', "", "topic: Field required"),
        ("lineup =", "line_up =", "line_up"),
        ("10 to 60", "ten to sixty", "not a range"),
        ("10 to 60", "60 to 10", "run upwards"),
        ("price*x", "cost*x", "uses cost"),
        ("price*x", "price*(x", "cannot read"),
        ("lineup =", 'skip = ["sideways"]\nlineup =', "no relation named sideways"),
        ("How many", "How {much_else}", "Nothing fills {much_else}"),
        ("lineup =", "fewest = 9\nlineup =", "`fewest` is more"),
        ('unit = "$"', 'equation = "a + terms = n"', "uses terms"),
        ("10 to 60", "10", "no tidy numbers"),
        ("{n} books", "7 books", "text"),
    ],
)
def test_a_fault_in_a_scenario_is_named(old, new, words):
    install(EXAMPLE.replace(old, new).replace("[[totals]]", "[[totals]]\nalways = true"))
    with pytest.raises(InputError, match=re.escape(words)):
        make_problem(2, 1, topic="book-fair")


def test_an_unreadable_scenario_does_not_stop_the_others():
    install("not a scenario")
    assert list(catalogue().faults) == ["book-fair"]
    assert make_problem(2, 1).unknowns == 2

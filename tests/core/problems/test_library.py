import tomllib
from collections import Counter

import pytest

from core.algebra.linear import linear_rows
from core.algebra.reading import read_system
from core.formulate.assess import assess
from core.formulate.attempt import Outcome
from core.formulate.draft import Draft
from core.problems.library import FOLDER, first_problem, load_library
from core.problems.sentences import split_sentences

LIBRARY = load_library()
each_problem = pytest.mark.parametrize("problem", LIBRARY, ids=lambda problem: problem.id)


def system_of(problem):
    return read_system("\n".join(problem.equations), [each.name for each in problem.quantities])


def test_it_has_every_size_and_many_topics():
    sizes = Counter(problem.unknowns for problem in LIBRARY)
    assert len({problem.id for problem in LIBRARY}) == len(LIBRARY) >= 64
    assert sorted(sizes) == list(range(1, 9))
    assert min(Counter(problem.topic for problem in LIBRARY).values()) >= 4
    assert sum(linear_rows(system_of(problem).equations) is None for problem in LIBRARY) >= 5


def test_the_first_problem_is_short_and_has_three_unknowns():
    assert first_problem() == LIBRARY[0]
    assert first_problem().unknowns == 3
    assert len(first_problem().problem) < 230


@each_problem
def test_its_equations_pass_the_story_checks_and_give_its_answers(problem):
    attempt = assess(problem, Draft.of(problem))
    assert (attempt.outcome, attempt.doubts) == (Outcome.SOLVED, ())
    assert attempt.result.verified
    assert [answer.value for answer in attempt.answers] == pytest.approx(problem.answers)


@each_problem
def test_it_declares_its_unknowns_and_places_its_equations(problem):
    assert {each.name for each in problem.quantities} == set(system_of(problem).unknowns)
    assert all(each.meaning for each in problem.quantities)
    assert len(problem.equations) == len(problem.sources) == problem.unknowns
    stated = [source for source in problem.sources if source is not None]
    assert stated == sorted(stated)
    assert stated[-1] < len(split_sentences(problem.problem))


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*.toml")), ids=lambda path: path.stem)
def test_a_file_parts_its_sentences_where_the_splitter_does(path):
    for table in tomllib.loads(path.read_text(encoding="utf-8")).values():
        written = [sentence for sentence, *_ in table["story"]]
        assert [each.text for each in split_sentences(" ".join(written))] == written

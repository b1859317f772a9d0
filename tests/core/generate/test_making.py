import hashlib
import re
from collections import Counter
from itertools import pairwise

import pytest

from core.algebra.result import Status
from core.algebra.solving import solve_system
from core.formulate.assess import assess
from core.formulate.attempt import Outcome
from core.formulate.draft import Draft
from core.generate.kinds import DeclinedError, Flaw, RelationKind
from core.generate.making import (
    kinds_offered,
    make_ladder,
    make_problem,
    make_problems,
    relation_kinds,
    topics,
    with_other_numbers,
)
from core.generate.scenarios.catalogue import catalogue
from core.generate.scenarios.wording import opening_of
from core.generate.verifier import stated_values, system_of
from core.problems.problem import Problem
from core.problems.sentences import split_sentences
from core.support.errors import InputError
from tools.measure.generator import is_sound, masked

SCENARIOS = {name: entry.scenario for name, entry in catalogue().entries.items()}
SLIPS = re.compile(
    r"[{}\[\]<>|]|  |\ba [aeio]|\b(\w+) \1\b|(?:^|[.?] )[a-z\d$]|(?<![\d.,])1 [a-z]+[^s]s (?!than)"
)


@pytest.mark.parametrize("name", SCENARIOS)
def test_each_scenario_is_sound_and_well_written_at_its_least_and_greatest_size(name):
    sizes = SCENARIOS[name].sizes
    for size in {sizes[0], sizes[:3][-1], sizes[-1]}:
        problem = make_problem(size, 1, topic=name, distractor=size == sizes[0])
        assert problem.unknowns == size
        assert is_sound(problem)
        assert not SLIPS.search(problem.problem)
        assert len({quantity.name for quantity in problem.quantities}) == size


@pytest.mark.parametrize("name", SCENARIOS)
def test_no_opening_comes_more_than_three_times(name):
    problem = make_problem(SCENARIOS[name].sizes[-1], 2, topic=name)
    openings = Counter(opening_of(each.text) for each in split_sentences(problem.problem))
    assert max(openings.values()) <= 3


@pytest.mark.parametrize("name", SCENARIOS)
def test_a_distractor_is_plainly_irrelevant(name):
    problem = make_problem(SCENARIOS[name].sizes[:2][-1], 1, topic=name, distractor=True)
    assert assess(problem, Draft.of(problem)).outcome is Outcome.SOLVED


def test_a_pronoun_follows_a_sentence_about_its_person():
    pronoun = re.compile(r"(?i)\b(?:s?he|him|his|her)\b")
    pairs = []
    for problem in make_problems(6, 12, 1, topic="investments", distractor=True):
        who = problem.problem.split()[0]
        sentences = [each.text for each in split_sentences(problem.problem)]
        pairs += [(who, a) for a, b in pairwise(sentences) if pronoun.search(b) and who not in b]
    assert pairs
    assert all(who in before or pronoun.search(before) for who, before in pairs)


def test_a_relative_is_introduced_once_and_then_named():
    for problem in make_problems(10, 3, 1, topic="family-ages"):
        assert problem.problem.count("mother") == 2
        assert re.search(r"(?:his|her) mother [A-Z]", problem.problem)


def test_items_with_a_natural_order_keep_it():
    for problem in make_problems(6, 5, 1, topic="opposite-trains"):
        express, freight, *others = problem.answers
        assert all(freight < other < express for other in others)


def test_no_count_of_one_comes_before_a_plural():
    for problem in make_problems(8, 30, 1, topic="furniture-workshop"):
        assert not re.search(r"\b1 (?:more|fewer) ", problem.problem)


def test_facts_share_a_sentence_only_if_they_share_an_unknown():
    shared = []
    for problem in make_problems(8, 20, 1, topic="old-trees"):
        told = zip(problem.sources, system_of(problem).equations, strict=True)
        pairs = ((a, b) for (one, a), (other, b) in pairwise(told) if one == other)
        shared += [set(first.names) & set(second.names) for first, second in pairs]
    assert shared
    assert all(shared)


def test_a_question_does_not_list_a_long_lineup_again():
    few, many = (make_problem(size, 1, topic="river-boats").problem for size in (2, 6))
    assert "ferry" in split_sentences(few)[-1].text
    assert "each boat" in split_sentences(many)[-1].text


def test_there_are_scenarios_for_every_topic_and_size():
    assert len(SCENARIOS) >= 40
    assert len(topics()) == 12
    assert all(topics(size) for size in range(1, 13))


def test_a_seed_gives_the_same_problems_on_every_platform():
    texts = "".join(problem.problem for problem in make_problems(4, 5, 1, topic="pie-stall"))
    assert hashlib.sha256(texts.encode()).hexdigest()[:12] == "da4a15aafbc8"


def test_texts_differ_in_more_than_their_numbers():
    assert len({masked(problem.problem) for problem in make_problems(2, 100, 3)}) >= 98


def test_each_equation_has_the_sentence_that_states_its_constant():
    for problem in make_problems(4, 10, 2, topic="prices"):
        sentences = split_sentences(problem.problem)
        for equation, source in zip(system_of(problem).equations, problem.sources, strict=True):
            assert equation.numbers == () or (
                equation.numbers[-1].value in stated_values(sentences[source].text)
            )


def test_the_solver_trusts_the_equations():
    for problem in make_problems(3, 20, 4):
        assert assess(problem, Draft.of(problem)).outcome is Outcome.SOLVED, problem.id


@pytest.mark.parametrize("kind", RelationKind)
def test_a_kind_of_relation_can_be_asked_for(kind):
    assert kind in kinds_offered(3)
    problem = make_problem(3, 1, kind=kind)
    assert kind in relation_kinds(problem)
    assert len(relation_kinds(problem)) == len(problem.equations)


def test_a_ladder_keeps_its_values_and_extends_its_total():
    rungs = make_ladder(1, 12, 1, topic="monthly-budget")
    assert [rung.unknowns for rung in rungs] == list(range(1, 13))
    assert all(rung.answers == rungs[-1].answers[: rung.unknowns] for rung in rungs)
    assert rungs[-1].equations[0].count("+") == 11


def test_a_child_is_a_generation_younger_than_each_parent():
    for problem in make_problems(7, 10, 1, topic="family-ages"):
        child, mother, *_ = problem.answers
        assert 20 <= mother - child <= 40


@pytest.mark.parametrize("size", [1, 2, 5, 12])
def test_other_numbers_leave_the_words_alone(size):
    problem = make_problem(size, 5, topic="pie-stall")
    other = with_other_numbers(problem, 1)
    assert other.answers != problem.answers
    assert is_sound(other)
    assert masked(other.problem).replace("# times", "#") == masked(problem.problem).replace(
        "# times", "#"
    )


def test_an_edited_problem_is_no_longer_its_scenarios():
    problem = make_problem(2, 1)
    edited = problem.model_copy(update={"problem": f"{problem.problem} Explain."})
    assert relation_kinds(edited) == ()
    with pytest.raises(DeclinedError):
        with_other_numbers(edited, 1)


@pytest.mark.parametrize(
    "moves", ["n99", "n2.m0.m0.m0.u0", "n12.u0", "n1.c0", "n2.c0.v0", "n1.m0.x0"]
)
def test_an_id_that_is_no_recipe_is_only_an_id(moves):
    assert relation_kinds(Problem(problem="A story.", id=f"pie-stall.1.{moves}")) == ()


@pytest.mark.parametrize(
    ("flaw", "status"), [(Flaw.MISSING, Status.INFINITE), (Flaw.CONTRADICTORY, Status.NONE)]
)
def test_a_flawed_problem_has_its_flaw_and_says_so(flaw, status):
    for size in (2, 4):
        for problem in make_problems(size, 8, 1, flaw=flaw):
            assert problem.flaw
            assert not problem.answers
            assert solve_system(system_of(problem)).status is status


def test_a_distractor_adds_a_number_that_no_equation_uses():
    problem = make_problem(3, 1, topic="pie-stall", distractor=True)
    used = {number.value for each in system_of(problem).equations for number in each.numbers}
    assert any(value > 10 for value in stated_values(problem.problem) - used)


@pytest.mark.parametrize(
    ("size", "options", "words"),
    [
        (13, {}, "1 to 12"),
        (2, {"topic": "dragons"}, "The topics are"),
        (9, {"topic": "coin-jar"}, "9 unknowns"),
        (2, {"topic": "prices", "kind": RelationKind.TIME_SHIFT}, "time shift"),
        (1, {"flaw": Flaw.MISSING}, "at least 2"),
    ],
)
def test_what_cannot_be_made_is_refused(size, options, words):
    with pytest.raises(InputError, match=words):
        make_problem(size, 1, **options)

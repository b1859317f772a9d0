import re
from random import Random

import pytest

from core.algebra.reading import read_system
from tools.training.check import faults_of
from tools.training.corpus import FOLDER, read_corpus
from tools.training.curriculum import next_examples
from tools.training.extensions import extension
from tools.training.placeholders import filled
from tools.training.variation import varied

BLOCK = """\
tea = 2.5: price of a tea
bun = 4: price of a bun
jam = 1: price of a jam
> For 14 teas and 25 buns we paid $@A.
14*tea + 25*bun = @A
> A bun costs $@B more than a tea.
bun = tea + @B
> Four jams cost as much as a bun.
4*jam = bun
> What does a tea cost?
? tea
"""


def example_of(block, tmp_path):
    (tmp_path / "one.txt").write_text(block)
    return next(read_corpus([tmp_path / "one.txt"]))


@pytest.mark.parametrize("file", sorted(FOLDER.glob("*.txt")), ids=lambda file: file.stem)
def test_every_problem_has_its_stated_solution(file):
    assert [
        (each.source, *faults_of(each)) for each in read_corpus([file]) if any(faults_of(each))
    ] == []


def test_placeholders_are_worked_out(tmp_path):
    example = filled(example_of(BLOCK, tmp_path))
    assert example.equations[:2] == ["14*tea + 25*bun = 135", "bun = tea + 1.5"]
    assert "$1.50 more" in example.text


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("4*jam = bun\n", "", "not the solution"),
        ("4*jam", "5*jam", "not the solution"),
        ("tea + @B", "tea - @B", "negative"),
        ("$@B", "$1.50", "different placeholders"),
        ("? tea", "? coffee", "cannot be worked out"),
    ],
)
def test_a_faulty_problem_is_found(tmp_path, old, new, fault):
    assert fault in next(faults_of(example_of(BLOCK.replace(old, new), tmp_path)))


def test_an_extension_is_true(tmp_path):
    example = example_of(BLOCK, tmp_path)
    passages = list(filter(None, (extension(example.unknowns, Random(n)) for n in range(200))))
    assert len(passages) > 150
    for passage in passages:
        assert read_system(passage.equations[0], example.values).equations[0].holds(example.values)


def test_a_changed_number_changes_in_the_words_and_the_equation(tmp_path):
    example = filled(example_of(BLOCK, tmp_path))
    openings = {varied(example, Random(seed)).passages[0] for seed in range(40)}
    assert len(openings) > 10
    for passage in openings:
        teas, buns, paid = re.findall(r"\d+", passage.sentence)
        assert passage.equations == (f"{teas}*tea + {buns}*bun = {paid}",)


def test_held_out_problems_are_never_drawn_and_a_seed_decides_the_draw():
    drawn = next_examples(200, {}, Random(0))
    assert drawn == next_examples(200, {}, Random(0))
    assert not {key for key, _ in drawn} & {each.key for each in read_corpus() if each.is_held_out}

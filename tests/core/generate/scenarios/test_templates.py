from fractions import Fraction
from random import Random

import pytest

from core.generate.scenarios.amounts import Amount, Range
from core.generate.scenarios.templates import UnknownSlotError, choose, fill, plural, with_article


def test_choices_nest():
    assert {choose(["[a|b[c|d]]!"], Random(seed)) for seed in range(30)} == {"a!", "bc!", "bd!"}


def test_a_repeated_part_is_listed():
    each = [{"word": word} for word in ("fig", "plum", "pear")]
    assert fill("{who} has <{word}s>", {"who": "Ana"}, each) == "Ana has figs, plums and pears"


@pytest.mark.parametrize("slot", ["{nobody}", "{who.__class__}", "{n.value}"])
def test_a_slot_reaches_only_what_it_is_given(slot):
    with pytest.raises(UnknownSlotError):
        fill(slot, {"who": "Ana", "n": Amount(Fraction(2))})


def test_articles_and_plurals():
    nouns = ["eraser", "hour", "ukulele", "8% loan", "pen"]
    assert [with_article(noun).split()[0] for noun in nouns] == ["an", "an", "a", "an", "a"]
    nouns = ["penny", "turkey", "bench", "cup of tea"]
    assert list(map(plural, nouns)) == ["pennies", "turkeys", "benches", "cups of tea"]


@pytest.mark.parametrize(
    ("text", "shown", "literal"),
    [
        ("$1234.5", "$1,234.50", "1234.5"),
        ("€4", "€4", "4"),
        ("7.5%", "7.5%", "0.075"),
        ("2/3", "two thirds", "2/3"),
        (12, "12", "12"),
    ],
)
def test_a_number_is_written_one_way_in_the_story_and_another_in_the_equation(text, shown, literal):
    amount = Range.read(text).draw(Random(0))
    assert (str(amount), amount.literal) == (shown, literal)


def test_a_range_holds_only_its_steps():
    prices = Range.read("$1 to $2 by $0.25, $5")
    assert [n for n in range(0, 600, 5) if Fraction(n, 100) in prices] == [
        100,
        125,
        150,
        175,
        200,
        500,
    ]

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.problems.sentences import split_sentences


@pytest.mark.parametrize(
    "marked",
    [
        "A pen costs $1.50. |Two cost more! |How much?",
        "Mr. Ito paid Rs. 40 to Dr. J. K. Rao. |How much is left?",
        "It is 12 in. long and 3 ft. wide. |She left at 5 p.m. |Find its area.",
        "He walks to town B. |Sam follows.",
        "the sum is 9 . |mr . lee has rs . 5 . |find both .",
        "i have 4 coins. |two are dimes. |how much",
        '"Is it six?" asked Bo. |"No." |What is it?',
        "Al has 3 figs.|Bo has 4.5 more.",
        "Ann gave half of her plums to\nBen and kept 3. |Then she met\nCy.",
        "i have 9 coins\n|some are dimes\n|how many",
        "Prices\n\n|Tea is $2. |She buys:\n|- 3 teas\n|- 2 buns\n|What does she pay?",
        "1. Al is 4.\n|2. Bo is 5.",
        "Wait... is it 3? |Yes.",
    ],
)
def test_sentences_end_at_the_bars(marked):
    found = split_sentences(marked.replace("|", ""))
    assert [sentence.text for sentence in found] == [part.strip() for part in marked.split("|")]


@given(st.text(alphabet='aA1 .?\n"-'))
def test_nothing_is_lost_and_spans_are_true(text):
    found = split_sentences(text)
    assert all(text[start:end] == words != "" for words, start, end in found)
    assert "".join("".join(s.text for s in found).split()) == "".join(text.split())

import pytest

from core.formulate.builtin import transcript


@pytest.mark.parametrize(
    ("algebra", "written"),
    [
        ("4*apple + 6*plum = 430", "4 apple +6 plum =430"),
        ("0.05*at_5 - 2*(at_7 + 1.5) = -3", "0.05 at_5 -2 ( at_7 +1.5 ) = -3"),
        ("90/60*(boat - current) = km2*side", "90 /60 * ( boat - current ) = km2 * side"),
        ("0.3*12 + x/2", "0.3 *12 + x /2"),
        ("small, 2*large", " small,2 large"),
    ],
)
def test_algebra_is_written_briefly_and_shown_as_it_was(algebra, written):
    assert transcript.as_written(algebra) == written
    assert transcript.as_shown(written) == algebra


def test_spacing_of_published_sets_is_undone():
    spaced = "Al 's fund\n pays 7 % ( $ 2,300 ) , or .5 of it ."
    assert transcript.plain(spaced) == "Al's fund pays 7% ($2,300), or .5 of it."


def test_only_the_commas_within_a_number_are_dropped():
    opening = transcript.opening(["She owes $21,540.", "Take 1,669.68 from 100,200,3000 or 1,2."])
    assert opening.splitlines()[1:3] == [
        "1. She owes $21540.",
        "2. Take 1669.68 from 100,200,3000 or 1,2.",
    ]

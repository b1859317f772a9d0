import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.algebra.reading import read_system
from core.tutor.lessons.graph import graph_of


def graph(*equations):
    return graph_of(read_system("\n".join(equations)).equations, ("x", "y"))


@given(st.integers(-(10**9), 10**9), st.integers(-99, 99), st.integers(-9, 9))
def test_the_window_shows_the_crossing_and_both_lines(x, y, slope):
    plotted = graph(f"x = {x}", f"y + ({slope})x = {y + slope * x}")
    window = plotted.window()
    assert plotted.crossing == (x, y)
    assert window[0].holds(x) and window[1].holds(y)
    for line in plotted.lines:
        ends = plotted.segment(line, window)
        assert [line["x"] * a + line["y"] * b + line.constant for a, b in ends] == [0, 0]


def test_the_axes_stay_until_the_crossing_leaves_them():
    window = graph("x + y = 23", "x - y = 5").window()
    assert graph("x + y = 25", "x - y = 5").window(window) == window
    assert graph("x + y = 230", "x - y = 5").window(window) != window


@pytest.mark.parametrize(
    ("equations", "remark"),
    [
        (("x + y = 1", "x + y = 2"), "Parallel lines never cross."),
        (("x + y = 1", "2x + 2y = 2"), "They are the same line."),
        (("x = 1", "y = 1", "x + y = 5"), "No point is on them all."),
        (("x + y = 1", "x*y = 2"), ""),
    ],
)
def test_lines_that_do_not_cross(equations, remark):
    assert (graph(*equations).crossing, graph(*equations).remark) == (None, remark)

"""The lines of a system in two unknowns, and where they cross."""

from collections.abc import Iterator
from itertools import cycle

from rich.text import Text
from textual.content import Content
from textual.widget import Widget

from core.algebra.numerals import numeral, rounded
from core.tutor.lessons.graph import Axis, Graph, Window

# Each line has a marker of its own as well as a colour, for terminals that show no colour.
_LOOKS = (("hd", "cyan", "▀▄"), ("braille", "magenta", "⠒⠤"), ("x", "yellow", "xx"))
_SMALLEST = (16, 6)


class PlotView(Widget):
    graph: Graph | None = None
    _window: Window | None = None

    def show(self, graph: Graph | None, whole: Graph | None, *, tell: bool) -> None:
        """The axes suit the `whole` system, of which `graph` is the part that is out so far."""
        same_names = graph and self.graph and graph.names == self.graph.names
        self._window = whole.window(self._window if same_names else None) if whole else None
        self.graph = graph
        self.border_title = Content(f"{graph.names[1]} ↑  {graph.names[0]} →" if graph else "Plot")
        self.border_subtitle = Content(_caption(graph, tell) if graph else "")
        self.refresh()

    def render(self) -> Text:
        if self.graph is None or self._window is None:
            return Text("A plot needs linear equations in two unknowns.", "dim")
        width, height = self.content_size
        if width < _SMALLEST[0] or height < _SMALLEST[1]:
            return Text("Too small to plot.", "dim")
        return _drawn(self.graph, self._window, width, height)


def swatches(graph: Graph) -> Iterator[Text]:
    """For each equation, a sample of its line."""
    for line, (_, colour, sample) in zip(graph.lines, cycle(_LOOKS)):
        yield Text(sample, colour) if line else Text()


def _caption(graph: Graph, tell: bool) -> str:
    if graph.crossing is None:
        return graph.remark
    return f"● ({', '.join(numeral(value) if tell else '?' for value in graph.crossing)})"


def _drawn(graph: Graph, window: Window, width: int, height: int) -> Text:
    import plotext

    plotext.terminal.limit(False, False)
    figure = plotext.figure
    figure.clear()
    figure.theme("colorless")
    figure.plot_size(width, height)
    for name, axis in zip("xy", window, strict=True):
        ruler = figure.ruler(name).lim(float(axis.low), float(axis.high))
        ruler.ticks([float(tick) for tick in axis.ticks], [rounded(tick) for tick in axis.ticks])
    # A blank point keeps the axes in place while there is no line yet.
    marks = [figure.signal([float(window[0].low)], [float(window[1].low)], marker=" ")]
    for line, (symbol, colour, _) in zip(graph.lines, cycle(_LOOKS)):
        if line and (ends := graph.segment(line, window)):
            xs, ys = (list(map(float, values)) for values in zip(*ends, strict=True))
            marks.append(figure.segment(xs, ys, plotext.marker(symbol, plotext.pixel(colour))))
    if graph.crossing and all(map(Axis.holds, window, graph.crossing)):
        dot = plotext.marker("●", plotext.pixel("green"))
        marks.append(figure.signal(*([float(value)] for value in graph.crossing), marker=dot))
    for mark in marks:
        figure.draw(mark)
    return Text.from_ansi(figure.build().string().rstrip("\n"), no_wrap=True)

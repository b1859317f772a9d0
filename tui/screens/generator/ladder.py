"""The sizes that a story has been through, and the line that shows them."""

from dataclasses import dataclass, field

from textual.content import Content

from core.generate.stages import Event
from core.problems.problem import Problem


@dataclass
class Rung:
    problem: Problem
    # What was streamed on the way to it; nothing for the first.
    events: list[Event] = field(default_factory=list)


class Ladder:
    def __init__(self, problem: Problem) -> None:
        self.rungs = [Rung(problem)]
        self.place = 0

    @property
    def current(self) -> Rung:
        return self.rungs[self.place]

    @property
    def below(self) -> Problem:
        """What the current rung grew from; for the first, itself."""
        return self.rungs[max(self.place - 1, 0)].problem

    @property
    def is_at_top(self) -> bool:
        return self.place == len(self.rungs) - 1

    def put(self, place: int, rung: Rung) -> None:
        """The rungs above grew from the one that is replaced, so they go too."""
        self.rungs[place:] = [rung]
        self.place = place

    def line(self) -> Content:
        # A typed problem's size is not known until it has been read.
        top = self.rungs[-1].problem.unknowns
        sizes = [top and top - len(self.rungs) + place + 1 for place in range(len(self.rungs))]
        steps = (
            Content.styled(f"[{size or '?'}]", "bold reverse $primary")
            if place == self.place
            else Content(f" {size or '?'} ")
            for place, size in enumerate(sizes)
        )
        return Content.styled("Unknowns ", "$faint") + Content.styled("─", "$faint").join(steps)

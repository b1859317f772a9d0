"""A formulation of a story, before it is solved or checked."""

from typing import TYPE_CHECKING, Self

from pydantic import BaseModel, ConfigDict

from core.problems.problem import Problem, Quantity

if TYPE_CHECKING:
    from core.algebra.system import System

STEP_TITLES = (
    "What is asked",
    "The facts",
    "The unknowns",
    "How the facts relate",
    "The equations",
)


class Draft(BaseModel):
    """The five steps as text, and what they declare. Whatever is not known stays empty."""

    model_config = ConfigDict(frozen=True)

    steps: tuple[str, ...] = ("",) * len(STEP_TITLES)
    quantities: tuple[Quantity, ...] = ()
    # One for each line of the equations pane, so a line of an edited draft may be blank.
    equations: tuple[str, ...] = ()
    # For each equation, the index of the sentence that states it; None where that is not known.
    sources: tuple[int | None, ...] = ()
    # Names or expressions. If empty, they are worked out from the question.
    asked: tuple[str, ...] = ()

    @classmethod
    def of(cls, problem: Problem) -> Self:
        """The formulation that comes with a problem."""
        return cls(
            quantities=problem.quantities,
            equations=problem.equations,
            sources=problem.sources,
            asked=problem.asked,
        )

    @property
    def text(self) -> str:
        """The equations as an editor holds them."""
        return "\n".join(self.equations)

    def read(self) -> "System":
        """The equations, with each declared unknown taken whole. Raises `ReadError`."""
        # The app's first frame needs drafts, and would wait for the grammar.
        from core.algebra.reading import read_system

        return read_system(self.text, [quantity.name for quantity in self.quantities])

    def source_of(self, line: int) -> int | None:
        """The index of the sentence behind a line of `text`, counted from 1."""
        return self.sources[line - 1] if 0 < line <= len(self.sources) else None

    def edited(self, text: str) -> Self:
        """The draft with other equations. A line left as it was keeps its sentence."""
        known = dict(zip(self.equations, self.sources, strict=False))
        lines = tuple(text.split("\n"))
        sources = tuple(known.get(line) for line in lines)
        return self.model_copy(update={"equations": lines, "sources": sources})

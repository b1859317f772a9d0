"""What running a program gives."""

from dataclasses import dataclass


@dataclass(frozen=True)
class ProgramRun:
    """`error` says why the program stopped early, and is empty if it did not."""

    # The numbers in its answer variable; else in what it printed, or computed last.
    values: tuple[float, ...] = ()
    # The system that it solved, in the syntax of the equation reader.
    equations: tuple[str, ...] = ()
    printed: str = ""
    error: str = ""

"""Why an attempt failed. The first rule that applies gives the class."""

from core.algebra.result import Status
from core.evaluate.reference import Row, lined_up, own_system, suspicion
from core.evaluate.summary import Failure
from core.formulate.attempt import Attempt, DoubtKind
from core.support.text import counted, listed

Diagnosis = tuple[Failure, str]


def diagnose(attempt: Attempt) -> Diagnosis:
    """The class, and the reason for it."""
    doubts = {doubt.kind: doubt.message for doubt in reversed(attempt.doubts)}
    if DoubtKind.UNREADABLE in doubts and not attempt.answers:
        return Failure.UNREADABLE, doubts[DoubtKind.UNREADABLE]
    if not attempt.equations and not attempt.answers:
        return Failure.COUNT, "The reply has no equations."
    # An equation that gets its sentence's comparison wrong is at fault whatever the reference says.
    if DoubtKind.COMPARISON not in doubts and (doubt := suspicion(attempt.problem)):
        return Failure.REFERENCE, doubt
    rows = lined_up(attempt)
    if attempt.result is None:
        return _of_working(rows)
    if attempt.result.status is Status.UNKNOWN:
        return Failure.SOLVER, attempt.result.message
    if rows and all(row.same for row in rows) and DoubtKind.COMPARISON not in doubts:
        return (
            Failure.CALCULATION,
            "The equations are right, but the answer taken from them is not.",
        )
    return _of_count(attempt, rows) or (Failure.EQUATION, _differences(attempt, rows))


def _of_working(rows: list[Row]) -> Diagnosis:
    """The model did its own algebra, so it may write many more equations than it needs."""
    if wrong := [row.own for row in rows if row.own and row.reference and not row.same]:
        return Failure.EQUATION, f"The working rests on {wrong[0]}, which the reference lacks."
    return Failure.CALCULATION, "The answer is wrong, and no equation is known to be."


def _of_count(attempt: Attempt, rows: list[Row]) -> Diagnosis | None:
    """A model may choose more unknowns than the reference, or fewer, and still be right."""
    system = own_system(attempt)
    written, unknowns = len(system.equations), len(system.unknowns)
    needed = sum(row.reference is not None for row in rows) or unknowns
    counts = f"{counted(written, 'equation')} for {counted(unknowns, 'unknown')}"
    if rows:
        counts += f", and the reference has {needed}"
    if written < needed and written < max(unknowns, len(attempt.problem.answers)):
        return Failure.COUNT, f"Too few: the reply has {counts}."
    # Where a needed equation is wrong as well, dropping the extra one would mend nothing.
    if written > max(needed, unknowns) and all(row.same for row in rows if row.reference):
        return Failure.COUNT, f"Too many: the reply has {counts}."
    return None


def _differences(attempt: Attempt, rows: list[Row]) -> str:
    if lines := sorted({row.own.line for row in rows if row.own and not row.same}):
        subject = "Equation {} differs" if len(lines) == 1 else "Equations {} differ"
        return f"{subject.format(listed(list(map(str, lines))))} from the reference's."
    return attempt.doubts[0].message if attempt.doubts else "The solution is not the reference's."

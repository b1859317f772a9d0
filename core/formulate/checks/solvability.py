"""Why a system has no solution to check, in terms of the story."""

from collections.abc import Iterator

from core.algebra.result import Result, Status
from core.formulate.attempt import Doubt, DoubtKind


def solvability_doubts(result: Result) -> Iterator[Doubt]:
    match result.status:
        case Status.ERROR:
            for fault in result.faults:
                yield Doubt(kind=DoubtKind.UNREADABLE, message=str(fault), line=fault.line)
        case Status.INFINITE:
            yield Doubt(
                kind=DoubtKind.TOO_FEW_FACTS,
                message=f"Too few facts. {result.message}",
                line=_last_line(result, result.redundant),
                unknown=next(iter(result.free), ""),
            )
        case Status.NONE:
            message = f"The facts cannot all hold. {result.message}"
            line = _last_line(result, result.conflict)
            yield Doubt(kind=DoubtKind.CONTRADICTION, message=message, line=line)
        case Status.UNKNOWN:
            yield Doubt(kind=DoubtKind.SOLVER_LIMIT, message=result.message)
        case _:
            for check in (check for check in result.checks if not check.ok):
                message = f"The solution does not satisfy “{check.equation}”."
                yield Doubt(kind=DoubtKind.UNVERIFIED, message=message, line=check.line)


def _last_line(result: Result, indices: tuple[int, ...]) -> int | None:
    return result.checks[indices[-1]].line if indices else None

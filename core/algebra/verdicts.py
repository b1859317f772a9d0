"""Each kind of result, put into words."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from core.algebra.expression import Name, Number, Product
from core.algebra.result import Fault, Result, Solution, Status, Trial
from core.algebra.system import System
from core.algebra.verification import checks_of
from core.support.text import listed

_MOST_LISTED = 12


def solved(
    system: System,
    solutions: Sequence[Solution],
    trials: Sequence[Sequence[Trial]],
    notes: Sequence[str] = (),
    redundant: tuple[int, ...] = (),
) -> Result:
    is_unique = len(solutions) == 1
    if redundant:
        notes = [*notes, _adds_nothing(redundant)]
    return Result(
        Status.UNIQUE if is_unique else Status.MULTIPLE,
        "Exactly one solution." if is_unique else f"{len(solutions)} solutions.",
        system.unknowns,
        tuple(solutions),
        checks_of(system, trials),
        (*system.notes, *notes),
        redundant=redundant,
    )


def impossible(
    system: System, conflict: tuple[int, ...], notes: Sequence[str] = (), reason: str = ""
) -> Result:
    if not reason and len(conflict) == 1:
        equation = system.equations[conflict[0]]
        reason = f"{_equations(conflict)}, {str(equation)[:80]}, is never true"
    elif not reason:
        reason = f"{_equations(conflict)} contradict each other"
    return Result(
        Status.NONE,
        f"No solution: {reason}.",
        system.unknowns,
        checks=checks_of(system),
        notes=(*system.notes, *notes),
        conflict=conflict,
    )


def endless(
    system: System,
    free: tuple[str, ...],
    general: Mapping[str, str],
    trials: Sequence[Sequence[Trial]] = (),
    redundant: tuple[int, ...] = (),
    freedom: str = "can be chosen freely",
) -> Result:
    message = f"Infinitely many solutions: {_some(free)} {freedom}."
    return Result(
        Status.INFINITE,
        f"{message} {_adds_nothing(redundant)}" if redundant else message,
        system.unknowns,
        checks=checks_of(system, trials),
        notes=(*system.notes, *_likely_slips(system)),
        redundant=redundant,
        free=free,
        general=dict(general),
    )


def undecided(system: System, reason: str) -> Result:
    checks = checks_of(system)
    message = f"Not solved: {reason}."
    return Result(Status.UNKNOWN, message, system.unknowns, checks=checks, notes=system.notes)


def refused(system: System, faults: Sequence[Fault]) -> Result:
    checks = checks_of(system)
    return Result(
        Status.ERROR, str(faults[0]), system.unknowns, checks=checks, faults=tuple(faults)
    )


def _some(items: Sequence[str]) -> str:
    if len(items) > _MOST_LISTED:
        return f"{', '.join(items[:_MOST_LISTED])} and {len(items) - _MOST_LISTED} more"
    return listed(list(items))


def _equations(indices: Sequence[int]) -> str:
    numbers = _some([str(index + 1) for index in indices])
    return f"equation {numbers}" if len(indices) == 1 else f"equations {numbers}"


def _adds_nothing(indices: Sequence[int]) -> str:
    verb = "adds" if len(indices) == 1 else "add"
    return f"{_equations(indices).capitalize()} {verb} nothing new."


def _likely_slips(system: System) -> Iterator[str]:
    """Ways of typing that bring in an unknown by accident."""
    spellings: dict[str, str] = {}
    for name in system.unknowns:
        if (other := spellings.setdefault(name.lower(), name)) != name:
            yield f"{other} and {name} are two unknowns. If they are one, use the same case."
    uses = Counter(name for equation in system.equations for name in equation.names)
    amounts: dict[str, list[str]] = {}
    for equation in system.equations:
        match equation.right:
            case Product((Number() as amount, Name(name))):
                amounts.setdefault(name, []).append(str(amount))
    for name, found in amounts.items():
        if uses[name] == len(found):
            yield f"{name} is read as an unknown. If it is the unit of {found[0]}, leave it out."

"""Two runs, problem by problem."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum

from core.evaluate.statistics import SIGNIFICANCE, mcnemar_p
from core.evaluate.summary import Summary


class Change(StrEnum):
    FIXED = "fixed"
    BROKEN = "broken"


def is_pair(before: Summary, after: Summary) -> bool:
    """Two files may well use one id for different problems."""
    return (before.id, before.reference) == (after.id, after.reference)


def change_between(before: Summary, after: Summary) -> Change | None:
    if None in (before.right, after.right) or before.right == after.right:
        return None
    return Change.FIXED if after.right else Change.BROKEN


@dataclass
class Comparison:
    """Counts only the problems that both runs scored."""

    both_right: int = 0
    both_wrong: int = 0
    fixed: list[str] = field(default_factory=list)
    broken: list[str] = field(default_factory=list)
    # How many problems the earlier run had right that the later one did not try.
    untried: int = 0

    @property
    def pairs(self) -> int:
        return self.both_right + self.both_wrong + len(self.fixed) + len(self.broken)

    @property
    def is_one_sided(self) -> bool:
        """Whether only failures were rerun, so that nothing could break and no test is fair."""
        return bool(self.untried) and not (self.both_right or self.broken)

    @property
    def p_value(self) -> float:
        return mcnemar_p(len(self.fixed), len(self.broken))

    @property
    def significant(self) -> bool:
        return self.p_value < SIGNIFICANCE and not self.is_one_sided

    def as_record(self) -> dict[str, object]:
        names = ("pairs", "both_right", "both_wrong", "fixed", "broken", "p_value", "significant")
        return {name: getattr(self, name) for name in names}


def compare(pairs: Iterable[tuple[Summary, Summary | None]]) -> Comparison:
    """Each line of the earlier run comes with the later run's line of that id, if it has one."""
    found = Comparison()
    for before, after in pairs:
        if after is None or after.right is None or not is_pair(before, after):
            found.untried += bool(before.right)
        elif change := change_between(before, after):
            (found.fixed if change is Change.FIXED else found.broken).append(after.id)
        else:
            found.both_right += before.right is True
            found.both_wrong += before.right is False
    return found

"""Equations may work in thousands or millions, if all of them do."""

from collections.abc import Iterator

from core.formulate.attempt import Doubt, DoubtKind
from core.formulate.checks.case import Case
from core.formulate.checks.knowledge import MEASURES
from core.formulate.checks.meanings import IN_BULK
from core.formulate.checks.readings import SCALES, is_in_bulk


def scale_doubts(case: Case) -> Iterator[Doubt]:
    story = case.story
    written = {
        number: scales
        for number in story.numbers
        if number.value >= min(SCALES)
        and (scales := {scale for scale in (1, *SCALES) if number.value / scale in case.uses})
    }
    shortened = [n for n, scales in written.items() if is_in_bulk(n) and 1 not in scales]
    if not shortened:
        return
    span = shortened[0].start, shortened[0].end
    if not set.intersection(*written.values()):
        fault = "other amounts are not"
    elif all(
        quantity.unit in MEASURES["money"].units and not IN_BULK.search(quantity.meaning)
        for quantity in case.quantities.values()
    ):
        fault = "the unknowns are not"
    else:
        return
    message = f"The story's {story.quote(*span)} is scaled down in the equations, but {fault}."
    yield Doubt(kind=DoubtKind.UNITS, message=message, span=span)

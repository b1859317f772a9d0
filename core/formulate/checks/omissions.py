"""Is each unknown in the system, and in each sum to which the story adds it?"""

import re
from collections.abc import Iterator

from core.formulate.attempt import Doubt, DoubtKind
from core.formulate.checks.case import Case
from core.formulate.checks.terms import Line

_LISTING = re.compile(
    r"(?i)(?:['’]s?)?(?: (?!and\b|plus\b)\w+)?(?:(?P<comma>,)(?: and)?| and| plus) "
    r"(?:(?:the|an?|one|his|her|their|its|my|number of) )*"
)


def omission_doubts(case: Case, sources: dict[Line, int | None]) -> Iterator[Doubt]:
    used = {name for line in case.equations for name in line.unknowns}
    for name, quantity in case.quantities.items():
        if name not in used:
            meaning = f" ({quantity.meaning})" if quantity.meaning else ""
            message = f"{name}{meaning} is in no equation."
            yield Doubt(kind=DoubtKind.UNUSED_UNKNOWN, message=message, unknown=name)
    by_sentence: dict[int, list[Line]] = {}
    for line, index in sources.items():
        if index is not None and index < len(case.story.sentences):
            by_sentence.setdefault(index, []).append(line)
    for index, lines in by_sentence.items():
        for line, name in _left_out(case, index, lines):
            if name in used:
                _, start, end = case.story.sentences[index]
                yield Doubt(
                    kind=DoubtKind.UNUSED_UNKNOWN,
                    message=f"“{line.text}” leaves out {name}, which the story seems to count in.",
                    span=(start, end),
                    line=line.number,
                    unknown=name,
                )


def _left_out(case: Case, index: int, lines: list[Line]) -> Iterator[tuple[Line, str]]:
    """The story lists things side by side, and the sentence's equations have only some of them."""
    _, start, end = case.story.sentences[index]
    named = set(case.mentions.names(start, end))
    within = [line for line in case.equations if len(line.unknowns) > 1 and line.unknowns <= named]
    written = {name for line in (*lines, *within) for name in line.unknowns}
    # A total that names none of its parts is the total of what was listed before.
    is_blind = not named & written and any(line.is_total for line in lines)
    for names in _lists(case, 0 if is_blind else start, end):
        if names & written and names - written:
            line = max(lines, key=lambda line: len(names & line.unknowns))
            yield line, min(names - written)
            return


def _lists(case: Case, start: int, end: int) -> Iterator[set[str]]:
    """A comma between only two things is more likely to part two clauses."""
    names: set[str] = set()
    has_comma = False
    mentions = case.mentions.within(start, end)
    for first, second in zip(mentions, [*mentions[1:], None], strict=False):
        names.add(first.name)
        joint = second and _LISTING.fullmatch(case.story.text, first.end, second.start)
        if joint:
            has_comma |= bool(joint["comma"])
            continue
        if (
            "" not in names
            and len(names) > 1 + has_comma
            and not case.story.is_in_question(first.start)
        ):
            yield names
        names, has_comma = set(), False

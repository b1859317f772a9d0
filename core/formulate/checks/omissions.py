"""Is each unknown in the system, and in just those sums to which the story adds it?"""

import re
from collections import Counter
from collections.abc import Iterator

from core.formulate.attempt import Doubt, DoubtKind
from core.formulate.checks.case import Case, Sources
from core.formulate.checks.knowledge import whole_words
from core.formulate.checks.mentions import Mention
from core.formulate.checks.terms import Line

_LISTING = re.compile(
    r"(?i)(?:['’]s?)?(?: (?!and\b|plus\b)\w+)?(?:(?P<comma>,)(?: and)?| and| plus) "
    r"(?:(?:the|an?|one|his|her|their|its|my|number of) )*"
)
_OWNING = re.compile(r"['’]s? ")
_TOTAL = whole_words(r"total\w*|sum|(?:al)?together|in all|combined|between them|among them")
_EXCEPTING = whole_words(
    r"but|without|except\w*|not|apart|besides|away|other|above|below|exclud\w+"
)


def omission_doubts(case: Case, sources: Sources) -> Iterator[Doubt]:
    used = case.unknowns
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
        yield from _counted_twice(case, index, lines)


def _counted_twice(case: Case, index: int, lines: list[Line]) -> Iterator[Doubt]:
    """A long sum that the sentence spells out has run on into an unknown of the other side."""
    _, start, end = case.story.sentences[index]
    said = Counter(mention.name for mention in case.mentions.within(start, end))
    if "" in said or " plus " not in case.story.text[start:end]:
        return
    for line in lines:
        written = Counter(name for term in line.terms for name in term.unknowns)
        if len(written) > 2 and written.keys() <= said.keys() and len(extra := written - said) == 1:
            message = f"“{line.text}” has {min(extra)} more often than its sentence does."
            yield Doubt(
                kind=DoubtKind.UNSTATED_FACT, message=message, span=(start, end), line=line.number
            )


def _left_out(case: Case, index: int, lines: list[Line]) -> Iterator[tuple[Line, str]]:
    """The story lists things side by side, and the sentence's equations have only some of them."""
    _, start, end = case.story.sentences[index]
    if _EXCEPTING.search(case.story.text, start, end):
        return
    named = set(case.mentions.names(start, end))
    within = [line for line in case.equations if len(line.unknowns) > 1 and line.unknowns <= named]
    written = {name for line in (*lines, *within) for name in line.unknowns}
    for names in (*_lists(case, start, end), *_wholes(case, index, lines)):
        if names & written and names - written:
            line = max(lines, key=lambda line: len(names & line.unknowns))
            yield line, min(names - written)
            return


def _wholes(case: Case, index: int, lines: list[Line]) -> Iterator[set[str]]:
    """A total that names none of its parts is that of "all five", or of what was listed before."""
    story = case.story
    _, start, end = story.sentences[index]
    totals = [line for line in lines if line.is_total]
    if not totals or case.mentions.names(start, end):
        return
    counts = {number.value for number in story.numbers_in(start, end) if number.in_words}
    if len(case.unknowns) in counts - totals[0].uses.keys():
        yield case.unknowns
    if len(totals[0].unknowns) > 1 or _TOTAL.search(story.text, start, end):
        yield from _lists(case, 0, start)


def _lists(case: Case, start: int, end: int) -> Iterator[set[str]]:
    """A comma between only two things is more likely to part two clauses."""
    names: set[str] = set()
    has_comma = False
    mentions = list(_without_owners(case.story.text, case.mentions.within(start, end)))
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


def _without_owners(text: str, mentions: list[Mention]) -> Iterator[Mention]:
    """The words "Bruno's father" speak of the father alone."""
    owner = None
    for first, second in zip(mentions, [*mentions[1:], None], strict=False):
        phrase = first._replace(start=owner.start) if owner else first
        owner = phrase if second and _OWNING.fullmatch(text, first.end, second.start) else None
        if not owner:
            yield phrase

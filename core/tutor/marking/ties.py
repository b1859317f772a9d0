"""Tying a learner's words to the letters of a key that does not say what its letters mean.

In `x + y = 12, x = 3y`, only "three times as many cats as dogs" shows that x counts the cats.
Without that, `3c = d` would pass as the same system in other letters.
"""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from fractions import Fraction

from core.algebra.renaming import Names
from core.formulate.checks.claims import Claim, find_claims
from core.formulate.checks.story import Story, read_story
from core.tutor.key import Fact, Key
from core.tutor.marking.meanings import keywords

_CLAUSE_END = re.compile(r"[,;.?!]\s|\s(?:and|while|but|or)\s")
# Whoever is faster takes less time, so these do not show which unknown is the larger.
_TWO_WAYS = {"faster", "quicker", "slower", "fast", "quickly", "slow", "better", "worse"}
# Some of the key's unknowns, each with the stretch of the story that speaks of it.
_Passages = dict[str, str]


class Ties:
    def __init__(self, key: Key) -> None:
        story = read_story(key.problem.problem)
        self._clues = [*_comparisons(key, story), *_weights(key, story)]

    def of(self, words: Mapping[str, str]) -> Names:
        """A clue counts if each passage has the words of just one letter. All must agree."""
        said = {letter: keywords(text) for letter, text in words.items()}
        uses = Counter(word for own in said.values() for word in own)
        own = {letter: {word for word in each if uses[word] == 1} for letter, each in said.items()}
        pairs: set[tuple[str, str]] = set()
        for clue in self._clues:
            passages = {name: keywords(text) for name, text in clue.items()}
            # "Cost" is in every passage, so it does not show what c is.
            common = set.intersection(*passages.values())
            found = {n: [a for a in own if own[a] & (its - common)] for n, its in passages.items()}
            letters = {each[0] for each in found.values() if len(each) == 1}
            if len(letters) == len(clue):
                pairs |= {(each[0], name) for name, each in found.items()}
        names = dict(pairs)
        return names if len(pairs) == len(names) == len(set(names.values())) else {}


def _comparisons(key: Key, story: Story) -> Iterator[_Passages]:
    claims = find_claims(story)
    for claim in (claim for claim in claims if claim.how not in _TWO_WAYS):
        parties = [found for fact in key.facts if (found := _parties(claim, fact))]
        twins = sum(other.factor == claim.factor for other in claims)
        holders = sum(any(n.value == claim.factor for n in f.equation.numbers) for f in key.facts)
        # A number that two facts or two sentences have could tie the wrong ones together.
        if len(parties) == twins == 1 and holders <= 1:
            passages = (story.text[slice(*span)] for span in (claim.subject, claim.other))
            yield dict(zip(parties[0], passages, strict=True))


def _parties(claim: Claim, fact: Fact) -> tuple[str, str] | None:
    """The unknown that is compared and the one it is compared with, if `fact` makes this claim."""
    row, names = fact.form.row, fact.form.names
    if len(names) != 2 or not fact.form.is_linear:
        return None
    for subject, other in (names, names[::-1]):
        times, plus = -row[other] / row[subject], -row.constant / row[subject]
        if claim.direction and not claim.number.percent:
            fits = times == 1 and plus == claim.direction * claim.factor
        else:
            fits = not claim.direction and times == claim.factor != 1
        if fits:
            return subject, other
    return None


def _weights(key: Key, story: Story) -> Iterator[_Passages]:
    """In a total such as 8x + 5y, each unknown is spoken of next to its own number."""
    places: dict[Fraction, list[int]] = {}
    for number in story.numbers:
        places.setdefault(number.value / (100 if number.percent else 1), []).append(number.start)
    ends = [0, *(found.end() for found in _CLAUSE_END.finditer(story.text)), len(story.text)]
    for fact in key.facts:
        weights = fact.form.row.coefficients
        is_total = fact.form.is_linear and len(set(weights.values())) == len(weights) > 1
        # A weight of 1 is not written, and the story's "one" is about something else.
        if (
            is_total
            and 1 not in weights.values()
            and all(len(places.get(weight, ())) == 1 for weight in weights.values())
        ):
            yield {name: _clause(story.text, ends, places[w][0]) for name, w in weights.items()}


def _clause(text: str, ends: list[int], place: int) -> str:
    return text[max(end for end in ends if end <= place) : min(end for end in ends if end > place)]

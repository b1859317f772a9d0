"""Where a story speaks of each unknown, going by the unknowns' names and meanings."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from core.formulate.checks.story import Story, Word, stem, words_of
from core.problems.problem import Quantity

_EMPTY = frozenset(
    stem(word)
    for word in re.findall(
        r"\w+",
        """a an the of in on at for to from by with per and or as s is are was were be has have had
        do does did will that who which it its he his she her they their them we our i my you your
        each one all both number amount total how many much now present current today than more less
        unknown value kind type there this when after before under into""",
    )
) - {stem("current")} | {"1"}
_JOINING = re.compile(r"(?i)(?:['’]s?)?[\s-]*(?:(?:of|in|at|for|the)\s+)*")


class Mention(NamedTuple):
    """`name` is empty where the words fit several unknowns."""

    name: str
    start: int
    end: int


class Mentions:
    def __init__(self, story: Story, quantities: Sequence[Quantity]) -> None:
        self._story = story
        told = story.vocabulary.keys()
        self._named = _telling({q.name: _keys(_spelt_out(q.name)) & told for q in quantities})
        meant = _telling({q.name: _keys(q.meaning) & told for q in quantities})
        self._keys = {name: keys | meant[name] for name, keys in self._named.items()}
        self._owners: dict[str, set[str]] = defaultdict(set)
        for name, keys in self._keys.items():
            for key in keys:
                self._owners[key].add(name)
        self._all = [self._resolved(*phrase) for phrase in self._phrases()]
        self._starts = [mention.start for mention in self._all]

    def within(self, start: int, end: int) -> list[Mention]:
        return self._all[bisect_left(self._starts, start) : bisect_left(self._starts, end)]

    def names(self, start: int, end: int) -> list[str]:
        """The unknowns that are mentioned for certain, in order and once each."""
        return list(dict.fromkeys(m.name for m in self.within(start, end) if m.name))

    def _phrases(self) -> Iterator[tuple[list[Word], set[str]]]:
        """Each run of words that fit the same unknowns."""
        run: list[Word] = []
        fitting: set[str] = set()
        for word in self._story.words:
            if not (owners := self._owners.get(word.key)):
                continue
            joined = run and _JOINING.fullmatch(self._story.text, run[-1].end, word.start)
            if joined and fitting & owners:
                run, fitting = [*run, word], fitting & owners
            else:
                if run:
                    yield run, fitting
                run, fitting = [word], owners
        if run:
            yield run, fitting

    def _resolved(self, run: list[Word], fitting: set[str]) -> Mention:
        said = {word.key for word in run}
        for keys in (self._named, self._keys):
            complete = {name for name in fitting if keys[name] and keys[name] <= said}
            fitting = complete if len(complete) == 1 else fitting
        return Mention(min(fitting) if len(fitting) == 1 else "", run[0].start, run[-1].end)


def _spelt_out(name: str) -> str:
    return re.sub(r"_|(?<=[a-z])(?=[A-Z\d])", " ", name)


def _keys(text: str) -> set[str]:
    return {word.key for word in words_of(text)} - _EMPTY


def _telling(keys: dict[str, set[str]]) -> dict[str, set[str]]:
    """Without the words that all unknowns share, since these tell none apart."""
    shared = set.intersection(*keys.values()) if len(keys) > 1 else set()
    return {name: own - shared for name, own in keys.items()}

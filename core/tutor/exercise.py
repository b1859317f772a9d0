"""One learner at work on one problem: their lines, their hints, and what these show of them."""

from collections import Counter
from hashlib import sha256

from core.problems.problem import Problem
from core.tutor.hints import Hint, fact_hints, solving_hints, starting_hints, still_asked
from core.tutor.key import Key
from core.tutor.marking.marks import LineMark, Verdict
from core.tutor.marking.work import Marker
from core.tutor.mastery import Area, Observation, Skill, size_skill
from core.tutor.progress import Round
from core.tutor.relations import kinds_of

# Being pointed to the sentence, or reminded of the method, costs nothing.
_FREE_HINTS = 1
_STARTING, _SOLVING = "starting", "solving"


def digest(problem: Problem) -> str:
    return sha256(problem.problem.encode(errors="replace")).hexdigest()[:16]


class Exercise:
    """Raises `UnmarkableError` for a problem that has no sound equations."""

    def __init__(self, problem: Problem) -> None:
        self.key = Key(problem)
        self.marker = Marker(self.key)
        self.kinds = kinds_of(self.key)
        self.lines: list[str] = []
        self.marking = self.marker.mark(self.lines)
        self._grades: Counter[int | str] = Counter()
        # How the first try went, at each fact and at solving.
        self._first_tries: dict[int | str, tuple[bool, str]] = {}
        self._misread = self._was_led = False

    @property
    def is_done(self) -> bool:
        return self.marking.solved

    @property
    def marks(self) -> list[LineMark]:
        """The marks that the learner may see."""
        return self.marking.lines

    @property
    def task(self) -> str:
        """What to do next."""
        marking = self.marking
        if self.is_done:
            return (
                "Solved, with no slips. Well done!" if self.is_clean else "Solved. You got there!"
            )
        if not self.lines:
            return "Name each unknown, as in a = apples. Then write the story's equations."
        if marking.missing:
            return f"Write the story's equations: {len(marking.missing)} to go."
        wanted = still_asked(marking)
        if len(marking.unanswered) > 2:
            wanted = f"the {len(marking.unanswered)} values asked for"
        return f"Your equations hold the whole story. Now find {wanted}."

    @property
    def is_clean(self) -> bool:
        return not self._misread and all(right for right, _ in self._first_tries.values())

    def enter(self, text: str, place: int | None = None) -> int:
        """Add lines, or put them (or none) in the place of one. Gives the last one's place."""
        new = [line.strip() for line in text.splitlines() if line.strip()]
        start = len(self.lines) if place is None else place
        lines = [*self.lines[:start], *new, *self.lines[start + 1 :]]
        was_writing, was_done = bool(self.marking.missing), self.is_done
        self.marking, self.lines = self.marker.mark(lines), lines
        for mark in () if was_done else self.marking.lines:
            if mark.verdict is Verdict.WRONG and start < mark.number <= start + len(new):
                self._note_wrong(mark, was_writing)
        # The next hint on solving starts from the new line.
        self._grades[_SOLVING] = min(self._grades[_SOLVING], _FREE_HINTS)
        for fact in range(len(self.key.facts)):
            if any(mark.verdict is Verdict.FACT and fact in mark.facts for mark in self.marks):
                self._first_tries.setdefault(fact, (True, ""))
        return start + len(new) - 1

    def _note_wrong(self, mark: LineMark, was_writing: bool) -> None:
        if mark.facts or not was_writing:
            self._first_tries.setdefault(
                mark.facts[0] if mark.facts else _SOLVING, (False, mark.mistake)
            )
        else:
            self._misread = True

    def hint(self) -> list[Hint]:
        """Give one more hint on what to do next; the result has all so far on that."""
        topic, ladder = self._ladder()
        self._grades[topic] = min(self._grades[topic] + 1, len(ladder))
        if self._grades[topic] > _FREE_HINTS and not self.is_done:
            self._first_tries.setdefault(topic, (False, ""))
            self._was_led = self._was_led or topic == _SOLVING
        return ladder[: self._grades[topic]]

    def _ladder(self) -> tuple[int | str, list[Hint]]:
        marking = self.marking
        if not self.lines:
            return _STARTING, starting_hints(self.key)
        if not marking.missing:
            return _SOLVING, solving_hints(marking)
        tried = [fact for mark in marking.lines for fact in mark.facts if fact in marking.missing]
        fact = tried[-1] if tried else marking.missing[0]
        return fact, fact_hints(marking.key.facts[fact], self.kinds[fact], marking.voice)

    @property
    def round(self) -> Round:
        """What the work so far shows of the learner's skills."""
        tries = {place: each for place, each in self._first_tries.items() if isinstance(place, int)}
        seen = [
            Observation(Skill(Area.RELATION, self.kinds[p]), *each) for p, each in tries.items()
        ]
        return Round(digest(self.key.problem), (*seen, *self._overall(all(e.right for e in seen))))

    def _overall(self, facts_right: bool) -> list[Observation]:
        seen = []
        method, solving = self.marking.method, self._first_tries.get(_SOLVING)
        if solving or (method and self.is_done):
            seen.append(
                Observation(Skill(Area.METHOD, method or _SOLVING), *(solving or (True, "")))
            )
        is_right = facts_right and not self._misread and not self._was_led
        if self.is_done or not is_right:
            seen.append(Observation(size_skill(len(self.key.solution)), is_right))
        return seen

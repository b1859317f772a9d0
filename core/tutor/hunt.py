"""Find the error: a system with one planted mistake, to spot and mend."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from core.problems.problem import Problem
from core.support.errors import InputError
from core.tutor.exercise import Exercise
from core.tutor.marking.marks import LineMark, Verdict
from core.tutor.mastery import Observation
from core.tutor.mistakes.slips import Slip


class NothingToPlantError(InputError):
    def __init__(self) -> None:
        cause = "None of the known mistakes fits these equations."
        super().__init__("No error to find", cause, "Try another problem.")


class ErrorHunt(Exercise):
    """`favourite` is the mistake to plant, if it fits. Raises `NothingToPlantError`."""

    def __init__(self, problem: Problem, chance: Random, favourite: str = "") -> None:
        super().__init__(problem)
        voice = self.marking.voice
        namings = [
            f"let {voice.letters[name]} be {voice.described(name)}"
            for name in self.key.quantities
            if voice.described(name)
        ]
        right = [str(fact.equation.renamed(voice.letters)) for fact in self.key.facts]
        for slip in self._candidates(chance, favourite):
            self.lines = [*namings, *right]
            self.planted, self._place = slip, len(namings) + slip.fact
            self.lines[self._place] = str(slip.equation.renamed(voice.letters))
            self.marking = self.marker.mark(self.lines)
            faults = [(mark.number, mark.mistake) for mark in self.marking.lines if not mark.ok]
            if faults == [(self._place + 1, slip.mistake)] and self.marking.missing:
                break
        else:
            raise NothingToPlantError
        wrong = self.marking.lines[self._place]
        self._explanation = (
            f"It said {wrong.text}. Whoever wrote that would be told: {wrong.message}"
        )
        self._seen: dict[int, LineMark] = {}

    def _candidates(self, chance: Random, favourite: str) -> Iterator[Slip]:
        """Each mistake is as likely as any other, however many ways there are to make it."""
        slips = [slip for slip in self.marker.slips.all if not self.key.is_true(slip.form)]
        order = {slip.mistake: chance.random() - (slip.mistake == favourite) for slip in slips}
        return iter(sorted(slips, key=lambda slip: (order[slip.mistake], chance.random())))

    @property
    def is_done(self) -> bool:
        return self.marking.correct

    @property
    def marks(self) -> list[LineMark]:
        """Only the lines that the learner has picked show how they stand."""
        return [
            self._seen.get(place) or LineMark(place + 1, text, Verdict.NAMING)
            for place, text in enumerate(self.lines)
        ]

    @property
    def task(self) -> str:
        if self.is_done:
            return f"Mended! The mistake was: {self.planted.mistake}."
        if self._place in self._seen:
            return f"Line {self._place + 1} is the one. Pick it with ↑ and mend it."
        return "One equation is wrong. Pick it with ↑ and ↓, mend it, and press Enter."

    def enter(self, text: str, place: int | None = None) -> int:
        """Only the planted line can change. A new line is taken as a try at mending it."""
        if self.is_done:
            return self._place
        if place is not None and place != self._place:
            self._first_tries.setdefault(self.planted.fact, (False, self.planted.mistake))
            verdict = "That line is right as it stands. Look at another."
            self._seen[place] = replace(self.marking.lines[place], message=verdict)
            return place
        old, text = self.lines[self._place], " ".join(text.split())
        lines = [*self.lines[: self._place], text or old, *self.lines[self._place + 1 :]]
        marking = self.marker.mark(lines)
        if place is None and not marking.correct:
            raise InputError("That does not mend it", "Pick the wrong line with ↑ and ↓ first.")
        self.lines, self.marking = lines, marking
        self._seen[self._place] = self._verdict(changed=lines[self._place] != old)
        return self._place

    def _verdict(self, changed: bool) -> LineMark:
        own = [mark for mark in self.marking.lines if mark.number == self._place + 1]
        mark = (
            own[0] if own else LineMark(self._place + 1, "", Verdict.UNCLEAR, "Write an equation.")
        )
        mark = replace(mark, text=self.lines[self._place])
        if self.is_done:
            self._first_tries.setdefault(self.planted.fact, (True, ""))
            return replace(mark, message=self._explanation)
        if not changed:
            return replace(mark, message="Well spotted. What should it say?", mistake="", facts=())
        if mark.verdict is Verdict.WRONG:
            self._first_tries.setdefault(self.planted.fact, (False, self.planted.mistake))
        return mark

    def _overall(self, facts_right: bool) -> list[Observation]:
        return []

"""Marking the values that a learner gives as answers."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from core.algebra.expression import names
from core.algebra.forms import Form, form_of
from core.algebra.linear import term
from core.algebra.numerals import numeral
from core.algebra.system import Equation
from core.problems.problem import Quantity
from core.tutor.key import Key
from core.tutor.marking.marks import Verdict
from core.tutor.marking.meanings import Glossary
from core.tutor.marking.stated import FAIR_PLACES, Stated
from core.tutor.units import Unit, mentioned, unit_named
from core.tutor.voice import Voice

SWAPPED, IMPOSSIBLE = "swapped answers", "impossible answer"


class Judgement(NamedTuple):
    verdict: Verdict
    message: str = ""
    mistake: str = ""
    # The things asked for that were answered rightly, by their place in the key.
    answered: frozenset[int] = frozenset()


_NOT_YET = Judgement(Verdict.WRONG, "Not yet. Put it into your equations, and see which one fails.")
_ROUNDED = Judgement(
    Verdict.UNCLEAR, f"That is close. Give it as a fraction, or to {FAIR_PLACES} decimal places."
)
_SAY_WHICH = Judgement(Verdict.UNCLEAR, "Say which unknown each number is for, as in a = 12.")


@dataclass(frozen=True)
class AnswerMarker:
    key: Key
    voice: Voice
    glossary: Glossary
    # What the learner said each letter means, and the letters that their equations use.
    words: Mapping[str, str]
    in_use: Collection[str]

    def judge(self, values: Sequence[Stated], text: str, waiting: Collection[int]) -> Judgement:
        """The verdict on one line's values: its first fault, or else all that it answers."""
        subjects = [self._subject(value) for value in values]
        judged = [self._one(v, name) for v, name in zip(values, subjects, strict=True) if name]
        if loose := [value for value, name in zip(values, subjects, strict=True) if not name]:
            taken = {place for each in judged for place in each.answered}
            judged.append(self._unlabelled(loose, text, [p for p in waiting if p not in taken]))
        answered = frozenset(place for each in judged for place in each.answered)
        faults = [each for each in judged if each.verdict is not Verdict.ANSWER]
        return (faults or judged)[0]._replace(answered=answered)

    def _subject(self, value: Stated) -> str | None:
        """The unknown that a value is given for; None if it is for a sum, or does not say."""
        meant = {own: name for name, own in self.voice.chosen.items()}
        if value.name in meant and value.name in self.in_use:
            return meant[value.name]
        if any(not each.name and value.equals(each.value, None) for each in self.key.targets):
            return None
        spoken = re.match(r"(\w+)\s+(?:is|are|equals)\b", value.words)
        if name := meant.get(value.name or (spoken[1] if spoken else "")):
            return name
        own = Glossary([Quantity(name=n, meaning=self.words.get(n, "")) for n in meant])
        return self.glossary.described(value.words) or meant.get(own.described(value.words) or "")

    def stated_by(self, equation: Equation, form: Form) -> int | None:
        """The sum asked for, if a true equation such as `a + b = 20` gives its value."""
        for place, target in enumerate(self.key.targets):
            if target.expression and not target.name and not names(equation.right):
                asked = form_of(Equation(target.expression, term(target.value)))
                if asked and asked.terms == form.terms:
                    return place
        return None

    def _one(self, value: Stated, name: str) -> Judgement:
        quantity, exact = self.key.quantities[name], self.key.solution[name]
        unit = unit_named(quantity.unit) or self._story_unit(value)
        if unit and value.unit and value.value == exact and not value.unit.can_be(unit):
            advice = f"the number is right, but {{{name}}} is measured in {unit.name}."
            return Judgement(Verdict.UNCLEAR, self.voice.say(advice))
        if value.equals(exact, unit):
            places = (p for p, target in enumerate(self.key.targets) if target.name == name)
            return Judgement(Verdict.ANSWER, answered=frozenset(places))
        if value.is_near(exact, unit):
            return _ROUNDED
        if any(value.equals(other, unit) for other in self.key.solution.values()):
            advice = f"{numeral(value.value)} belongs to another unknown, not to {{{name}}}."
            return Judgement(Verdict.WRONG, self.voice.say(advice), SWAPPED)
        return self._impossible(value.readings(unit)[0], name) or _NOT_YET

    def _story_unit(self, value: Stated) -> Unit | None:
        """The story's own unit for what `value` measures, if it has just one."""
        measure = value.unit.measure if value.unit else ""
        units = [each for each in mentioned(self.key.problem.problem) if each.measure == measure]
        return units[0] if len(units) == 1 else None

    def _impossible(self, value: Fraction, name: str) -> Judgement | None:
        quantity = self.key.quantities[name]
        is_amount = quantity.whole or unit_named(quantity.unit)
        is_other_root = any(value == each[name] for each in self.key.other_solutions)
        if value < 0 <= self.key.solution[name] and (is_amount or is_other_root):
            reason = "cannot be negative"
        elif quantity.whole and value.denominator > 1:
            reason = "has to be a whole number"
        else:
            return None
        then = (
            "Try the other solution." if is_other_root else "That is a sign of a slip further up."
        )
        return Judgement(Verdict.WRONG, self.voice.say(f"{{{name}}} {reason}. {then}"), IMPOSSIBLE)

    def _unlabelled(self, values: list[Stated], text: str, waiting: list[int]) -> Judgement:
        """Numbers that do not say what they are for go by their order."""
        targets, everything = self.key.targets, list(range(len(self.key.targets)))
        places = everything if len(values) == len(targets) else waiting
        has_words = all(re.search(r"[^\W\d]{3}", value.words) for value in values)
        if len(values) == len(places) == 1 and (name := targets[places[0]].name):
            return self._one(values[0], name)
        if len(values) != len(places) and not has_words:
            return _SAY_WHICH
        matched: list[int] = []
        for value in values:
            fits = (
                p for p in (*places, *everything) if value.equals(targets[p].value, self._unit(p))
            )
            if (place := next((p for p in fits if p not in matched), None)) is None:
                is_near = any(value.is_near(targets[p].value, self._unit(p)) for p in places)
                return _ROUNDED if is_near else _NOT_YET
            matched.append(place)
        own_order = [p for name in self.voice.chosen for p in places if targets[p].name == name]
        if has_words or matched in (places, own_order):
            return Judgement(Verdict.ANSWER, answered=frozenset(matched))
        if text.startswith("("):
            advice = "These are the right numbers, but in another order than your unknowns."
            return Judgement(Verdict.WRONG, advice, SWAPPED)
        return _SAY_WHICH

    def _unit(self, place: int) -> Unit | None:
        name = self.key.targets[place].name
        return unit_named(self.key.quantities[name].unit) if name else None

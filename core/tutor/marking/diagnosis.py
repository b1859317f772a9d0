"""Saying what is wrong with a false equation."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from fractions import Fraction

from core.algebra.forms import Form, form_of
from core.algebra.numerals import numeral
from core.problems.numbers import find_numbers
from core.support.text import listed
from core.tutor.key import Fact, Key
from core.tutor.marking.counterexample import counterexample
from core.tutor.marking.grounds import repeats_a_name
from core.tutor.marking.marks import Diagnosis, Verdict
from core.tutor.mistakes.comparing import MIRRORED
from core.tutor.mistakes.rewriting import each_place, half_multiplied
from core.tutor.mistakes.slips import Slips
from core.tutor.mistakes.solving import step_mistake
from core.tutor.mistakes.story import Story
from core.tutor.mistakes.tracing import Written, arithmetic_advice, follows_from
from core.tutor.voice import Voice

# Less alike than this, a line is not taken for a try at a fact.
_LEAST_RESEMBLANCE = 0.3


@dataclass(frozen=True)
class Diagnoser:
    """Each method takes a line in the learner's letters, and as `form` in the key's."""

    key: Key
    slips: Slips
    voice: Voice

    def named(
        self, line: Written, form: Form, earlier: Sequence[Written], open_facts: Collection[int]
    ) -> Diagnosis | None:
        """A mistake with a name, or a right step from a wrong line.

        `open_facts` are those that no earlier line has stated.
        """
        if found := self._slip(line, form, open_facts):
            return found
        if (source := follows_from(line, earlier)) is not None:
            advice = f"You worked this out rightly, but from line {source}, which needs mending."
            return Diagnosis(Verdict.FOLLOWS, advice)
        if step := step_mistake(line, earlier):
            return Diagnosis(Verdict.WRONG, step[1], step[0])
        return None

    def explain(
        self, line: Written, form: Form, earlier: Sequence[Written], open_facts: Collection[int]
    ) -> Diagnosis:
        everything = range(len(self.key.facts))
        if found := self.named(line, form, earlier, open_facts) or self._slip(
            line, form, everything
        ):
            return found
        if not open_facts:
            advice = "This does not follow from your lines above. Go through the step again slowly."
            return Diagnosis(Verdict.WRONG, arithmetic_advice(line, earlier) or advice)
        nearest = max(open_facts, key=lambda index: _nearness(line, form, self.key.facts[index]))
        fact = self.key.facts[nearest]
        is_substituted = len(form.names) == 1 < len(fact.form.names)
        shows_work = is_substituted and repeats_a_name(line.equation)
        if shows_work and (slip := self.slips.behind(form, open_facts)):
            return Diagnosis(Verdict.WRONG, self.voice.say(slip.advice), slip.mistake, (slip.fact,))
        if is_substituted or form.resemblance(fact.form) < _LEAST_RESEMBLANCE:
            return Diagnosis(Verdict.WRONG, counterexample(form, None, self.key, self.voice))
        pointer = (
            self._other_unknowns(form, fact.form)
            or self._needless_brackets(line, fact.form)
            or self._lone_rate(form, fact)
            or _other_numbers(form, fact.form)
        )
        example = counterexample(form, fact, self.key, self.voice)
        return Diagnosis(Verdict.WRONG, f"{pointer} {example}".strip(), facts=(nearest,))

    def _slip(self, line: Written, form: Form, facts: Collection[int]) -> Diagnosis | None:
        if (slip := self.slips.explaining(line.equation, form, facts)) is None:
            return None
        advice = self.voice.say(slip.advice)
        if slip.mistake in MIRRORED:
            advice += f" {counterexample(form, self.key.facts[slip.fact], self.key, self.voice)}"
        return Diagnosis(Verdict.WRONG, advice, slip.mistake, (slip.fact,))

    def _needless_brackets(self, line: Written, fact: Form) -> str:
        meant = fact.renamed(self.voice.letters)
        forms = map(form_of, each_place(line.equation, half_multiplied))
        if any(form and form.key == meant.key for form in forms):
            return (
                "Your brackets multiply or divide a whole sum; the story means only a part of it."
            )
        return ""

    def _lone_rate(self, form: Form, fact: Fact) -> str:
        """A percentage or a price that stands alone, where the fact multiplies it."""
        alone, whole = abs(form.row.constant), abs(fact.form.row.constant)
        if alone in (0, whole):
            return ""
        if alone in Story(self.key.problem.problem).rates:
            return f"{numeral(alone * 100)}% of what? Multiply it by the amount it is a share of."
        factors = {number.value for number in fact.equation.numbers}
        is_product = {alone, whole / alone} <= factors and whole not in factors
        has_its_letters = form.row.coefficients == fact.form.row.coefficients
        if is_product and has_its_letters and len(form.names) > 1:
            return (
                f"The side with the letters is a total, but {numeral(alone)} is for just one. "
                "Multiply it by how many there are."
            )
        return ""

    def _other_unknowns(self, form: Form, fact: Form) -> str:
        """Where to look, if the line is about other unknowns than the fact."""
        lacking = [name for name in fact.names if name not in form.names]
        extra = [name for name in form.names if name not in fact.names]
        if not (lacking or extra):
            return ""
        if not all(self.voice.described(name) or name in self.voice.chosen for name in lacking):
            return "Is an unknown left out?"
        parts = [
            f"{verb} {listed([self.voice[name] for name in group])}"
            for verb, group in (("leaves out", lacking), ("brings in", extra))
            if group
        ]
        return f"This {' and '.join(parts)}."


def _other_numbers(form: Form, fact: Form) -> str:
    """Where to look, if the line is nearly the fact."""
    signs = (fact.row.coefficients, (fact.row * -1).coefficients)
    if form.row.coefficients in signs:
        return "The letters are right; look again at the number without a letter."
    if any(sorted(form.row.coefficients.values()) == sorted(each.values()) for each in signs):
        return "Check which number goes with which letter."
    if _sizes(form) == _sizes(fact):
        return "Check which amounts are added, and which are taken away."
    inverses = sorted(1 / value for value in form.row.coefficients.values())
    if any(inverses == sorted(each.values()) for each in signs):
        return "Check whether each letter is multiplied by its number, or divided by it."
    return ""


def _sizes(form: Form) -> dict[str, Fraction]:
    return {term: abs(value) for term, value in form.terms.items()}


def _nearness(line: Written, form: Form, fact: Fact) -> float:
    """The numbers that a learner copies show best which sentence they had in mind."""
    own, its = ({each.value for each in e.numbers} for e in (line.equation, fact.equation))
    # The 20 of "20% more" is in the sentence, though the fact has 1.2.
    copied = own & {each.value for each in find_numbers(fact.quote)} - its
    shared = len(own & its) / len(own | its or {0}) + len(copied) / len(own or {0})
    return form.resemblance(fact.form) + shared / 2

"""A false line that would be the story's one fact if its letter stood for something else.

It cannot be told from a slip, so the learner is asked, and it costs nothing.
"""

from collections.abc import Iterator

from core.algebra.expression import Expression, Name, Sum, children, walk
from core.algebra.forms import form_of
from core.algebra.linear import term
from core.tutor.marking.marks import Diagnosis, Verdict
from core.tutor.marking.meanings import keywords
from core.tutor.marking.script import Script
from core.tutor.mistakes.measuring import UNIT_MIX
from core.tutor.mistakes.rewriting import constant
from core.tutor.units import change_to, mentioned, unit_named
from core.tutor.voice import spoken_number

# What the unknown comes to in the learner's letter, the advice, and the mistake that it may be.
_Readings = Iterator[tuple[Expression, str, str]]


def second_readings(script: Script) -> dict[int, Diagnosis]:
    """By the entry's index: such lines, and the steps from them. A bare value is only a guess."""
    if len(script.key.facts) > 1 or len(script.key.solution) > 1:
        return {}
    (name,), (fact,) = script.key.solution, script.key.facts
    written = {form.key for i, form in script.forms.items() if not script.entries[i].values}
    questions = {
        form.key: Diagnosis(Verdict.UNCLEAR, advice, mistake)
        for value, advice, mistake in (*_other_amounts(name, script), *_other_units(name, script))
        if (form := form_of(fact.equation.substituted({name: value})))
        and form.key in written
        # A mistake that has a name is the likelier reading.
        and (mistake or not script.diagnoser.slips.giving(form))
    }
    false = (index for index in script.forms if index not in script.true)
    return {i: questions[key] for i in false if (key := script.forms[i].key) in questions}


def _other_units(name: str, script: Script) -> _Readings:
    letter, usual = script.voice.letters[name], unit_named(script.key.quantities[name].unit)
    if usual is None or mentioned(script.words.get(letter, "")):
        return
    for unit in sorted(mentioned(script.key.problem.problem)):
        if change := change_to(unit.name, usual):
            advice = (
                f"This is right if {letter} is in {unit.name}, but not in {usual.name}. If you "
                f"mean {unit.name}, say so: {letter} = {script.voice[name]}, in {unit.name}."
            )
            yield term(change.factor, Name(name)), advice, UNIT_MIX


def _other_amounts(name: str, script: Script) -> _Readings:
    """A sum of the fact, such as 2 + water, if the learner's words may mean it."""
    letter, equation = script.voice.letters[name], script.key.facts[0].equation
    if keywords(script.words.get(letter, "")) <= keywords(script.key.quantities[name].meaning):
        return
    for node in (*walk(equation.left), *walk(equation.right)):
        others = [each for each in children(node) if each != Name(name)]
        if isinstance(node, Sum) and len(others) == 1 and (shift := constant(others[0])):
            amount = script.voice[name]
            advice = (
                f"This is right if {letter} is {amount} {'plus' if shift > 0 else 'minus'} "
                f"{spoken_number(abs(shift))}. But I can only follow work in which {letter} is "
                f"{amount}, so please write it that way."
            )
            yield Sum((Name(name), term(-shift))), advice, ""

"""Marking all of a learner's lines. The marks depend on nothing but the key and the lines."""

from collections.abc import Mapping, Sequence

from core.algebra.expression import Name, names
from core.support.text import counted, listed
from core.tutor.key import Key
from core.tutor.marking.entries import Entry, read_entries
from core.tutor.marking.marks import Diagnosis, LineMark, Marking, Verdict
from core.tutor.marking.reading import Reader
from core.tutor.marking.rescaling import likely_units, stated_units
from core.tutor.marking.script import Script
from core.tutor.marking.second_readings import second_readings
from core.tutor.marking.steps import (
    failed_check,
    is_settled,
    method_shown,
    repetition,
    unrounded,
    without_unknowns,
)
from core.tutor.mistakes.tracing import Written
from core.tutor.units import Change

_GUESSED = Diagnosis(
    Verdict.GUESS,
    "The story does not say this itself. First write what each sentence says as an equation; "
    "the answer then comes out of those.",
    "guess",
)


class Marker:
    """Marks any number of tries at one problem."""

    def __init__(self, key: Key) -> None:
        self.key = key
        self._reader = Reader(key)
        self.slips = self._reader.slips
        self._in_units = {frozenset[tuple[str, Change]](): (key, self._reader)}

    def mark(self, lines: Sequence[str]) -> Marking:
        """Raises `InputError` only for more lines than the limit."""
        entries = read_entries(lines, self.key)
        words = self._reader.letters.words_of(entries)
        stated = stated_units(self.key, words, self._reader.letters.declared(words))
        script = self._script(stated, entries, words)
        if not (stated or script.reading.is_right):
            for units in likely_units(self.key, words, entries):
                other = self._script(units, entries, words)
                if other.reading.score > script.reading.score and len(other.true) > len(
                    script.true
                ):
                    script = other
        return _Pass(script).marking()

    def _script(
        self, units: Mapping[str, Change], entries: Sequence[Entry], words: Mapping[str, str]
    ) -> Script:
        if (choice := frozenset(units.items())) not in self._in_units:
            key = self.key.in_units(units)
            self._in_units[choice] = key, Reader(key)
        return Script(*self._in_units[choice], entries, words)


class _Pass:
    """Goes down the lines once, keeping what each adds for those below it."""

    def __init__(self, script: Script) -> None:
        self._script = script
        self._missing = script.coverage.missing
        self._earlier: list[Written] = []
        self._open_facts = set(range(len(script.key.facts)))
        self._unanswered = list(range(len(script.key.targets)))
        self._method = ""
        self._questions = second_readings(script)

    def marking(self) -> Marking:
        script, marks = self._script, []
        for index, entry in enumerate(script.entries):
            found = self._judge(index, entry)
            if found.verdict is Verdict.WRONG and entry.is_respelled:
                found = found._replace(message=f"I read this as {entry.equation}. {found.message}")
            marks.append(mark := LineMark(entry.number, entry.text, *found))
            counts = mark.verdict not in (Verdict.GUESS, Verdict.UNCLEAR)
            if counts and entry.equation and entry.form and entry.form.names:
                is_carried = mark.verdict is Verdict.FOLLOWS
                line = Written(entry.number, entry.equation, entry.form, mark.ok, is_carried)
                self._earlier.append(line)
        true = [script.reading.lines[index].equation for index in script.true]
        unanswered = tuple(self._unanswered)
        return Marking(
            marks, script.key, script.voice, self._missing, unanswered, true, self._method
        )

    def _judge(self, index: int, entry: Entry) -> Diagnosis:
        script = self._script
        if entry.fault:
            return Diagnosis(Verdict.UNREADABLE, entry.fault)
        if entry.namings:
            return Diagnosis(Verdict.NAMING, script.naming_reply(entry.namings))
        if entry.note:
            return Diagnosis(Verdict.NOTE, entry.note)
        if helper := script.reading.helpers.get(index):
            return Diagnosis(Verdict.NOTE, f"This says what your own letter {helper} stands for.")
        if index in script.coverage.grounds and index not in script.coverage.repeating:
            return self._fact(index, entry)
        if index not in script.reading.lines:
            return _GUESSED if self._missing else self._answer(entry)
        if question := self._questions.get(index):
            return question
        line = Written(entry.number, *script.reading.lines[index])
        if entry.values and entry.values[0].name not in script.reading.helpers.values():
            return self._value(index, entry, line)
        return self._equation(index, line)

    def _fact(self, index: int, entry: Entry) -> Diagnosis:
        script = self._script
        facts = script.coverage.grounds[index].facts
        self._open_facts -= set(facts)
        if entry.values:
            self._answer(entry)
        advice = "That is what the story says."
        if len(facts) > 1:
            advice = f"Right: that puts {len(facts)} facts together."
            line = Written(entry.number, *script.reading.lines[index])
            self._method = self._method or method_shown(line, self._earlier)
        met = {*script.declared, *(name for each in self._earlier for name in each.form.names)}
        new = [name for name in script.forms[index].names if script.voice.letters[name] not in met]
        if gloss := script.voice.glossed(n for n in new if script.key.quantities[n].meaning):
            advice += f" I take it that {gloss}."
        return Diagnosis(Verdict.FACT, advice, facts=facts)

    def _answer(self, entry: Entry) -> Diagnosis:
        judgement = self._script.answers.judge(entry.values, entry.text, self._unanswered)
        self._unanswered = [place for place in self._unanswered if place not in judgement.answered]
        return Diagnosis(judgement.verdict, judgement.message, judgement.mistake)

    def _value(self, index: int, entry: Entry, line: Written) -> Diagnosis:
        """Until the equations settle an unknown, a guess at it learns nothing, right or wrong."""
        script, form = self._script, self._script.forms[index]
        is_due = not self._missing or set(form.names) <= script.coverage.settled
        judged = self._answer(entry) if is_due else _GUESSED
        is_false = set(form.names) <= script.key.solution.keys() and index not in script.true
        if judged.verdict not in (Verdict.WRONG, Verdict.GUESS) or not is_false:
            return judged
        if self._open_facts and not is_settled(line, self._earlier) and not self._missing:
            # Writing the equations afterwards does not turn a guess into a mistake.
            judged = _GUESSED
        meant = unrounded(line, entry.values[0], self._earlier)
        if named := script.diagnoser.named(meant, form, self._earlier, self._open_facts):
            alone = script.answers.judge(entry.values, entry.text, [])
            if named.verdict is Verdict.FOLLOWS and alone.mistake:
                return Diagnosis(named.verdict, f"{alone.message} {named.message}", alone.mistake)
            return named
        if any(script.key.forms[fact].names == form.names for fact in self._missing):
            return script.diagnoser.explain(line, form, self._earlier, self._open_facts)
        if judged.mistake:
            return judged
        return judged._replace(message=failed_check(line, self._earlier) or judged.message)

    def _equation(self, index: int, line: Written) -> Diagnosis:
        script, form = self._script, self._script.forms[index]
        if not form.names:
            return without_unknowns(line)
        if strays := [name for name in line.form.names if name not in script.reading.names]:
            return self._stray(strays)
        if not self._open_facts and len(script.key.facts) > 1:
            self._method = self._method or method_shown(line, self._earlier)
        if index not in script.true:
            return script.diagnoser.explain(line, form, self._earlier, self._open_facts)
        if self._missing:
            return repetition(line, self._earlier) if form in script.coverage.span else _GUESSED
        if (place := script.answers.stated_by(line.equation, form)) in self._unanswered:
            self._unanswered.remove(place)
            return Diagnosis(Verdict.ANSWER)
        is_sum = isinstance(line.equation.left, Name) and not names(line.equation.right)
        is_own = script.entries[index].equation == line.equation
        is_last = all(each.number != line.number for each in script.entries[index + 1 :])
        is_undone = is_sum and is_own and is_last
        return Diagnosis(Verdict.STEP, "Now work the number out." if is_undone else "")

    def _stray(self, strays: list[str]) -> Diagnosis:
        needed = counted(len(self._script.key.solution), "unknown")
        verb = "are" if len(strays) > 1 else "is"
        advice = (
            f"What {verb} {listed(strays)}? The story needs {needed}, and you have "
            f"{listed(list(self._script.reading.names))} already. If it is no typo, use the new "
            "letter in one more line."
        )
        return Diagnosis(Verdict.UNCLEAR, advice)

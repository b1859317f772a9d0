"""Marking all of a learner's lines. The marks depend on nothing but the key and the lines."""

from collections.abc import Sequence

from core.algebra.expression import Name, names
from core.algebra.forms import form_of
from core.algebra.linear import term
from core.algebra.system import Equation
from core.support.text import counted, listed
from core.tutor.key import Key
from core.tutor.marking.answers import IMPOSSIBLE, AnswerMarker
from core.tutor.marking.coverage import Coverage
from core.tutor.marking.diagnosis import Diagnoser, Diagnosis
from core.tutor.marking.entries import Entry, read_entries
from core.tutor.marking.grounds import Grounds, repeats_a_name
from core.tutor.marking.marks import MISSING_FACT, LineMark, Marking, Verdict
from core.tutor.marking.reading import Reader
from core.tutor.mistakes.slips import Slips
from core.tutor.mistakes.solving import Written
from core.tutor.voice import Voice

GUESS, CIRCULAR = "guess", "circular substitution"
_GUESSED = Diagnosis(
    Verdict.GUESS,
    "The story does not say this itself. First write what each sentence says as an equation; "
    "the answer then comes out of those.",
    GUESS,
)
_CIRCULAR = Diagnosis(
    Verdict.WRONG,
    "This is true whatever the letters are, so it tells you nothing. That happens when a line is "
    "put back into the equation it came from: put it into another one.",
    CIRCULAR,
)


class Marker:
    """Marks any number of tries at one problem."""

    def __init__(self, key: Key) -> None:
        self.key = key
        self.grounds = Grounds(key)
        self.slips = Slips(key)
        self.reader = Reader(key, self.grounds, self.slips)

    def mark(self, lines: Sequence[str]) -> Marking:
        return _Sheet(self, read_entries(lines)).marking()


class _Sheet:
    """One pass down the lines."""

    def __init__(self, marker: Marker, entries: list[Entry]) -> None:
        self._key = key = marker.key
        self._entries = entries
        words = {name: said for entry in entries for name, said in entry.namings.items()}
        self._declared = marker.reader.declared(words)
        self._reading = reading = marker.reader.read(entries, self._declared)
        self._forms = {i: line.form.renamed(reading.names) for i, line in reading.lines.items()}
        self._true = {
            i: form for i, form in self._forms.items() if form.names and key.is_true(form)
        }
        grounds = {
            i: marker.grounds.of(reading.lines[i].equation, f) for i, f in self._true.items()
        }
        self._coverage = Coverage(key, self._true, {i: g for i, g in grounds.items() if g})
        self._voice = Voice(key, reading.names, words)
        self._diagnoser = Diagnoser(key, marker.slips, self._voice)
        in_use = {name for e in entries if e.form and not e.values for name in e.form.names}
        self._answers = AnswerMarker(
            key, self._voice, marker.reader.glossary, words, in_use | {*words}
        )
        self._earlier: list[Written] = []
        self._open_facts = set(range(len(key.facts)))
        self._unanswered = list(range(len(key.targets)))
        self._method = ""

    def marking(self) -> Marking:
        marks = []
        for index, entry in enumerate(self._entries):
            verdict, message, mistake, facts = self._judge(index, entry)
            marks.append(LineMark(entry.number, entry.text, verdict, message, mistake, facts))
            if (
                entry.equation
                and entry.form
                and entry.form.names
                and verdict not in (Verdict.GUESS, Verdict.UNCLEAR)
            ):
                carried = verdict is Verdict.FOLLOWS
                line = Written(entry.number, entry.equation, entry.form, marks[-1].ok, carried)
                self._earlier.append(line)
        return Marking(
            marks, self._voice, self._coverage.missing, tuple(self._unanswered), self._method
        )

    def _judge(self, index: int, entry: Entry) -> Diagnosis:
        if entry.fault:
            return Diagnosis(Verdict.UNREADABLE, entry.fault)
        if entry.namings:
            return self._naming(entry)
        if index in self._reading.helpers:
            helper = self._reading.helpers[index]
            return Diagnosis(
                Verdict.NOTE, f"{helper} is a letter of your own, and this says what it is."
            )
        if index in self._coverage.grounds and index not in self._coverage.repeating:
            return self._fact(index, entry)
        if entry.values:
            return self._value(index, entry)
        return self._equation(index, entry)

    def _naming(self, entry: Entry) -> Diagnosis:
        known = [self._declared[own] for own in entry.namings if own in self._declared]
        advice = f"So {self._voice.glossed(known)}." if known and self._voice.glossed(known) else ""
        return Diagnosis(Verdict.NAMING, advice)

    def _fact(self, index: int, entry: Entry) -> Diagnosis:
        facts = self._coverage.grounds[index].facts
        self._open_facts -= set(facts)
        if entry.values:
            self._unanswered_after(entry)
        advice = (
            "That is what the story says."
            if len(facts) == 1
            else f"Right: that puts {len(facts)} facts together."
        )
        unnamed = [
            n for n in self._forms[index].names if self._voice.letters[n] not in self._answers.words
        ]
        fresh = [
            n
            for n in unnamed
            if not any(self._voice.letters[n] in e.form.names for e in self._earlier)
        ]
        if gloss := self._voice.glossed(fresh):
            advice += f" I take it that {gloss}."
        return Diagnosis(Verdict.FACT, advice, facts=facts)

    def _unanswered_after(self, entry: Entry) -> Diagnosis:
        judgement = self._answers.judge(entry.values, entry.text, self._unanswered)
        self._unanswered = [place for place in self._unanswered if place not in judgement.answered]
        return Diagnosis(*judgement[:3])

    def _value(self, index: int, entry: Entry) -> Diagnosis:
        form = self._forms.get(index)
        is_known = form is not None and set(form.names) <= self._key.solution.keys()
        is_due = not self._coverage.missing or (form and set(form.names) <= self._coverage.settled)
        judged = self._unanswered_after(entry) if is_due else None
        if judged and judged.verdict is not Verdict.WRONG:
            return judged
        if form and is_known and index not in self._true:
            line = self._written(index, entry)
            if named := self._diagnoser.named(line, form, self._earlier, self._open_facts):
                judged = judged or Diagnosis(*self._answers.judge(entry.values, entry.text, [])[:3])
                if named.verdict is Verdict.FOLLOWS and judged.mistake == IMPOSSIBLE:
                    return named._replace(
                        message=f"{judged.message} {named.message}", mistake=IMPOSSIBLE
                    )
                return named
            if any(self._key.forms[fact].names == form.names for fact in self._coverage.missing):
                return self._diagnoser.explain(line, form, self._earlier, self._open_facts)
        return judged or _GUESSED

    def _equation(self, index: int, entry: Entry) -> Diagnosis:
        form, line = self._forms[index], self._written(index, entry)
        if not form.names:
            if form.terms:
                return Diagnosis(
                    Verdict.WRONG, "The two sides can never be equal. Check each of them."
                )
            return (
                _CIRCULAR if line.equation.names else Diagnosis(Verdict.NOTE, "Both sides agree.")
            )
        if strays := [name for name in line.form.names if name not in self._reading.names]:
            return self._stray(strays)
        if not self._open_facts and not self._method and len(self._key.facts) > 1:
            self._note_method(line)
        if index not in self._true:
            open_facts = self._open_facts & {*self._coverage.missing} or self._open_facts
            return self._diagnoser.explain(line, form, self._earlier, open_facts)
        if not self._coverage.missing:
            return self._step(line)
        return self._repeat(line) if form in self._coverage.span else _GUESSED

    def _written(self, index: int, entry: Entry) -> Written:
        return Written(entry.number, *self._reading.lines[index])

    def _stray(self, strays: list[str]) -> Diagnosis:
        own = listed(list(self._reading.names))
        return Diagnosis(
            Verdict.UNCLEAR,
            f"What is {listed(strays)}? The story needs {counted(len(self._key.solution), 'unknown')}, "
            f"and you have {own} already. Mend a typo, or use the new letter in one more line.",
        )

    def _note_method(self, line: Written) -> None:
        """The first line that is rid of an unknown shows how that was done."""
        if repeats_a_name(line.equation) and not any(
            e.form.key == line.form.key for e in self._earlier
        ):
            self._method = "substitution"
        elif len(self._earlier) > 1 and not any(
            e.form.terms.keys() == line.form.terms.keys() for e in self._earlier
        ):
            self._method = "elimination"

    def _step(self, line: Written) -> Diagnosis:
        """A step may itself be the answer, as `a + b = 20` is when the total is asked for."""
        left, right = line.equation.left, line.equation.right
        for place in self._unanswered if not names(right) and not isinstance(left, Name) else ():
            target = self._key.targets[place]
            asked = target.expression and form_of(Equation(target.expression, term(target.value)))
            if (
                asked
                and not target.name
                and asked.terms == line.form.renamed(self._reading.names).terms
            ):
                self._unanswered.remove(place)
                return Diagnosis(Verdict.ANSWER, "")
        return Diagnosis(Verdict.STEP, "")

    def _repeat(self, line: Written) -> Diagnosis:
        same = [each.number for each in self._earlier if each.form.key == line.form.key]
        source = f"is line {same[0]} in another form" if same else "follows from your other lines"
        advice = (
            f"True, but it {source}, so it adds nothing new. A fact of the story is still unused."
        )
        return Diagnosis(Verdict.REPEAT, advice, MISSING_FACT)

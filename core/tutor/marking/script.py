"""What is known of a learner's lines as a whole, before any one of them is marked."""

from collections.abc import Mapping, Sequence

from core.tutor.key import Key
from core.tutor.marking.answers import AnswerMarker
from core.tutor.marking.coverage import Coverage
from core.tutor.marking.diagnosis import Diagnoser
from core.tutor.marking.entries import Entry
from core.tutor.marking.reading import Reader
from core.tutor.voice import Voice

_NOTED = "Noted. Your equations will show where it fits in."


class Script:
    """`words` are what the learner said each letter means. Entries are known by their index."""

    def __init__(
        self, key: Key, reader: Reader, entries: Sequence[Entry], words: Mapping[str, str]
    ) -> None:
        self.key, self.entries, self.words = key, entries, words
        self.declared = reader.letters.declared(words)
        self.reading = reader.read(entries, self.declared)
        names, lines = self.reading.names, self.reading.lines
        # Each equation in the key's letters, and those of them that the solution satisfies.
        self.forms = {index: line.form.renamed(names) for index, line in lines.items()}
        self.true = {i: form for i, form in self.forms.items() if form.names and key.is_true(form)}
        grounds = {i: reader.grounds.of(lines[i].equation, form) for i, form in self.true.items()}
        self.coverage = Coverage(key, self.true, {i: each for i, each in grounds.items() if each})
        self.voice = Voice(key, names, words)
        self.diagnoser = Diagnoser(key, reader.slips, self.voice)
        in_use = {name for e in entries if e.form and not e.values for name in e.form.names}
        self._glossary = reader.letters.glossary
        self.answers = AnswerMarker(key, self.voice, self._glossary, words, {*in_use, *words})

    def naming_reply(self, namings: Mapping[str, str]) -> str:
        """What the letters of a naming are taken for, or that one of them is taken."""
        for letter, said in namings.items():
            if said != self.words[letter] and (new := self._glossary.described(said)):
                old = self.declared.get(letter, new)
                if old != new:
                    taken = f"{letter} already stands for {self.voice[old]}."
                    return f"{taken} Give {self.voice[new]} another letter, or change that line."
        gloss = self.voice.glossed(filter(None, map(self.declared.get, namings)))
        return f"So {gloss}." if gloss else _NOTED

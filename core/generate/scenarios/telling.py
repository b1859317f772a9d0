"""Telling a story: its sentences, its equations, and which sentence states which."""

import re
from bisect import bisect_right
from fractions import Fraction
from functools import cached_property
from random import Random
from typing import Any

from core.algebra.numerals import numeral
from core.generate.scenarios.amounts import in_words
from core.generate.scenarios.formula import formula, spell_out
from core.generate.scenarios.pronouns import speaks_of_character, with_name
from core.generate.scenarios.story import Fact, Story, Unknown
from core.generate.scenarios.templates import choose, fill, plural, sentence, verbs, with_article
from core.generate.verifier import Leeway, stated_values
from core.problems.problem import Problem, Quantity
from core.problems.sentences import split_sentences

# Such a word means the whole lineup only if nothing has come between.
POINTS_BACK = re.compile(r"\b(?:they|their|them|these|together)\b")

_LONGEST_JOINED = 70
_MOST_NAMED_IN_A_QUESTION = 3
# A clause that already has parts would be hard to follow with another joined to it.
_HAS_PARTS = re.compile(r", | and |\bif |\. ")


class Telling:
    """One story in words. `facts` are in the order in which they are told."""

    def __init__(self, story: Story) -> None:
        self.story, scenario = story, story.scenario
        self.facts = sorted(story.facts, key=lambda fact: fact.place)
        size = len(story.unknowns)
        self._alone = story.facts[0].relation if size == 1 and story.facts else None
        self._slots: dict[str, Any] = {
            **story.cast,
            **verbs(past=scenario.past),
            "count": in_words(size),
            "all": "both" if size == 2 else f"all {in_words(size)}",
        }
        degrees = {"more": scenario.more, "less": scenario.less, "much": scenario.much}
        self._slots |= {key: fill(words, self._slots) for key, words in degrees.items()}
        self._named: dict[int, dict[str, Any]] = {}

    @cached_property
    def _words(self) -> list[dict[str, Any]]:
        return [self._words_at(index) for index in range(len(self.story.unknowns))]

    def _words_at(self, index: int) -> dict[str, Any]:
        if index not in self._named:
            self._named[index] = self._words_for(self.story.unknowns[index])
        return self._named[index]

    def problem(self, name: str) -> Problem:
        text, starts = self._text()
        openings = [each.start for each in split_sentences(text)]
        quantities = tuple(map(self._quantity, self._words))
        return Problem(
            problem=text,
            id=name,
            equations=tuple(map(self._equation, self.facts)),
            answers=tuple(float(unknown.value) for unknown in self.story.unknowns),
            unknowns=len(quantities),
            topic=self.story.scenario.topic,
            quantities=quantities,
            sources=tuple(bisect_right(openings, start) - 1 for start in starts),
            asked=tuple(quantity.name for quantity in quantities),
        )

    def leeway(self) -> Leeway:
        known: set[Fraction] = set()
        for relation in (fact.relation for fact in self.facts):
            known |= {number.value for number in formula(relation.equation).equation.numbers}
            for name in relation.known:
                known |= {u.numbers[name].value for u in self.story.unknowns if name in u.numbers}
        scenery = " ".join([self.story.aside, *self._scene(self.story.scenario.opening, "scene")])
        return Leeway(known, {Fraction(len(self._words)), *stated_values(scenery)})

    def _words_for(self, unknown: Unknown) -> dict[str, Any]:
        item, scenario = unknown.item, self.story.scenario
        word = fill(item.word, self._slots)
        words = {**unknown.numbers, "word": word, "one": with_article(word)}
        words["many"] = item.many or plural(word)
        words["name"] = fill(item.name or scenario.name, self._slots | words)
        short = item.short or item.name or scenario.short or scenario.name
        words["short"] = fill(short, self._slots | words)
        special = self._alone.amount if self._alone else ""
        words["amount"] = fill(special or item.amount or scenario.amount, self._slots | words)
        # A count is named in the plural, where that is how the text has it.
        head = words["many"] if scenario.name == "{many}" else word
        words["symbol"] = symbol_for(special.split()[-1] if special else item.symbol or str(head))
        return words

    def _quantity(self, words: dict[str, Any]) -> Quantity:
        scenario = self.story.scenario
        return Quantity(
            name=words["symbol"],
            meaning=words["amount"].removeprefix("the "),
            unit=scenario.value_unit,
            whole=scenario.values.is_whole and not scenario.value_unit,
        )

    def introduction(self) -> list[str]:
        """The sentences that come before the facts."""
        scenario = self.story.scenario
        setups = [
            line
            for fact in sorted(self.facts, key=lambda fact: fact.relation.term)
            for line in self._scene(fact.relation.setup, fact.relation.term, fact)
        ]
        lines = [] if self._alone else self._scene(scenario.opening, "scene")
        return lines + (setups or ([] if self._alone else self._scene(scenario.lineup, "lineup")))

    def _text(self) -> tuple[str, list[int]]:
        """The whole text, and where in it each fact begins."""
        lines = self.introduction()
        text = "".join(f"{line} " for line in lines)
        in_view = bool(lines) and self.story.cast["who"] in lines[-1].rpartition(". ")[2]
        aside = f"{self.say(with_name(self.story.aside))} " if self.story.aside else ""
        if text and not (self.facts and POINTS_BACK.search(self.facts[0].wording)):
            text, aside, in_view = text + aside, "", in_view and not aside
        starts: list[int] = []
        last: tuple[Fact, str] | None = None
        for fact in self.facts:
            clause = self.say(fact.wording if in_view else with_name(fact.wording), fact)
            in_view = speaks_of_character(fact.wording)
            joined = last and _go_together(last[0], fact) and _can_join(last[1], clause)
            starts.append(len(text))
            text = f"{text[:-2]}, and {clause}. " if joined else f"{text}{sentence(clause)} "
            last = None if joined else (fact, clause)
        return text + aside + self._question(in_view=in_view and not aside), starts

    def _question(self, *, in_view: bool) -> str:
        scenario, is_long = self.story.scenario, len(self._words) > _MOST_NAMED_IN_A_QUESTION
        wordings = (scenario.question_of_many if is_long else ()) or scenario.question
        wordings = self._alone.question if self._alone else wordings
        wordings = wordings if in_view else tuple(map(with_name, wordings))
        return self._scene(wordings, "question", self.facts[0] if self._alone else None)[0]

    def _scene(self, wordings: tuple[str, ...], part: str, fact: Fact | None = None) -> list[str]:
        """A sentence that states no equation, worded the same way at every size; or none."""
        if not wordings:
            return []
        return [sentence(self.say(choose(wordings, Random(f"{self.story.seed} {part}")), fact))]

    def say(self, wording: str, fact: Fact | None = None) -> str:
        """The wording, filled from the story and from one of its facts."""
        slots = self._slots
        if fact is not None:
            members = (self._words_at(index) for index in fact.members or (0,))
            extra = self.story.extras[self.story.facts.index(fact)]
            slots = slots | dict(zip("abc", members, strict=False)) | fact.numbers
            slots["someone"] = extra
        if "<" not in wording:
            return fill(wording, slots)
        pairs = zip(self._words, self.story.unknowns, strict=True)
        return fill(wording, slots, [words for words, each in pairs if not each.item.apart])

    def _equation(self, fact: Fact) -> str:
        symbols = [words["symbol"] for words in self._words]
        parts = {name: amount.literal for name, amount in fact.numbers.items()}
        parts |= zip("abc", (symbols[index] for index in fact.members), strict=False)
        if fact.is_total:
            unknowns = self.story.unknowns
            terms = (
                parts | {name: each.literal for name, each in unknown.numbers.items()} | {"x": x}
                for unknown, x in zip(unknowns, symbols, strict=True)
            )
            parts["terms"] = " + ".join(spell_out(fact.relation.term, term) for term in terms)
            parts["sum"] = numeral(sum((unknown.value for unknown in unknowns), Fraction()))
            parts["count"] = str(len(unknowns))
        return spell_out(fact.relation.equation, parts)


def _go_together(first: Fact, second: Fact) -> bool:
    """Two comparisons that have an unknown in common, each with an unknown for its subject."""
    subjects = {fact.wording.partition(" ")[0] for fact in (first, second)}
    alike = subjects in ({"{a}"}, {"{a.amount}"}) and not first.relation.always
    return second.joins and alike and not set(first.members).isdisjoint(second.members)


def _can_join(first: str, second: str) -> bool:
    short = all(len(each) <= _LONGEST_JOINED for each in (first, second))
    repeats = first.split()[:2] == second.split()[:2]
    return short and not repeats and not _HAS_PARTS.search(f"{first} {second}")


def symbol_for(words: str) -> str:
    """A name that the equation reader takes whole."""
    symbol = re.sub(r"\W+", "_", words.lower()).strip("_")
    return symbol if symbol[:1].isalpha() else f"n_{symbol}"

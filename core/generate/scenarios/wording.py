"""Choosing the words for new facts, so that a story does not repeat itself."""

from collections import Counter
from dataclasses import replace
from random import Random

from core.generate.kinds import RelationKind
from core.generate.scenarios.story import Fact, Story
from core.generate.scenarios.telling import POINTS_BACK, Telling
from core.generate.scenarios.templates import choose

_MOST_USES = 3
_WORDINGS_TRIED = 12
_CHANCE_OF_JOINING = 0.6


def worded(story: Story, chance: Random) -> tuple[Story, bool]:
    """The story with words for the facts that have none, and whether those words are fresh."""
    facts = list(story.facts)
    if all(fact.wording for fact in facts):
        return story, True
    telling = Telling(story)
    uses = Counter(mark for fact in facts for mark in (fact.wording, fact.opening) if mark)
    all_fresh = True
    for index, fact in enumerate(story.facts):
        if fact.wording:
            continue
        for _ in range(_WORDINGS_TRIED):
            wording = choose(fact.relation.says, chance)
            opening = opening_of(telling.say(wording, fact))
            # Telling the introduction is slow, and it matters only to an opening that recurs.
            before = map(opening_of, telling.introduction() if uses[opening] else ())
            if (
                is_fresh := max(uses[wording], uses[opening] + [*before].count(opening))
                < _MOST_USES
            ):
                break
        all_fresh &= is_fresh
        uses.update((wording, opening))
        facts[index] = _placed(replace(fact, wording=wording, opening=opening), chance)
    return replace(story, facts=tuple(facts)), all_fresh


def opening_of(clause: str) -> str:
    return " ".join(clause.lower().split()[:2])


def _placed(fact: Fact, chance: Random) -> Fact:
    place = chance.random()
    if fact.is_total or fact.relation.always:
        # A total reads best before the comparisons, or else after them all.
        early = fact.relation.always or POINTS_BACK.search(fact.wording) or chance.random() < 0.7
        place += (-2 if fact.relation.kind is RelationKind.TOTAL else -1) if early else 1
    return replace(fact, place=place, joins=chance.random() < _CHANCE_OF_JOINING)

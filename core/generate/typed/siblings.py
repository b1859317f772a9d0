"""A new unknown in the pattern of an old one: "the puppy's weight" beside "the cat's weight"."""

import re
from functools import cache
from random import Random

from core.formulate.checks.knowledge import whole_words
from core.generate.scenarios.catalogue import shared
from core.generate.scenarios.scenario import Table
from core.generate.scenarios.templates import Slots, fill, plural, with_article
from core.generate.typed.references import Companion, Reference

# "Dimes in the jar" must not put the pennies there too, among the coins that were counted.
_PLACE = re.compile(r" (?:in|on|at|for|from|to) (?:the|an?|his|her|their|each) .*")
# People differ little in height, weight or pace.
_ALIKE = 1.25
_NAME = r"[A-Z][a-z]+"
_PERSON = re.compile(
    rf"(?<!the )\b{_NAME}(?=['’]s )|(?<=[a-z]s ){_NAME}(?= [a-z]+)|(?<= by ){_NAME}$"
)
# Nothing is left of these for someone who comes later.
_SHARED_OUT = whole_words(r"shares?|votes?|parts?|portions?|alone|\w+day")
# A noun that goes on ("apple pies", "chicken feed") is not the member.
_ENDS_ITS_PHRASE = r"(?=$|['’]s| (?:\w+ed|sold|bought|made|in|on|at|per|now)\b)"
_BEFORE = r"(?:^the |(?<=of )(?:(?P<article>an?|one) |the )?)"


class Kin(Table):
    """A family of things. assets/scenarios/shared/kin.toml explains the fields."""

    called: str = ""
    is_adjective: bool = False
    members: str
    joiners: str
    intro: dict[str, str]

    def member_in(self, phrase: str) -> re.Match[str] | None:
        forms = "|".join(map("|".join, _forms(f"{self.members}, {self.joiners}")))
        ending = r"(?= \w)" if self.is_adjective else _ENDS_ITS_PHRASE
        return re.search(rf"{_BEFORE}(?P<member>{forms}){ending}", phrase)


@cache
def _kin() -> list[Kin]:
    return [Kin(**table) for table in shared("kin").values()]


def sibling(
    old: Reference, others: list[Reference], text: str, slots: Slots, chance: Random
) -> Companion | None:
    """`others` are all the old unknowns, and `slots` has the story's verbs and a new `person`."""
    phrase = _PLACE.sub("", old.phrase)
    suited = [kin for kin in _kin() if old.family.name in kin.intro and kin.member_in(phrase)]
    if not suited:
        return _friend(old, slots)
    kin = max(suited, key=lambda kin: sum(bool(kin.member_in(each.phrase)) for each in others))
    # Books on two shelves are told apart by their shelves, so rulers are no sibling of theirs.
    members = {found["member"] for each in others if (found := kin.member_in(each.phrase))}
    if old.family.name == "count" and len(members) < 2:
        return None
    unused = [pair for pair in _forms(kin.joiners) if not whole_words("|".join(pair)).search(text)]
    found = kin.member_in(phrase)
    if not (unused and found):
        return None
    one, many = chance.choice(unused)
    is_plural = any(found["member"] == form for _, form in _forms(f"{kin.members}, {kin.joiners}"))
    new = many if is_plural else one
    words = {"a": with_article(one), "many": many, "new": new}
    start = found.start("article" if found["article"] else "member")
    return Companion(
        symbol=new,
        intro=fill(kin.intro[old.family.name], {**slots, **words}),
        amount=f"{phrase[:start]}{words['a'] if found['article'] else new}{phrase[found.end() :]}",
        called="|".join(filter(None, (kin.called, "item|kind|type|one"))),
    )


def _friend(old: Reference, slots: Slots) -> Companion | None:
    found = _PERSON.search(old.phrase)
    if not found or _SHARED_OUT.search(old.phrase):
        return None
    intro = "{old} {has} a friend called {person}."
    if old.family.name != "age":
        intro = "Later, {old}'s friend {person} {joins} in."
    return Companion(
        symbol=slots["person"],
        intro=fill(intro, {**slots, "old": found[0]}),
        amount=old.phrase.replace(found[0], slots["person"]),
        called="person|one",
        within=None if old.family.name in ("age", "count", "money") else _ALIKE,
    )


@cache
def _forms(nouns: str) -> list[tuple[str, str]]:
    """The singular and the plural of each."""
    parts = (noun.partition("/") for noun in nouns.split(", "))
    return [(one, many or plural(one)) for one, _, many in parts]

"""A story before it is told: its unknowns with their values, and the facts that fix them."""

from dataclasses import dataclass
from fractions import Fraction
from random import Random

from core.generate.scenarios.amounts import Amount, Range
from core.generate.scenarios.catalogue import Entry, shared
from core.generate.scenarios.formula import formula
from core.generate.scenarios.scenario import Item, Relation, Scenario
from core.generate.scenarios.templates import choose

_PRONOUNS = {
    "she": {"he": "she", "his": "her", "him": "her"},
    "he": {"he": "he", "his": "his", "him": "him"},
}


@dataclass(frozen=True)
class Unknown:
    item: Item
    value: Fraction
    # What the story says of each one of it, such as its price.
    numbers: dict[str, Amount]


@dataclass(frozen=True)
class Fact:
    relation: Relation
    # The unknowns that are its `a`, `b` and `c`; none for a total, which takes in them all.
    members: tuple[int, ...]
    numbers: dict[str, Amount]
    wording: str = ""
    # Its first words, once filled in.
    opening: str = ""
    # Facts are told in the order of their places.
    place: float = 0
    # How many unknowns the story had before this fact came.
    since: int = 0
    # Whether it may share a sentence with the fact before.
    joins: bool = False

    @property
    def is_total(self) -> bool:
        return not formula(self.relation.equation).roles


@dataclass(frozen=True)
class Story:
    entry: Entry
    # It makes the choices of wording that belong to no fact.
    seed: str
    # The main character and the scenario's `words`.
    cast: dict[str, str]
    # Everything that may become an unknown, in the order in which it will.
    items: tuple[Item, ...]
    # Names for walk-on characters, one for each fact.
    extras: tuple[str, ...]
    unknowns: tuple[Unknown, ...] = ()
    facts: tuple[Fact, ...] = ()
    aside: str = ""
    is_flawed: bool = False

    @property
    def scenario(self) -> Scenario:
        return self.entry.scenario

    def range_of(self, item: Item) -> Range:
        return item.values or self.scenario.values


def begin(entry: Entry, seed: str) -> Story:
    """A story with its cast, and no unknowns yet."""
    chance = Random(seed)
    scenario = entry.scenario
    people = [(name, key) for key, names in shared("people").items() for name in names]
    (who, pronoun), *others = chance.sample(people, 28)
    names = [name for name, _ in others]
    items = scenario.items or tuple(Item.model_construct(word=name) for name in names[:12])
    loose = items[scenario.keep :]
    words = {key: choose(options, chance) for key, options in scenario.words.items()}
    return Story(
        entry,
        seed,
        cast={"who": who, **_PRONOUNS[pronoun], **words},
        items=(*items[: scenario.keep], *chance.sample(loose, len(loose))),
        extras=tuple(names[12:]),
    )

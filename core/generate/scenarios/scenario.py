"""What a scenario file holds. docs/scenarios.md describes each field."""

from typing import Annotated, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, PlainValidator, model_validator

from core.generate.kinds import MAX_UNKNOWNS, RelationKind
from core.generate.scenarios.amounts import Range

Numbers = Annotated[Range, PlainValidator(Range.read)]
Wordings = Annotated[
    tuple[str, ...], BeforeValidator(lambda given: [given] if isinstance(given, str) else given)
]
SomeWordings = Annotated[Wordings, Field(min_length=1)]


class Table(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Relation(Table):
    """A fact's equation and its wordings.

    In the equation, `a`, `b` and `c` are unknowns and `n` is computed from the chosen values. A
    total also has `terms`, the sum of its `term` over every unknown `x`, their plain `sum`, and
    their `count`.
    """

    kind: RelationKind = RelationKind.TOTAL
    equation: str = "terms = n"
    term: str = "x"
    # Those that are drawn; a range for `n` only limits it.
    numbers: dict[str, Numbers] = {}
    # The unit of `n`, if it is not that of the unknowns.
    unit: str | None = None
    says: Wordings = ()
    how: Wordings = ()
    # Sentences that come before the facts, in place of the scenario's lineup.
    setup: Wordings = ()
    # A story of one unknown has its own question, and may have its own words for the unknown.
    question: Wordings = ()
    amount: str = ""
    # Numbers that a reader knows without being told, such as what a dime is worth.
    known: tuple[str, ...] = ()
    # A number that must be smaller than each of the unknowns.
    small: str = ""
    weight: float = Field(1, gt=0)
    fewest: int = 2
    # Whether a story can rest on it with no total.
    opens: bool = False
    always: bool = False


class Item(Table):
    """Something that can be an unknown. What it leaves out, the scenario supplies."""

    word: str = Field(min_length=1)
    many: str = ""
    name: str = ""
    short: str = ""
    amount: str = ""
    symbol: str = ""
    values: Numbers | None = None
    numbers: dict[str, Numbers] = {}
    # Left out of lists and comparisons, like the current among boats.
    apart: bool = False

    @model_validator(mode="before")
    @classmethod
    def _spell_out(cls, given: object) -> object:
        """An item may be a bare word, and any key that is no field is one of its numbers."""
        if not isinstance(given, dict):
            return {"word": given}
        fields = {key: value for key, value in given.items() if key in cls.model_fields}
        return {"numbers": {key: given[key] for key in given if key not in fields}, **fields}


class Scenario(Table):
    topic: str = Field(min_length=1)
    # With none, the unknowns belong to people.
    items: tuple[Item, ...] = ()
    # How many of the first items always come first, in their order.
    keep: int = Field(0, ge=0)
    fewest: int = Field(1, ge=1)
    most: int = Field(MAX_UNKNOWNS, ge=2, le=MAX_UNKNOWNS)
    values: Numbers
    unit: str = ""
    each: dict[str, Numbers] = {}
    words: dict[str, SomeWordings] = {}
    name: str = "{word}"
    # How a list names it, if not by `name`.
    short: str = ""
    amount: str
    past: bool = False
    opening: Wordings = ()
    lineup: Wordings = ()
    compare: Wordings = ()
    more: str = "more"
    less: str = "fewer"
    much: str = "many"
    kinds: tuple[RelationKind, ...] = (
        RelationKind.TOTAL,
        RelationKind.DIFFERENCE,
        RelationKind.MULTIPLE,
        RelationKind.RATIO,
        RelationKind.PERCENT,
    )
    skip: tuple[str, ...] = ()
    says: dict[str, SomeWordings] = {}
    totals: tuple[Relation, ...] = ()
    alone: tuple[Relation, ...] = ()
    asides: Wordings = ()
    question: SomeWordings
    # In place of a question that names each unknown, once that would make a long list.
    question_of_many: Wordings = ()

    @model_validator(mode="after")
    def _has_enough(self) -> Self:
        if len(self.items) == 1:
            raise ValueError("give at least two items")
        if not self.sizes:
            raise ValueError("`fewest` is more than `most`, or than there are items")
        if len({item.word for item in self.items}) < len(self.items):
            raise ValueError("two items have the same word")
        if not all(total.says for total in self.totals):
            raise ValueError("each of the totals needs `says`")
        if not all(alone.says and alone.question for alone in self.alone):
            raise ValueError("`alone` needs `says` and `question`")
        return self

    @property
    def sizes(self) -> range:
        most = min(self.most, len(self.items) or self.most)
        return range(max(self.fewest, 1 if self.alone else 2), most + 1)

    @property
    def value_unit(self) -> str:
        return self.values.unit or self.unit

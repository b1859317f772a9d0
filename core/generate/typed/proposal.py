"""A model's idea for a new unknown, and the equations that the program makes of it."""

import json
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from random import Random
from typing import Annotated

from pydantic import BaseModel, Field, ValidationError

from core.algebra.arithmetic import evaluate
from core.algebra.expression import Name, Number, Product, Sum
from core.algebra.numerals import numeral
from core.algebra.system import Equation
from core.formulate.checks.meanings import completed
from core.formulate.checks.story import read_story
from core.generate.scenarios.telling import symbol_for
from core.generate.scenarios.templates import sentence
from core.generate.typed.companions import tense_of
from core.generate.typed.linking import link_between
from core.generate.typed.phrases import phrase_for
from core.generate.typed.source import Source
from core.problems.problem import Quantity

Tidy = Annotated[Decimal, Field(gt=0, lt=10**12, decimal_places=4)]


class RejectedError(Exception):
    """This try will not do. The text says why, to the user and to the model."""


class Proposal(BaseModel):
    name: str = Field(min_length=1, max_length=40)
    meaning: str = Field(pattern=r"^\w", max_length=200)
    value: Tidy
    like: str
    # The new unknown's coefficient in each total that takes it in, by the equation's number.
    totals: dict[int, Tidy] = {}


@dataclass(frozen=True)
class Plan:
    quantity: Quantity
    value: Fraction
    equations: list[str]
    # The new relation in plain words, and what else the text must now say.
    fact: str
    changes: list[str]


def read_proposal(reply: str) -> Proposal:
    """The first JSON object in the reply, whatever surrounds it."""
    try:
        record, _ = json.JSONDecoder(parse_float=Decimal).raw_decode(reply, reply.index("{"))
        return Proposal.model_validate(record)
    except ValidationError as error:
        field = error.errors()[0]["loc"][0]
        raise RejectedError(f'The new unknown has no usable "{field}".') from error
    except (ValueError, RecursionError, ArithmeticError) as error:
        raise RejectedError("The new unknown was not given as a JSON object.") from error


def plan_for(proposal: Proposal, source: Source, chance: Random) -> Plan:
    """Every constant is computed here, from the values."""
    text, value = source.problem.problem, Fraction(proposal.value)
    like = next((each for each in source.problem.quantities if each.name == proposal.like), None)
    if like is None:
        raise RejectedError(f"{proposal.like} is not one of the old unknowns.")
    old = source.values[like.name]
    if value == old:
        raise RejectedError(f"The new unknown has the same value as {like.name}.")
    like = completed(like, read_story(text))
    name = source.fresh_name(symbol_for(proposal.name))
    new = like.model_copy(update={"name": name, "meaning": proposal.meaning})
    link = link_between(value, old, like.unit, chance)
    other = phrase_for(like) if like.meaning else f"the quantity called {like.name}"
    equations, changes = _extended(proposal, source, name)
    return Plan(
        new,
        value,
        [*equations, link.equation(name, like.name)],
        sentence(link.clause(phrase_for(new), other, tense_of(text), chance)),
        changes,
    )


def numbered_equations(source: Source) -> list[str]:
    """One a line, as they were written unless a line held several."""
    written, read = source.problem.equations, source.system.equations
    return list(written if len(written) == len(read) else map(str, read))


def _extended(proposal: Proposal, source: Source, name: str) -> tuple[list[str], list[str]]:
    equations, changes = numbered_equations(source), []
    values = source.values | {name: Fraction(proposal.value)}
    for number, coefficient in proposal.totals.items():
        old = source.system.equations[number - 1] if 0 < number <= len(equations) else None
        if old is None or not isinstance(old.right, Number):
            raise RejectedError(f"Equation {number} is not a total that can be extended.")
        factor = Number(Fraction(coefficient))
        term = Name(name) if coefficient == 1 else Product((factor, Name(name)))
        left = Sum((*(old.left.terms if isinstance(old.left, Sum) else [old.left]), term))
        total = evaluate(left, values)
        equations[number - 1] = str(Equation(left, Number(total)))
        change = f"The total of {old.right} now takes it in too, and becomes {numeral(total)}."
        stated = f" State its price or rate in that total, which is {factor}."
        changes.append(change + stated * (coefficient != 1))
    return equations, changes

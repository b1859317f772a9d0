"""Growing a story by one unknown, and the other changes that are made to a whole story."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from core.generate.kinds import RelationKind
from core.generate.scenarios.amounts import Amount, Range
from core.generate.scenarios.catalogue import fewest, shared_relations
from core.generate.scenarios.fitting import fit, with_constant
from core.generate.scenarios.formula import formula
from core.generate.scenarios.scenario import Relation
from core.generate.scenarios.story import Fact, Story, Unknown
from core.generate.scenarios.templates import choose
from core.generate.scenarios.wording import worded

_RELATIONS_TRIED = 40
_NUMBERS_TRIED = 6
_STEPS_TRIED = 150
_INLINE_RANGE = re.compile(r"\{(\$?\d[^{}]*)\}")


class DeadEndError(Exception):
    """These choices lead to no tidy story; others may."""


def grow(story: Story, chance: Random) -> Story:
    """The story with one more unknown. The old values stay, and its totals take the new one in."""
    if len(story.unknowns) >= story.scenario.sizes.stop - 1 or story.is_flawed:
        raise DeadEndError
    if len(story.unknowns) == 1:
        # What fixed a lone unknown would give it away, so two new facts take its place.
        story = replace(story, facts=())
    repetitive = None
    for grown in _fitted_steps(story, chance):
        told, is_fresh = worded(grown, chance)
        if is_fresh:
            return told
        repetitive = told
    # A scenario with few wordings must still be able to grow.
    if repetitive is None:
        raise DeadEndError
    return repetitive


def _fitted_steps(story: Story, chance: Random) -> Iterator[Story]:
    """Ways to add the next unknown with tidy numbers, not yet in words."""
    for _ in range(_RELATIONS_TRIED):
        relations = _next_relations(story, chance)
        for _ in range(_NUMBERS_TRIED):
            facts = [
                Fact(relation, _members(relation, story, chance), {}, since=len(story.unknowns))
                for relation in relations
            ]
            if grown := fit(story, facts, chance):
                yield grown
                break


def renumber(story: Story, chance: Random) -> Story:
    """The same facts in the same words, with other numbers."""
    if story.is_flawed:
        raise DeadEndError
    steps = range(len(story.unknowns))
    arrivals = [[fact for fact in story.facts if fact.since == step] for step in steps]
    path = [replace(story, unknowns=(), facts=())]
    for _ in range(_STEPS_TRIED):
        tries = (fit(path[-1], arrivals[len(path) - 1], chance) for _ in range(_RELATIONS_TRIED))
        if further := next(filter(None, tries), None):
            path.append(further)
        else:
            # The value that blocks this step is among those that the step refers to.
            blockers = [index for fact in arrivals[len(path) - 1] for index in fact.members]
            del path[chance.randint(1, max(1, min(blockers, default=len(path) - 2) + 1)) :]
        if len(path) > len(arrivals):
            return path[-1]
    raise DeadEndError


def with_aside(story: Story, chance: Random) -> Story:
    """The story with a sentence whose number plays no part."""
    if not story.scenario.asides:
        raise DeadEndError
    wording = choose(story.scenario.asides, chance)
    holders: list[Fact | Unknown] = [*story.facts, *story.unknowns]
    taken = {amount.value for holder in holders for amount in holder.numbers.values()}

    def draw(found: re.Match[str]) -> str:
        amount = Range.read(found[1]).draw(chance)
        if amount.value in taken:
            raise DeadEndError
        return str(amount)

    return replace(story, aside=_INLINE_RANGE.sub(draw, wording))


def without_a_fact(story: Story, chance: Random) -> Story:
    # A total with a setup would take its list of prices along, and with it the lineup.
    spare = [fact for fact in story.facts if not (fact.relation.setup or fact.relation.always)]
    if not spare:
        raise DeadEndError
    dropped = chance.choice(spare)
    kept = tuple(fact for fact in story.facts if fact is not dropped)
    return replace(story, facts=kept, is_flawed=True)


def with_a_false_fact(story: Story, chance: Random) -> Story:
    """The story with one comparison more, which is out by a little."""
    more = shared_relations()["more"].equation
    relation = next((link for link in story.entry.links if link.equation == more), None)
    comparable = _comparable(story)
    if relation is None or len(comparable) < 2:
        raise DeadEndError
    pair = sorted(chance.sample(comparable, 2), key=lambda index: -story.unknowns[index].value)
    true = with_constant(Fact(relation, tuple(pair), {}), story.unknowns, story)
    if true is None:
        raise DeadEndError
    gap, step = true.numbers["n"], story.scenario.values.step
    false = replace(true, numbers={"n": Amount(gap.value + step * chance.randint(2, 5), gap.unit)})
    return worded(replace(story, facts=(*story.facts, false), is_flawed=True), chance)[0]


def _next_relations(story: Story, chance: Random) -> list[Relation]:
    size, scenario = len(story.unknowns) + 1, story.scenario
    if size == 1:
        return [chance.choice(scenario.alone)] if scenario.alone else []
    used = [fact.relation for fact in story.facts]
    totals = [t for t in scenario.totals if fewest(t) <= size and all(t is not u for u in used)]
    room = len(_comparable(story)) + 1
    links = [link for link in story.entry.links if fewest(link) <= room]
    # A story that is still too small to be told, such as two angles of a triangle, is a fact short.
    wanted = size - len(used) - any(fewest(t) > size for t in scenario.totals if t.always)
    chosen = [total for total in totals if total.always][:wanted]
    if wanted == 2 and not chosen:
        chosen = [_weighted([*totals, *(link for link in links if link.opens)], chance)]
    if len(chosen) < wanted:
        totals = [total for total in totals if total not in chosen]
        chosen.append(_weighted(totals if totals and chance.random() < 0.45 else links, chance))
    return chosen


def _weighted(relations: Sequence[Relation], chance: Random) -> Relation:
    if not relations:
        raise DeadEndError
    return chance.choices(relations, [relation.weight for relation in relations])[0]


def _comparable(story: Story) -> list[int]:
    return [index for index, each in enumerate(story.unknowns) if not each.item.apart]


def _members(relation: Relation, story: Story, chance: Random) -> tuple[int, ...]:
    """Who takes each part in the relation. A scenario's own facts are about its first items."""
    count = len(formula(relation.equation).roles)
    scenario = story.scenario
    if not count or any(relation is own for own in scenario.totals + scenario.alone):
        return tuple(range(count))
    members = chance.sample(_comparable(story), count - 1)
    members.insert(chance.randrange(count), len(story.unknowns))
    # Those that are added together are named in their order: "on Monday and Tuesday".
    is_a_sum = count == 2 and relation.kind in (RelationKind.TOTAL, RelationKind.AVERAGE)
    return tuple(sorted(members)) if is_a_sum else (members[0], *sorted(members[1:]))

"""Choosing a worksheet's problems. Only one with an answer that can be trusted gets in."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, cycle, islice
from random import Random

from core.generate.kinds import DeclinedError
from core.generate.making import kinds_offered, make_ladder, make_problem, make_problems
from core.generate.stepping import step_up
from core.problems.problem import Problem
from core.support.errors import InputError
from core.support.text import counted, listed
from core.tutor.answer_key import AnswerKey, make_key
from core.tutor.worksheets.plan import DEFAULT_COUNT, DEFAULT_SIZES, Plan, refusal

_LOWEST_RUNG = 2
_REASONS_TOLD = 5


def choose_problems(plan: Plan, random: Random) -> tuple[list[AnswerKey], list[str]]:
    """The problems in the order of printing, and notes on any that were left out."""
    if plan.stock is None:
        return [make_key(problem) for problem in _written(plan, random)], []
    left_out: list[str] = []
    keys = _from_stock(plan, plan.stock, random, left_out)
    notes = left_out[:_REASONS_TOLD]
    if rest := left_out[_REASONS_TOLD:]:
        notes.append(f"{counted(len(rest), 'other problem')} had to be left out too.")
    if not keys:
        raise refusal("No problem of those sizes and topics can be used.", " ".join(notes[:1]))
    if not plan.ladder and len(keys) < (plan.count or 0):
        notes.append(f"Of the {plan.count} problems asked for, only {len(keys)} could be found.")
    return keys, notes


def topics_of(problems: Iterable[Problem]) -> list[str]:
    return sorted({problem.topic.casefold() for problem in problems} - {""})


def _rungs(plan: Plan) -> range:
    sizes = plan.sizes or DEFAULT_SIZES
    rungs = range(sizes[0] if sizes[1:] else min(_LOWEST_RUNG, sizes[0]), sizes[-1] + 1)
    if len(rungs) * (plan.count or 1) > plan.most_problems:
        raise refusal(f"Those ladders come to more than {plan.most_problems} problems.")
    return rungs


def _written(plan: Plan, random: Random) -> Iterator[Problem]:
    topics = plan.topics or ("",)
    if plan.ladder:
        rungs = _rungs(plan)
        for topic in islice(cycle(topics), plan.count or 1):
            yield from make_ladder(rungs[0], rungs[-1], random.getrandbits(32), topic=topic)
        return
    sizes, count = plan.sizes or DEFAULT_SIZES, plan.count or DEFAULT_COUNT
    # Smallest first, with the sizes in equal shares and the topics taking turns.
    offered = {size: _topics_at(size, topics) for size in sizes}
    turns = enumerate(sorted(islice(cycle(sizes), count)))
    slots = Counter((size, offered[size][turn % len(offered[size])]) for turn, size in turns)
    for (size, topic), share in slots.items():
        yield from make_problems(size, share, random.getrandbits(32), topic=topic)


def _topics_at(size: int, topics: tuple[str, ...]) -> list[str]:
    """Those that have problems of this size. If none has, the generator is left to say why."""
    offered = [topic for topic in topics if kinds_offered(size, topic)]
    if not offered:
        make_problem(size, 0, topic=topics[0])
    return offered or list(topics)


def _from_stock(
    plan: Plan, stock: tuple[Problem, ...], random: Random, left_out: list[str]
) -> list[AnswerKey]:
    topics, known = {topic.strip().casefold() for topic in plan.topics}, topics_of(stock)
    if missing := sorted(topics.difference(known)):
        there = f"The topics are {listed(known)}." if known else "These problems have no topics."
        raise InputError("No such topic", f"Nothing is called {missing[0]!r}.", there)
    sizes = _rungs(plan)[:1] if plan.ladder else plan.sizes
    wanted = [
        problem
        for problem in stock
        if (not topics or problem.topic.casefold() in topics)
        and (not sizes or problem.unknowns in (None, *sizes))
    ]
    is_a_sample = plan.ladder or plan.count is not None
    if not is_a_sample and len(wanted) > plan.most_problems:
        raise refusal(f"There are over {plan.most_problems} problems.", "Say how many to pick.")
    order = random.sample(wanted, len(wanted)) if is_a_sample else wanted
    keys = (key for key in _usable(order, left_out) if not sizes or key.problem.unknowns in sizes)
    if plan.ladder:
        ladders = (_climbed(key, _rungs(plan), random, left_out) for key in keys)
        return list(chain.from_iterable(islice(filter(None, ladders), plan.count or 1)))
    chosen = list(islice(keys, plan.count))
    return sorted(chosen, key=lambda key: key.problem.unknowns or 0) if is_a_sample else chosen


def _usable(problems: Iterable[Problem], left_out: list[str]) -> Iterator[AnswerKey]:
    for problem in problems:
        key = make_key(problem)
        if key.is_solved:
            yield key
            continue
        if not problem.equations:
            reason = "It has no equations to make a key from."
        else:
            reason = " ".join(doubt.message for doubt in key.attempt.doubts[-1:])
            if key.attempt.answers and not problem.answers:
                reason += " If it is right, give its answers in the file."
        left_out.append(f"Left out problem {problem.id}: {reason}")


def _climbed(key: AnswerKey, rungs: range, random: Random, left_out: list[str]) -> list[AnswerKey]:
    """Empty unless the problem steps up all the way."""
    problems = [key.attempt.as_problem()]
    try:
        for _ in rungs[1:]:
            problems.append(step_up(problems[-1], random.getrandbits(32)))
    except DeclinedError as reason:
        left_out.append(f"Left out problem {key.problem.id}: {reason.cause}")
        return []
    keys = list(_usable(problems, left_out))
    return keys if len(keys) == len(rungs) else []

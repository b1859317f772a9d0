"""Finding which unknown of one system is which of another.

Trying every renaming takes N! steps. Instead, equations with the same coefficients vote for the
pairs of names that would make them equal, and exchanges of two names then mend what is left.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from itertools import permutations
from math import perm

from core.algebra.forms import Form

Names = dict[str, str]
# How well the equation at an index fits under a renaming, from 0 to 1.
Fit = Callable[[int, Names], float]
# For each name of an equation, the names it may take if that equation is to equal a given one.
_Option = dict[str, frozenset[str]]
_Pairs = list[tuple[str, str]]

# The search has budgets: in equations tried under every renaming, and in terms renamed later.
_FEW_TRIALS = 130
_MAX_TERMS_RENAMED = 20_000
# Of two renamings that fit alike, the one that keeps more letters wins.
_KEPT_LETTER = 1e-4


class Likeness:
    """How near an equation comes to one of `reference`."""

    def __init__(self, reference: Sequence[Form]) -> None:
        self._reference = reference
        self._keys = {form.key for form in reference}
        self._using: dict[str, list[int]] = defaultdict(list)
        for index, form in enumerate(reference):
            for name in form.names:
                self._using[name].append(index)

    def __call__(self, form: Form) -> float:
        if form.key in self._keys:
            return 1.0
        return max(self.scores(form).values(), default=0.0) / 2

    def scores(self, form: Form) -> dict[int, float]:
        """The resemblance to each reference equation that shares an unknown with `form`."""
        near = sorted({index for name in form.names for index in self._using.get(name, ())})
        return {index: form.resemblance(self._reference[index]) for index in near}


def find_renaming(
    forms: Sequence[Form],
    reference: Sequence[Form],
    fit: Fit,
    *,
    fixed: Mapping[str, str] | None = None,
    likely: Iterable[tuple[str, str]] = (),
) -> Names:
    """The renaming under which `forms` fit best. Names beyond the reference's are left out.

    `fixed` pairs are kept, and `likely` pairs are where the search starts.
    """
    fixed = dict(fixed or {})
    own = [name for name in names_of(forms) if name not in fixed]
    free = [name for name in names_of(reference) if name not in fixed.values()]
    fewer, more = sorted((len(own), len(free)))
    if more < 4 or perm(more, fewer) * len(forms) <= _FEW_TRIALS:
        renamings = [fixed | each for each in _every_renaming(own, free)]
    else:
        likely = [(name, other) for name, other in likely if name in own and other in free]
        voted = _voted(_options(forms, reference), fixed, [likely, _same_parts(forms, reference)])
        # A chance likeness of two equations can outvote a whole solution, so that is tried too.
        holders = {other: name for name, other in dict(likely).items()}
        direct = fixed | {name: other for other, name in holders.items()}
        starts = [voted, direct] if len(holders) == len(own) and direct != voted else [voted]
        renamings = [_improved(forms, _filled(s, own, free), own, free, fit) for s in starts]
    return max(renamings, key=lambda names: _score(range(len(forms)), names, fit))


def _filled(names: Names, own: list[str], free: list[str]) -> Names:
    """Each name that has no partner yet takes its namesake, or else any that is left."""
    names = names | {n: n for n in own if n not in names and n in {*free} - {*names.values()}}
    unused = [name for name in free if name not in names.values()]
    return names | dict(zip([name for name in own if name not in names], unused, strict=False))


def names_of(forms: Iterable[Form]) -> list[str]:
    return list(dict.fromkeys(name for form in forms for name in form.names))


def equal_values(values: Mapping[str, Hashable], reference: Mapping[str, Hashable]) -> _Pairs:
    """The pairs of names that have the same value on both sides."""
    holders = defaultdict(list)
    for name, value in reference.items():
        holders[value].append(name)
    return [(name, other) for name, value in values.items() for other in holders[value]]


def _every_renaming(own: list[str], free: list[str]) -> Iterator[Names]:
    if len(own) <= len(free):
        return (dict(zip(own, chosen, strict=True)) for chosen in permutations(free, len(own)))
    return (dict(zip(chosen, free, strict=True)) for chosen in permutations(own, len(free)))


def _score(indexes: Iterable[int], names: Names, fit: Fit) -> float:
    kept = sum(name == other for name, other in names.items())
    return sum(fit(index, names) for index in indexes) + kept * _KEPT_LETTER


def _options(forms: Sequence[Form], reference: Sequence[Form]) -> list[list[_Option]]:
    """For each equation, every way in which it could equal a reference equation."""
    by_pattern = defaultdict(list)
    for form in reference:
        for sign in (1, -1):
            pattern, roles = form.roles(sign)
            holders = defaultdict(set)
            for name, role in roles.items():
                holders[role].add(name)
            by_pattern[pattern].append({role: frozenset(each) for role, each in holders.items()})
    return [
        [{name: alike[role] for name, role in roles.items()} for alike in by_pattern[pattern]]
        for pattern, roles in (form.roles(1) for form in forms)
    ]


def _same_parts(forms: Sequence[Form], reference: Sequence[Form]) -> _Pairs:
    """The names that play the same parts in the equations which both systems have."""
    sides = [[form.roles(sign) for form in each for sign in (1, -1)] for each in (forms, reference)]
    shared = set.intersection(*({pattern for pattern, _ in side} for side in sides))
    parts = []
    for side in sides:
        played: dict[str, Counter[Hashable]] = defaultdict(Counter)
        for pattern, roles in side:
            for name, role in roles.items() if pattern in shared else ():
                played[name][hash(pattern), role] += 1
        parts.append({name: frozenset(counts.items()) for name, counts in played.items()})
    return equal_values(*parts)


def _voted(options: list[list[_Option]], fixed: Names, clues: list[_Pairs]) -> Names:
    """Settle the pairs with the most votes, drop the options that they rule out, and repeat."""
    names = dict(fixed)
    rivals = [Counter(name for name, _ in pairs) for pairs in clues]
    priors = [(a, b, 1 / n[a]) for pairs, n in zip(clues, rivals, strict=True) for a, b in pairs]
    while True:
        taken = set(names.values())
        options = [[each for each in line if _allows(each, names, taken)] for line in options]
        votes: dict[tuple[str, str], float] = defaultdict(float)
        for name, other, weight in priors:
            if name not in names and other not in taken:
                votes[name, other] += weight
        for line in options:
            for option in line:
                _cast(votes, option, 1 / len(line), names, taken)
        if not votes:
            return names
        most = max(votes.values())
        leaders = sorted(pair for pair, count in votes.items() if count > 0.9 * most)
        sources, targets = (Counter(side) for side in zip(*leaders, strict=True))
        unrivalled = [(a, b) for a, b in leaders if sources[a] == targets[b] == 1]
        names.update(unrivalled or [max(leaders, key=lambda p: (votes[p], p[0] == p[1]))])


def _allows(option: _Option, names: Names, taken: set[str]) -> bool:
    return all(
        names[name] in others if name in names else not others <= taken
        for name, others in option.items()
    )


def _cast(
    votes: dict[tuple[str, str], float],
    option: _Option,
    share: float,
    names: Names,
    taken: set[str],
) -> None:
    # An equation that already agrees with settled names is better evidence.
    weight = share * (1 + any(name in names for name in option))
    for name in option.keys() - names.keys():
        others = option[name] - taken
        for other in others:
            votes[name, other] += weight / len(others)


def _improved(
    forms: Sequence[Form], names: Names, own: list[str], free: list[str], fit: Fit
) -> Names:
    """Give a name of an ill-fitting equation another partner, for as long as that helps."""
    using = defaultdict(set)
    for index, form in enumerate(forms):
        for name in form.names:
            using[name].add(index)
    renamed = 0
    while True:
        fits = [fit(index, names) for index in range(len(forms))]
        holders = {other: name for name, other in names.items()}
        best, most = names, 1e-9
        for name in (name for name in own if any(fits[index] < 1 for index in using[name])):
            for other in free:
                touched = using[name] | using[holders.get(other, name)]
                # Names that many well-fitting equations hold in place cannot gain by moving.
                if sum(fits[index] == 1 for index in touched) > 2 + 2 * len(touched) / 3:
                    continue
                renamed += sum(len(forms[index].terms) for index in touched)
                if renamed > _MAX_TERMS_RENAMED:
                    return best
                changed = _exchanged(names, name, other, holders.get(other))
                before = sum(fits[index] for index in touched) + _score((), names, fit)
                if (gain := _score(touched, changed, fit) - before) > most:
                    best, most = changed, gain
        if best is names:
            return names
        names = best


def _exchanged(names: Names, name: str, other: str, holder: str | None) -> Names:
    changed = {own: partner for own, partner in names.items() if own != holder}
    if holder is not None and name in names:
        changed[holder] = names[name]
    return changed | {name: other}

"""Long-winded sentences that relate several unknowns, as in problems grown from smaller ones."""

import re
from dataclasses import dataclass
from fractions import Fraction
from random import Random

from tools.training.corpus import Passage, Unknown

WORDS = dict(enumerate(re.findall(r"\w+", "two three four five six seven eight nine ten"), 2))
OPENERS = (
    *[""] * 8,
    "Also, ",
    "In addition, ",
    "Furthermore, ",
    "Additionally, ",
    "Moreover, ",
    "It is known that ",
    "It is also known that ",
    "It turns out that ",
    "We are told that ",
    "Someone noticed that ",
    "The records show that ",
)
EQUALS = ("equals", "equals", "is equal to", "is", "was", "is the same as", "comes to")
# A plural with no preposition before it, as in "apple pies sold" but not "price of eggs".
_COUNTED = re.compile(r"(?:(?!(?:of|in|for|at|per|on|amount) )\S+ ){0,2}\w+[^s]s\b(?! digit)")


@dataclass(frozen=True)
class Phrase:
    words: str
    algebra: str
    value: Fraction


def extension(unknowns: tuple[Unknown, ...], random: Random) -> Passage | None:
    """A true statement about two or more unknowns, or None if its constant would be untidy."""
    most = min(len(unknowns), 5)
    chosen = random.sample(unknowns, random.randint(max(2, most - 1), most))
    if random.random() < 0.6:
        chosen.sort(key=unknowns.index)
    on_the_left = random.choice([len(chosen) - 1, len(chosen) - 1, random.randint(1, len(chosen))])
    left = _side(chosen[:on_the_left], random, scaled=0.3)
    terms = [_term(unknown, random, scaled=0.75) for unknown in chosen[on_the_left:]]
    gap = left.value - sum(term.value for term in terms)
    if (gap * 100).denominator != 1 or (gap <= 0 and not terms):
        return None
    verb, right = _balance(terms, gap, random)
    sentence = f"{random.choice(OPENERS)}{left.words} {verb} {right.words}."
    return Passage(sentence[0].upper() + sentence[1:], (f"{left.algebra} = {right.algebra}",))


def _noun(unknown: Unknown) -> str:
    meaning = unknown.meaning.removesuffix(" now")
    if re.match(r"(?:the|her|his|their|my|each|an?)\b|[A-Z]\w*(?:\.|'s)", meaning):
        return meaning
    if not _COUNTED.match(meaning):
        return f"the {meaning}"
    return f"the {'amount in' if meaning.startswith('dollars') else 'number of'} {meaning}"


def _term(unknown: Unknown, random: Random, scaled: float) -> Phrase:
    if random.random() > scaled:
        return Phrase(_noun(unknown), unknown.name, unknown.value)
    factor = random.choice([2, 2, 2, 2, 3, 3, 3, 4, 4, 5, 6, 7, 8, 9, 10])
    wordings = [f"{WORDS[factor]} times"] * 3 + [f"{factor} times"]
    wordings += {2: ["twice"] * 10 + ["double"], 3: ["thrice", "triple"]}.get(factor, [])
    words = f"{random.choice(wordings)} {_noun(unknown)}"
    return Phrase(words, f"{factor}*{unknown.name}", factor * unknown.value)


def _side(unknowns: list[Unknown], random: Random, scaled: float) -> Phrase:
    terms = [_term(unknown, random, scaled) for unknown in unknowns]
    if len(terms) == 2 and terms[0].value > terms[1].value and random.random() < 0.35:
        first, second = terms
        wording = random.choice(["{} minus {}", "the difference between {} and {}"])
        algebra = f"{first.algebra} - {second.algebra}"
        return Phrase(
            wording.format(first.words, second.words), algebra, first.value - second.value
        )
    return _sum(terms, random)


def _sum(terms: list[Phrase], random: Random) -> Phrase:
    if len(terms) == 1:
        return terms[0]
    words = [term.words for term in terms]
    wordings = [" plus ".join(words)] * 3
    leads = ("the number of ", "the price of ", "")
    lead = next(lead for lead in leads if all(each.startswith(lead) for each in words))
    for listed in (_listed(words), lead + _listed([each.removeprefix(lead) for each in words])):
        wordings.append(f"the {random.choice(['sum', 'sum', 'total'])} of {listed}")
    if all("*" not in term.algebra for term in terms):
        wordings += [f"{listed} combined", f"{listed} together"]
    algebra = " + ".join(term.algebra for term in terms)
    return Phrase(random.choice(wordings), algebra, Fraction(sum(term.value for term in terms)))


def _listed(items: list[str]) -> str:
    return f"{', '.join(items[:-1])}{',' if len(items) > 2 else ''} and {items[-1]}"


def _balance(terms: list[Phrase], gap: Fraction, random: Random) -> tuple[str, Phrase]:
    """The verb and the right side, which takes up the `gap` between the two sides."""
    size = f"{float(abs(gap)):.2f}".rstrip("0").rstrip(".")
    constant = Phrase(size, size, abs(gap))
    verb = random.choice(EQUALS)
    if not terms or not gap:
        return verb, _sum(terms or [constant], random)
    if gap > 0 and len(terms) > 1 and random.random() < 0.4:
        return verb, _sum([*terms, constant], random)
    right = _sum(terms, random)
    same = [(verb, "{0} plus {1}")] * 6 + [(verb, "{0} increased by {1}")]
    wordings = [*same, *[("is", "{1} more than {0}")] * 3, ("exceeds", "{0} by {1}")]
    if gap < 0:
        same = [(verb, "{0} minus {1}")] * 6 + [(verb, "{0} decreased by {1}")]
        wordings = [*same, *[("is", "{1} less than {0}")] * 3, ("falls short of", "{0} by {1}")]
    verb, wording = random.choice(wordings)
    algebra = f"{right.algebra} {'+' if gap > 0 else '-'} {size}"
    return verb, Phrase(wording.format(right.words, size), algebra, right.value + gap)

"""What people write in an exercise book, put so that the equation reader takes it as meant."""

import re
from collections.abc import Collection, Mapping

from core.tutor.marking.prose import NAME

_NUMBER = r"[-−]?\$?\d*\.?\d+(?:/\d+)?"
_WHOLE_NAME = re.compile(rf"(?<![^\W\d]){NAME}")
_TUPLES = re.compile(
    rf"\(?({NAME}(?:\s*,\s*{NAME})+)\)?\s*=\s*\(?({_NUMBER}(?:\s*,\s*{_NUMBER})+)\)?\.?"
)
_NEXT_STEP = re.compile(r"(?i)(?<![\s,]),?\s+(?:so|then|therefore|hence|gives)\s|=>|->|[⇒⟹→∴]")
_RUN_ON = re.compile(rf"(=\s*{_NUMBER})\s+(?=[^\W\d](?:(?!\band\b)[^=,;])*=)(?!and\b|or\b)")
_REJECTED = r"(?:\s*\([a-z ./]+\))?"
# "h = -9 (reject) or 4", "h = -9, h = 4" and "h1 = -9 and h2 = 4".
_EITHER = re.compile(
    rf"([^\W\d]+)1?\s*=\s*({_NUMBER}){_REJECTED}(?:,?\s+(?:or|and)\s|;|,(?!\d))\s*"
    rf"(?:\1(?:2)?\s*=\s*)?({_NUMBER}){_REJECTED}\.?"
)
_PLUS_OR_MINUS = re.compile(r"±|\+/-")
# "2(x + y = 5)", for both sides.
_SCALED = re.compile(r"([-−]?[\d.]+|[-−]) ?[*×]? ?\(([^=()]+)=([^=()]+)\)")
_CROSS = re.compile(r"(?<=[\w)%]) x (?=[\w($])")
_TIGHT_CROSS = re.compile(rf"(?<=[\d)]) ?x({NAME}|\d)")
_OPERATION = re.compile(r"(?i)\b(half(?: of)?|twice|times|plus|minus|divided by)\s+(?=[\w($])")
_SIGNS = {
    "half": "(1/2)*", "twice": "2*", "times": "*", "plus": "+", "minus": "-", "divided": "/",
}  # fmt: skip


def names_in(text: str) -> list[str]:
    return _WHOLE_NAME.findall(text)


def spelled_out(
    texts: Mapping[int, str], declared: Collection[str], is_linear: bool
) -> dict[int, str]:
    """`texts` are the lines that are algebra, by their numbers; `is_linear` is of the story."""
    known = {name for text in (*texts.values(), *declared) for name in names_in(text)}
    if not is_linear:
        texts = {n: _with_squares(_roots(t, known), known, declared) for n, t in texts.items()}
    uncrossed = {number: _uncrossed(text, known) for number, text in texts.items()}
    left = (name for text in (*uncrossed.values(), *declared) for name in names_in(text))
    if not any(re.fullmatch(r"x\d*", name) for name in left):
        texts = uncrossed
    return {number: _statements(_with_signs(text, declared)) for number, text in texts.items()}


def _uncrossed(text: str, known: Collection[str]) -> str:
    """With the x of `3 x d`, `3xd` and `(n + 7)x3` as a times sign."""

    def times(found: re.Match[str]) -> str:
        is_factor = found[1] in known or (found[1].isdigit() and "x1" not in known)
        return f"*{found[1]}" if is_factor else found[0]

    return _CROSS.sub(" * ", _TIGHT_CROSS.sub(times, text))


def _with_squares(text: str, known: Collection[str], declared: Collection[str]) -> str:
    """`x2` is a square where there is an x, and no x1."""

    def square(found: re.Match[str]) -> str:
        name, letter = found[0], found[0][:-1]
        is_square = name.endswith("2") and letter in known and f"{letter}1" not in known
        return f"{letter}^2" if is_square and name not in declared else name

    return _WHOLE_NAME.sub(square, text)


def _roots(text: str, known: Collection[str]) -> str:
    """A choice of two values, as the one equation that says the same."""
    name, _, value = text.partition("=")
    if (either := _EITHER.fullmatch(text)) and either[1] in known:
        name, *values = either.groups()
    elif _WHOLE_NAME.fullmatch(name.strip()) and len(_PLUS_OR_MINUS.findall(value)) == 1:
        values = [_PLUS_OR_MINUS.sub(sign, value) for sign in "+-"]
    else:
        return text
    return "*".join(f"({name} - ({each}))" for each in values) + " = 0"


def _with_signs(text: str, declared: Collection[str]) -> str:
    def sign(found: re.Match[str]) -> str:
        return found[0] if found[1] in declared else _SIGNS[found[1].split()[0].casefold()]

    return _OPERATION.sub(sign, text)


def _statements(text: str) -> str:
    if scaled := _SCALED.fullmatch(text):
        return scaled.expand(r"\1(\2) = \1(\3)")
    if tuples := _TUPLES.fullmatch(text):
        names, values = (side.split(",") for side in tuples.groups())
        if len(names) == len(values):
            return "; ".join(map("=".join, zip(names, values, strict=True)))
    steps = _NEXT_STEP.split(text)
    if all("=" in step for step in steps):
        text = "; ".join(steps)
    return _RUN_ON.sub(r"\1; ", text)


def in_one_case(texts: Mapping[int, str], declared: Collection[str], needed: int) -> dict[int, str]:
    """`Dog` is `dog`, unless the two share a line or the story has unknowns enough for both."""
    groups = [list(declared), *map(names_in, texts.values())]
    names = dict.fromkeys(name for group in groups for name in group)
    apart = set[str]()
    for group in groups:
        apart |= {
            name.casefold() for name in group if name != name.lower() and name.lower() in group
        }
    first = {name.casefold(): name for name in reversed(names)}

    def usual(found: re.Match[str]) -> str:
        name = found[0]
        is_same = name.casefold() not in apart and (len(name) > 2 or len(names) > needed)
        return first[name.casefold()] if is_same else name

    return {number: _WHOLE_NAME.sub(usual, text) for number, text in texts.items()}

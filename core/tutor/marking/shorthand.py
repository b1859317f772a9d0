"""What people write in an exercise book, put so that the equation reader takes it as meant."""

import re
from collections.abc import Collection, Mapping

from core.tutor.marking.prose import NAME

_NUMBER = r"[-−]?\$?\d*\.?\d+(?:/\d+)?"
_WHOLE_NAME = re.compile(rf"(?<![^\W\d]){NAME}")
# "(3) ...", "(1) + 2(2): ..." and "...   (3)". One space before a closing label could be a product.
_LINE_LABEL = re.compile(
    r"^[^=:]*\(\d\d?\)\s*(?::|=>|->|[⇒→])\s*(?=[^:=]*=[^:]*$)"
    r"|^\(\d\d?\)\s+(?=[\w.$])"
    r"|(?<=\w)\s{2,}\(\d\d?\)$"
)
_TUPLES = re.compile(
    rf"\(?({NAME}(?:\s*,\s*{NAME})+)\)?\s*=\s*\(?({_NUMBER}(?:\s*,\s*{_NUMBER})+)\)?\.?"
)
_NEXT_STEP = re.compile(r"(?i)(?<![\s,]),?\s+(?:so|then|therefore|hence|gives)\s|=>|->|[⇒⟹→∴]")
_RUN_ON = re.compile(rf"(=\s*{_NUMBER})\s+(?=[^\W\d](?:(?!\band\b)[^=,;])*=)(?!and\b|or\b)")
_EITHER = re.compile(rf"({NAME})\s*=\s*({_NUMBER}),?\s+or\s+(?:\1\s*=\s*)?({_NUMBER})\.?")
_CROSS = re.compile(r"(?<=[\w)%]) x (?=[\w($])")
_TIGHT_CROSS = re.compile(rf"(?<=\d) ?x({NAME})")
_OPERATION = re.compile(r"(?i)\b(half(?: of)?|twice|times|plus|minus|divided by)\s+(?=[\w($])")
_SIGNS = {
    "half": "(1/2)*", "twice": "2*", "times": "*", "plus": "+", "minus": "-", "divided": "/",
}  # fmt: skip


def names_in(text: str) -> list[str]:
    return _WHOLE_NAME.findall(text)


def spelled_out(texts: Mapping[int, str], declared: Collection[str]) -> dict[int, str]:
    """`texts` are the lines that are algebra, by their numbers."""
    known = {name for text in (*texts.values(), *declared) for name in names_in(text)}
    uncrossed = {number: _uncrossed(text, known) for number, text in texts.items()}
    if not any("x" in names_in(text) for text in (*uncrossed.values(), *declared)):
        texts = uncrossed
    return {number: _statements(_with_signs(text, declared)) for number, text in texts.items()}


def _uncrossed(text: str, known: Collection[str]) -> str:
    """With the x of `3 x d` and `3xd` as a times sign."""
    tight = _TIGHT_CROSS.sub(lambda found: f"*{found[1]}" if found[1] in known else found[0], text)
    return _CROSS.sub(" * ", tight)


def _with_signs(text: str, declared: Collection[str]) -> str:
    def sign(found: re.Match[str]) -> str:
        return found[0] if found[1] in declared else _SIGNS[found[1].split()[0].casefold()]

    return _OPERATION.sub(sign, text)


def _statements(text: str) -> str:
    if either := _EITHER.fullmatch(text):
        name, one, other = either.groups()
        return f"({name} - ({one}))*({name} - ({other})) = 0"
    if tuples := _TUPLES.fullmatch(text):
        names, values = (side.split(",") for side in tuples.groups())
        if len(names) == len(values):
            return "; ".join(map("=".join, zip(names, values, strict=True)))
    steps = _NEXT_STEP.split(text := _LINE_LABEL.sub("", text))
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

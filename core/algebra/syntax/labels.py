"""What stands in front of an equation or around it: bullets, labels, captions and brackets.

Whatever is taken off leaves spaces, so that columns stay as they were typed.
"""

import re
from collections.abc import Collection, Sequence

from core.algebra.syntax.markup import blank
from core.algebra.syntax.remarks import counts_up

_BULLET = re.compile(r"\s*(?:[•◦▪▫‣●○■□►➢✓\uf0b7\uf0a7⎧⎨⎩]|[*>](?=\s)|=>|[⇒⟹→∴])")
_SURE_LABEL = re.compile(
    r"""\s*(?: \d{1,4}[.:](?=\s)(?![^=]*=[^=]*:) | (?:\d{1,4}|[a-zA-Z]|[ivxIVX]+)\)
      | (?:[a-zA-Z]|[ivxIVX]+)\.(?=\s) | \d{1,4}\.(?=\s)
      | [(\[]?(?i:equation|eqn?\.?)\s?\(?\d+\)?[)\]]?(?:[.:]|\s(?=\s*[\w(])) )""",
    re.VERBOSE,
)
# "(2) x" and "2.x" are labels only in a list that counts up; otherwise they are coefficients.
_COUNTED_LABELS = (
    re.compile(r"\s*[(\[](\d{1,4}|[a-zA-Z]|[ivxIVX]+)[)\]]:?(?=\s)"),
    re.compile(r"\s*(\d{1,4})\.(?=[^\W\d]|\()"),
)
_CAPTION = re.compile(r"([^=:]*[^=:\s]):(?=\s)")
_OPERAND = re.compile(r"(?<![^\W\d])([^\W\d]\w{0,99}+)\s*+[-+*/=]")
_OPENING_WORD = re.compile(r"\s*((?i:let|and|where|so|then|solve|given))\s+(?=[\w(])")
_OPENER = re.compile(r"\s*+[(\[{]")
_BRACKET = re.compile(r"[()\[\]{}]")


def without_labels(texts: Sequence[str], declared: Collection[str]) -> list[str]:
    """Each text should hold one equation."""
    texts = [without(_SURE_LABEL, without(_BULLET, text)) for text in texts]
    for label in _COUNTED_LABELS:
        if counts_up([match[1] for text in texts if (match := label.match(text))]):
            texts = [without(label, text) for text in texts]
    if any(":" in text for text in texts):
        operands = set(_OPERAND.findall("\n".join(texts)))
        texts = [_without_caption(text, operands) for text in texts]
    return [unwrapped(_without_opening_word(text, declared)) for text in texts]


def without(prefix: re.Pattern[str], text: str) -> str:
    match = prefix.match(text)
    return blank(text, 0, match.end()) if match else text


def unwrapped(text: str) -> str:
    """Takes off brackets around whole equations, and the lone brace that starts a system."""
    if not (opener := _OPENER.match(text)) or "=" not in text:
        return text
    start, depth = opener.end() - 1, 0
    for bracket in _BRACKET.finditer(text, start):
        depth += 1 if bracket[0] in "([{" else -1
        if depth == 0:
            is_last = not text[bracket.end() :].strip(" .\t\r\n\v")
            is_pair = text[start] + bracket[0] in ("()", "[]", "{}")
            if is_last and is_pair:
                return blank(blank(text, start, start + 1), *bracket.span())
            return text
    return blank(text, start, start + 1) if text[start] == "{" else text


def _without_opening_word(text: str, declared: Collection[str]) -> str:
    opening = _OPENING_WORD.match(text)
    return blank(text, 0, opening.end()) if opening and opening[1] not in declared else text


def _without_caption(text: str, operands: Collection[str]) -> str:
    """Takes off "Total cost:", but not the first part of a ratio."""
    if not (match := _CAPTION.match(text)):
        return text
    left, _, right = text.partition("=")
    caption = match[1].strip()
    if not right or not re.search(r"[^\W\d]", caption):
        return text
    is_ratio = left.count(":") == right.partition("=")[0].count(":")
    is_sum = re.search(r"[+*^]", caption)
    return text if is_ratio or caption in operands or is_sum else blank(text, 0, match.end())

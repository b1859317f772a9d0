"""Formulas typed without their signs, such as `sinx`, which would pass for one unknown."""

import re

from core.algebra.syntax.tokens import LineError, Token

_SQUARED_OR_INDEXED = re.compile(r"[pP]i([rRdD])([23])[hl]?")
_GLUED_ROOT = re.compile(r"[^\W_]*?(sqrt|cbrt)[^\W_]*|(abs)[xyz]")
# Not cost, tank, logs or log2.
_GLUED_FUNCTION = re.compile(
    r"(sin|cos|tan|log|ln)(?:\d*[xyθ]|theta|\d\d+)|(sin|cos|tan)[A-Cα]|(ln)\d"
)


def check_glued(token: Token) -> None:
    name = token.text
    if found := _SQUARED_OR_INDEXED.fullmatch(name):
        letter, digit = found.groups()
        advice = f"Write pi*{letter}^{digit} for a power, or pi*{letter}_{digit} for an index."
    elif found := _GLUED_ROOT.fullmatch(name):
        advice = f"Write * and brackets, as in 2*{found[1] or found[2]}(x)."
    elif found := _GLUED_FUNCTION.fullmatch(name):
        function = found[1] or found[2] or found[3]
        advice = f"{function} is not supported; the functions are sqrt and abs."
    else:
        return
    message = f"{name} looks like a formula, not one unknown. {advice}"
    raise LineError(message, token.start, token.end)

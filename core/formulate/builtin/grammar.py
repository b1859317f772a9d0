"""What the built-in model may write on each line, as llama.cpp's GBNF grammars."""

import json
from collections.abc import Iterable, Sequence

from core.formulate.builtin import transcript

MAX_UNKNOWNS = 16

UNKNOWNS = rf"""
root ::= (" {transcript.NO_UNKNOWNS}" | unknown (";" unknown){{0,{MAX_UNKNOWNS - 1}}}) "\n"
unknown ::= " " [a-z] [a-z0-9_]{{0,29}} " = " [!-:<-~] [ -:<-~]{{0,79}}
"""

_EQUATION = r"""
equation ::= label sum " =" sum "\n"
sum ::= term (" " [-+*/] term)*
term ::= " -"? (number | number? " " (name | "(" sum " )"))
number ::= [0-9]{1,15} ("." [0-9]{1,9})?
"""

# A second opinion is free prose in ASCII, with no LaTeX, and then lists between fences.
NOTES = r"root ::= [ -\[\]-~\n]+"
PHRASE = r'root ::= [ -_a-~]+ "\n"?'
FENCE = "```"
LISTED_EQUATION = rf"""
root ::= side " = " side "\n" | "{FENCE}"
side ::= operand (" "? [-+*/^] " "? operand)*
operand ::= "-"? ([().a-zA-Z0-9_] | "," [0-9]{{3}})+
"""


def line(names: Sequence[str], sentences: int) -> str:
    """An equation with its sentence's number, what is asked, or the end."""
    last = rf'"{transcript.FIND}" sum ("," sum)* "\n" | "{transcript.END}"'
    return f"root ::= equation | {last}" + _equation("", names, sentences)


def rest_of_equation(digits: str, names: Sequence[str], sentences: int) -> str:
    """An equation, after the first `digits` of the sentence's number."""
    return "root ::= equation" + _equation(digits, names, sentences)


def rest_of_line(names: Sequence[str]) -> str:
    """Any line, from any point within it, and so with no regard for brackets."""
    endings = [name[start:] for name in names for start in range(1, len(name))]
    root = r'root ::= ending? (" " name | [-+*/=(),.0-9 ])* "\n"' + "\n"
    return root + _rule("name", names) + _rule("ending", endings or names)


def _equation(digits: str, names: Sequence[str], sentences: int) -> str:
    labels = map(transcript.label, range(sentences))
    endings = (label.removeprefix(digits) for label in labels if label.startswith(digits))
    return _EQUATION + _rule("name", names) + _rule("label", endings)


def _rule(name: str, choices: Iterable[str]) -> str:
    return f"{name} ::= {' | '.join(map(json.dumps, dict.fromkeys(choices)))}\n"

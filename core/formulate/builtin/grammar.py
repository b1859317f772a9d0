"""What the built-in model may write on each line, as llama.cpp's GBNF grammars."""

import json
from collections.abc import Iterable, Sequence

from core.formulate.builtin import transcript

MAX_UNKNOWNS = 16

UNKNOWNS = rf"""
root ::= (" {transcript.NO_UNKNOWNS}" | unknown (";" unknown){{0,{MAX_UNKNOWNS - 1}}}) "\n"
unknown ::= " " [a-z] [a-z0-9_]{{0,29}} " = " [!-:<-~] [ -:<-~]{{0,79}}
"""

_LINE = rf"""
root ::= label sum " =" sum "\n" | "{transcript.FIND}" sum ("," sum)* "\n" | "{transcript.END}"
sum ::= term (" " [-+*/] term)*
term ::= " -"? (number | number? " " (name | "(" sum " )"))
number ::= [0-9]{{1,15}} ("." [0-9]{{1,9}})?
"""


def line(names: Sequence[str], sentences: int) -> str:
    """An equation with its sentence's number, what is asked, or the end."""
    return _LINE + _rule("name", names) + _rule("label", map(transcript.label, range(sentences)))


def rest_of_line(names: Sequence[str]) -> str:
    """The same from any point within a line, and so with no regard for brackets."""
    endings = [name[start:] for name in names for start in range(1, len(name))]
    root = r'root ::= ending? (" " name | [-+*/=(),.0-9 ])* "\n"' + "\n"
    return root + _rule("name", names) + _rule("ending", endings or names)


def _rule(name: str, choices: Iterable[str]) -> str:
    return f"{name} ::= {' | '.join(map(json.dumps, dict.fromkeys(choices)))}\n"

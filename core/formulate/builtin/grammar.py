"""What the built-in model may write at each point, as llama.cpp's GBNF grammars."""

import json
from collections.abc import Iterable, Sequence

MAX_UNKNOWNS = 16

NAMES = rf"""
root ::= " " name (", " name){{0,{MAX_UNKNOWNS - 1}}} "\n"
name ::= [a-z] [a-z0-9_]{{0,29}}
"""
MEANING = r"""root ::= " " [!-~] [ -~]{0,79} "\n" """

_EXPRESSION = r"""
expression ::= "-"? operand (" " [-+*/] " " operand)*
operand ::= name | [0-9]{1,15} ("." [0-9]{1,9})? | "(" expression ")"
"""


def equations(names: Sequence[str]) -> str:
    """A sentence's equations, if it has any, and the mark that opens the next sentence."""
    root = r'root ::= ("- " expression " = " expression "\n"){0,16} ">"'
    return root + _EXPRESSION + _rule("name", names)


def rest_of_equations(names: Sequence[str]) -> str:
    """The same from any point within a line, and so with no regard for brackets."""
    endings = [name[start:] for name in names for start in range(1, len(name))]
    root = r'root ::= ending? (name | [-+*/=().0-9 \n])* ">"' + "\n"
    return root + _rule("name", names) + _rule("ending", endings or names)


def asked(names: Sequence[str]) -> str:
    return r'root ::= " " expression (", " expression)* "\n"' + _EXPRESSION + _rule("name", names)


def _rule(name: str, choices: Iterable[str]) -> str:
    return f"{name} ::= {' | '.join(map(json.dumps, dict.fromkeys(choices)))}\n"

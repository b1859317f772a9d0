"""An attempt as a LaTeX document."""

import re

from core.algebra import expression as tree
from core.algebra.expression import Expression
from core.formulate.attempt import Attempt
from core.formulate.export.outline import sections

_PREAMBLE = "\\documentclass{article}\n\\usepackage[T1]{fontenc}\n\\usepackage{amsmath}"
_MATHEMATICAL = {
    "≈": r"\approx",
    "π": r"\pi",
    "−": "-",
    "≤": r"\le",
    "≥": r"\ge",
    "≠": r"\ne",
    "√": r"\surd",
}
_ESCAPES = str.maketrans(
    {sign: f"\\{sign}" for sign in "#$%&_{}"}
    | {sign: f"\\ensuremath{{{command}}}" for sign, command in _MATHEMATICAL.items()}
    # After \item or \\, a bracket or a star would be read as an option.
    | {sign: f"{{{sign}}}" for sign in "[]*"}
    | {"\\": r"\textbackslash{}", "^": r"\^{}", "~": r"\~{}", "₹": "Rs ", "\ufffd": "?"}
)


def as_latex(attempt: Attempt) -> str:
    blocks = []
    for section in sections(attempt):
        items = [f"\\item {_text(item)}" for item in section.items]
        rows = [f"{_math(each.left)} &= {_math(each.right)}" for each in section.equations]
        blocks += [
            f"\\section*{{{section.title}}}",
            _text(section.text),
            _environment("itemize", "\n".join(items)),
            _environment("align*", " \\\\\n".join(rows)),
        ]
    body = "\n\n".join(filter(None, blocks))
    return f"{_PREAMBLE}\n{_environment('document', body)}\n"


def _environment(name: str, body: str) -> str:
    return f"\\begin{{{name}}}\n{body}\n\\end{{{name}}}" if body else ""


def _text(text: str) -> str:
    lines = "\n".join(line.strip() for line in text.strip().splitlines())
    return re.sub(r"(?<!\n)\n(?!\n)", r" \\\\\n", lines.translate(_ESCAPES))


def _math(node: Expression) -> str:
    match node:
        case tree.Name(name):
            return name if len(name) == 1 and name.isascii() else f"\\textit{{{_text(name)}}}"
        case tree.Negation(operand):
            return f"-{_grouped(operand, tree.Sum, tree.Negation)}"
        case tree.Sum(terms):
            return " + ".join(_grouped(term, tree.Sum) for term in terms).replace("+ -", "- ")
        case tree.Product(factors):
            return r" \cdot ".join(_grouped(part, tree.Sum, tree.Negation) for part in factors)
        case tree.Quotient(top, bottom):
            return f"\\frac{{{_math(top)}}}{{{_math(bottom)}}}"
        case tree.Power(base, exponent):
            compound = (tree.Sum, tree.Negation, tree.Product, tree.Quotient, tree.Power)
            return f"{{{_grouped(base, *compound)}}}^{{{_math(exponent)}}}"
        case tree.SquareRoot(operand):
            return f"\\sqrt{{{_math(operand)}}}"
        case tree.Absolute(operand):
            return f"\\left|{_math(operand)}\\right|"
        case _:
            return re.sub(r"^(\d+ )?(\d+)/(\d+)$", r"{\1\\tfrac{\2}{\3}}", _text(str(node)))


def _grouped(node: Expression, *kinds: type) -> str:
    return f"\\left({_math(node)}\\right)" if isinstance(node, kinds) else _math(node)

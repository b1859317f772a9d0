"""An attempt as a LaTeX document."""

import re

from core.algebra.latex import latex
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
        rows = [f"{latex(each.left)} &= {latex(each.right)}" for each in section.equations]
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

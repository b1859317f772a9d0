"""An attempt as a LaTeX document."""

import re

from core.algebra.expression import Expression
from core.algebra.latex import latex
from core.formulate.attempt import Attempt
from core.formulate.export.latex_signs import stand_ins, with_commands
from core.formulate.export.outline import sections

_PREAMBLE = "\\documentclass{article}\n\\usepackage[T1]{fontenc}\n\\usepackage{amsmath}"
_ESCAPES = str.maketrans(
    {sign: f"\\{sign}" for sign in "#$%&_{}"}
    # After \item or \\, a bracket or a star would be read as an option.
    | {sign: f"{{{sign}}}" for sign in "[]*"}
    | {"\\": r"\textbackslash{}", "^": r"\^{}", "~": r"\~{}"}
)


def as_latex(attempt: Attempt) -> str:
    blocks = []
    for section in sections(attempt):
        items = [f"\\item {_text(item)}" for item in section.items]
        rows = [f"{_maths(each.left)} &= {_maths(each.right)}" for each in section.equations]
        blocks += [
            f"\\section*{{{section.title}}}",
            _text(section.text),
            _environment("itemize", "\n".join(items)),
            _environment("align*", " \\\\\n".join(rows)),
        ]
    body = with_commands("\n\n".join(filter(None, blocks)))
    return "\n".join([_PREAMBLE, *stand_ins(body), _environment("document", body), ""])


def _environment(name: str, body: str) -> str:
    return f"\\begin{{{name}}}\n{body}\n\\end{{{name}}}" if body else ""


def _maths(side: Expression) -> str:
    """A letter such as é would be dropped from a formula, unless it is set as text."""
    return re.sub(r"[^\0-\x7f]+", r"\\text{\g<0>}", with_commands(latex(side)))


def _text(text: str) -> str:
    lines = "\n".join(line.strip() for line in text.strip().splitlines())
    return re.sub(r"(?<!\n)\n(?!\n)", r" \\\\\n", lines.translate(_ESCAPES))

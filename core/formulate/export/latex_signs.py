"""Characters that would stop pdfLaTeX, and what is written for them."""

import re
import unicodedata

from core.algebra.syntax.letters import GREEK

# With T1 fonts, LaTeX sets the European code pages as they are.
_NATIVE = set(
    "".join(bytes(range(256)).decode(page, "ignore") for page in ("cp1250", "cp1252", "cp1254"))
)
_GREEK = GREEK | {"π": "pi", "υ": "upsilon"}
_MATHEMATICAL = {
    **{letter: f"\\{name}" for letter, name in _GREEK.items()},
    **{capital: f"\\{_GREEK[capital.lower()].title()}" for capital in "ΓΔΘΛΞΠΣΦΨΩ"},
    "≈": r"\approx", "≤": r"\le", "≥": r"\ge", "≠": r"\ne", "−": "-", "√": r"\surd",
    "∞": r"\infty", "∠": r"\angle", "△": r"\triangle", "∴": r"\Rightarrow", "⇒": r"\Rightarrow",
    "→": r"\to", "′": "'", "″": "''", "⋅": r"\cdot", "⁄": "/",
}  # fmt: skip
_DECLARE = r"\DeclareUnicodeCharacter"
_SMALL = {"<super>": "{{}}^{{{}}}", "<sub>": "{{}}_{{{}}}", "<fraction>": r"\frac{{{}}}{{{}}}"}


def with_commands(document: str) -> str:
    """Greek letters and mathematical signs as commands, which serve in text and in formulas."""
    return re.sub(r"[^\0-\x7f]", lambda found: _command(found[0]), document.replace("₹", "Rs "))


def stand_ins(document: str) -> list[str]:
    """Preamble lines for any other script, so that the source keeps its text and still compiles."""
    return [
        # XeLaTeX and LuaLaTeX have no such command, and no need of it.
        f"\\ifdefined{_DECLARE}{_DECLARE}{{{ord(sign):04X}}}{{{_plain(sign)}}}\\fi"
        for sign in sorted(set(document) - _NATIVE)
    ]


def _command(sign: str) -> str:
    shape = _SMALL.get(unicodedata.decomposition(sign).partition(" ")[0])
    parts = unicodedata.normalize("NFKC", sign).replace("−", "-").split("⁄")
    if shape and sign not in _NATIVE and all(part.isascii() for part in parts):
        return f"\\ensuremath{{{shape.format(*parts)}}}"
    return f"\\ensuremath{{{_MATHEMATICAL[sign]}}}" if sign in _MATHEMATICAL else sign


def _plain(sign: str) -> str:
    """A letter without its accents, a space for a space, or else a question mark."""
    return re.sub(r"[^A-Za-z0-9 ]", "", unicodedata.normalize("NFKD", sign)) or "?"

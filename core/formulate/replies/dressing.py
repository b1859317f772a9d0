"""What a model puts around an equation: Markdown, LaTeX layout, labels, notes and rewritings."""

import re

# One word, of two letters or more.
WORD = r"[^\W\d]{2,}"
_ARROW = r"(?:=>|->|→|⇒|⟹|\\(?:Rightarrow|rightarrow|implies))"
_DECORATION = re.compile(
    r"""\\(?:begin|end)\{\w+\*?\}(?:\{[lcr|]+\})? | \\left\\\{ | \\right\. | \\tag\{[^}]*\}
    | (?<=[\w)}])[ ]?&&?\s*\\text\{[^{}]*\}\s*(?=$|\\end)  # A column of notes.
    | \\q?quad | [&`] | \\(?=\*)
    | (?<![\w)])\*\*(?=\S) | (?<=\S)\*\*(?![\w(]|\s*\d)  # Bold, but no power.""",
    re.VERBOSE,
)
_BULLET = re.compile(r"^\s*(?:[-*•>|✓✔✅]\s+|\(?\d{1,2}[.)]\s+)*")
_LABEL = re.compile(rf"^[^=]*(?:(?:[^\W\d]|\) ?|[^\W\d] \d{{1,2}}):|\s{_ARROW})\s+(?=.*=)")
_NOTE = re.compile(
    rf"""\s+\((?=[^()]*{WORD}[ ]{WORD}|(?:since|because|from|given)\b).*  # Words in brackets.
    | \s+(?:\#|//|<-|←|—|--|\\text\{{\s*\().*  # A comment sign, and the rest of the line.
    | ,?[ ](?:since|because|where|which)\b.*
    | (?<=\d)[ ][-–][ ]{WORD}(?:[ ][^\W\d]+)+\.?$  # Several words after a dash.""",
    re.VERBOSE,
)
# What a model wrote first is true to the story, whatever it then makes of it.
_REWRITING = re.compile(rf"(?<=\S) (?:{_ARROW}|or) [^=]+=.*")
_ITALIC = re.compile(r"^\*(\S.*)\*$")


def undecorated(line: str) -> str:
    return " ".join(_DECORATION.sub("", line).split())


def without_label_or_note(line: str) -> str:
    return _NOTE.sub("", _LABEL.sub("", _BULLET.sub("", line, count=1), count=1))


def trimmed(equation: str) -> str:
    left, equals, right = " ".join(equation.split()).partition("=")
    text = (left + equals + _REWRITING.sub("", right)).rstrip(".,;| ")
    # A box around several rows opens in the first and closes in the last.
    if unclosed := text.count("{") - text.count("}"):
        text = text.removeprefix(r"\boxed{") if unclosed > 0 else text.removesuffix("}")
    return _ITALIC.sub(r"\1", text).strip()

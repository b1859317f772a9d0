"""Moodle XML. The key is inside: Moodle marks the answers and shows the working as feedback."""

import html
import re
from collections.abc import Iterable
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from core.algebra.numerals import CURRENCY_SIGNS
from core.formulate.attempt import Answer
from core.tutor.worksheets.sheet import Question, Worksheet

_PLACES = 6
_ROUNDING_TOLERANCE = "0.005"
# Braces open a cloze gap; "$$", "\(" and "\[" open MathJax, unless a tag parts the two signs.
_ACTIVE = re.compile(r"\$(?=\$)|\\")
# The currency before an answer's value, and the unit after it.
_VALUE = re.compile(rf"-?([{CURRENCY_SIGNS}]?)(?:.*≈ ?)?-?[\d,.]+(.*)")
_INERT = str.maketrans({"{": "&#123;", "}": "&#125;", "\n": "<br>"})


def quiz(sheet: Worksheet) -> bytes:
    """A problem's versions share a category, from which a quiz can draw one at random."""
    root = Element("quiz")
    category = f"$course$/top/{_plain(sheet.title).replace('/', '//')}"
    if len(sheet.versions) == 1:
        _add_category(root, category)
    for alike in zip(*(version.questions for version in sheet.versions), strict=True):
        if len(alike) > 1:
            _add_category(root, f"{category}/Problem {alike[0].number}")
        for version, question in zip(sheet.versions, alike, strict=True):
            _add_question(root, f"Problem {question.number}{version.name}", question)
    indent(root)
    document: bytes = tostring(root, encoding="utf-8", xml_declaration=True)
    return document


def _add_category(root: Element, path: str) -> None:
    _add_text(SubElement(root, "question", type="category"), "category", path)


def _add_question(root: Element, name: str, question: Question) -> None:
    answers = question.answers
    body = f"<p>{_html(question.story)}</p>"
    if len(answers) > 1:
        body += "".join(map(_gap, answers))
    if any(_tolerance(answer) != "0" for answer in answers):
        body += "<p>Round to two decimal places where you need to.</p>"
    element = SubElement(root, "question", type="cloze" if len(answers) > 1 else "numerical")
    _add_text(element, "name", name)
    _add_text(element, "questiontext", body, format="html")
    _add_text(element, "generalfeedback", _feedback(question), format="html")
    if len(answers) == 1:
        right = _add_text(element, "answer", _decimal(answers[0]), fraction="100")
        SubElement(right, "tolerance").text = _tolerance(answers[0])


def _add_text(parent: Element, tag: str, text: str, **attributes: str) -> Element:
    element = SubElement(parent, tag, attributes)
    SubElement(element, "text").text = text
    return element


def _gap(answer: Answer) -> str:
    label = _html(answer.label or answer.expression)
    frame = _VALUE.fullmatch(answer.text)
    sign, unit = map(_html, frame.groups()) if frame else ("", "")
    return f"<p>{label}: {sign}{{1:NUMERICAL:={_decimal(answer)}:{_tolerance(answer)}}}{unit}</p>"


def _decimal(answer: Answer) -> str:
    """Never a fraction, which Moodle can take for "any answer"."""
    return f"{answer.value:.{_PLACES}f}".rstrip("0").rstrip(".")


def _tolerance(answer: Answer) -> str:
    return "0" if round(answer.value, _PLACES) == answer.value else _ROUNDING_TOLERANCE


def _feedback(question: Question) -> str:
    parts = [_paragraph(question.unknowns)]
    for reason, lines in question.steps:
        parts += [_paragraph([reason]), _block(lines)]
    return "".join([*parts, _paragraph(map(str, question.answers))])


def _paragraph(lines: Iterable[str]) -> str:
    return f"<p>{'<br>'.join(map(_html, lines))}</p>"


def _block(lines: Iterable[str]) -> str:
    return f"<pre>{'<br>'.join(map(_html, lines))}</pre>"


def _html(text: str) -> str:
    escaped = html.escape(_plain(text), quote=False)
    return _ACTIVE.sub(r"<span>\g<0></span>", escaped).translate(_INERT)


def _plain(text: str) -> str:
    """Without the two printable-looking characters that XML forbids."""
    return re.sub("[\ufffe\uffff]", "\ufffd", text)

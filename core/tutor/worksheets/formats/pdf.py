"""PDF, set by typst. The text goes in as JSON data, so none of it is ever read as markup."""

import json
from dataclasses import asdict

from assets import ASSETS
from core.tutor.worksheets.sheet import Worksheet

_TEMPLATES = ASSETS / "worksheets"


def questions(sheet: Worksheet) -> bytes:
    return _typeset("questions.typ", sheet)


def key(sheet: Worksheet) -> bytes:
    return _typeset("key.typ", sheet)


def _typeset(template: str, sheet: Worksheet) -> bytes:
    import typst

    data = json.dumps(asdict(sheet), default=str)
    document = typst.compile(_TEMPLATES / template, sys_inputs={"sheet": data})
    assert isinstance(document, bytes)
    return document

"""From a record, under whatever names its layout uses, to a problem."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache

from pydantic import ValidationError

from core.problems.formats.answers import read_answers
from core.problems.formats.record import FormatError, Record
from core.problems.formats.tidy import tidy
from core.problems.problem import Problem, Quantity

# The names that each field goes by, best first, in lower case and without spaces or signs.
STORY = (
    *("problem", "squestion", "question", "newtext", "wordproblem", "problemtext", "questiontext"),
    *("problemstatement", "story", "text", "input", "prompt", "originaltext", "body"),
    *("problems", "questions"),
)
_ID = ("id", "iindex", "problemid", "questionid", "uid", "index", "no", "number")
_EQUATIONS = ("equations", "systemofequations", "lequations", "equation", "eq", "system", "formula")
_ANSWERS = (
    "answers", "lsolutions", "ans", "answer", "finalanswer", "correctanswer", "expectedanswer",
    "referenceanswer", "goldanswer", "groundtruth", "expected", "target", "solutions", "solution",
)  # fmt: skip
_UNKNOWNS = ("unknowns", "numunknowns", "numberofunknowns")
_OTHERS = Problem.model_fields.keys() - {"problem", "id", "equations", "answers", "unknowns"}

_NOT_KNOWN = {"-", "?", "n/a", "na", "nan", "none", "null"}
_ITEM = re.compile(r"(?:\d{1,3}|[ _][A-Za-z]|\([^()]*\))$")
_DECLARATION = re.compile(r"([A-Za-z]\w*)\s*:\s*([^=]+)")


@lru_cache(maxsize=256)
def plain_name(heading: str) -> str:
    return re.sub(r"[\W_]", "", heading.casefold())


def make_problem(record: Record) -> Problem:
    source = record.fields.get("reference")  # A line of a run keeps its problem here.
    given = {
        name: value
        for name, value in (source if isinstance(source, Mapping) else record.fields).items()
        if not _is_empty(value)
    }
    fields = {plain_name(name): value for name, value in given.items()}
    equations, declared = _equations(_first(fields, _EQUATIONS, _spread(given, _EQUATIONS)))
    unknowns = _unknowns(_first(fields, _UNKNOWNS)) or len(declared) or None
    stated = _first(fields, _ANSWERS, _spread(given, _ANSWERS))
    size = unknowns or sum(len(re.findall("=+", each)) or 1 for each in equations)
    answers = read_answers(stated, size, record.decimal_comma)
    known = {
        "problem": _story(fields),
        "id": read_id(fields),
        "equations": equations,
        "answers": answers,
        "unknowns": unknowns,
        "quantities": declared,
    }
    others = {name: fields[plain_name(name)] for name in _OTHERS if plain_name(name) in fields}
    try:
        return Problem.model_validate(known | others)
    except ValidationError as error:
        # Another layout may use one of these names for something else.
        foreign = {fault["loc"][0] for fault in error.errors()}
        return Problem.model_validate(known | {k: v for k, v in others.items() if k not in foreign})


def read_id(fields: Mapping[str, object]) -> str:
    value = _first(fields, _ID)
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None else tidy(str(value))


def _is_empty(value: object) -> bool:
    return (value.strip() if isinstance(value, str) else value) in (None, "", [])


def _first(fields: Mapping[str, object], names: tuple[str, ...], default: object = None) -> object:
    return next((fields[name] for name in names if name in fields), default)


def _spread(given: Mapping[str, object], names: tuple[str, ...]) -> list[object]:
    """A list with a field for each item, as in "Answer 1", "Answer x" or "Answer (in kg)"."""
    return [value for name, value in given.items() if plain_name(_ITEM.sub("", name)) in names]


def _story(fields: Mapping[str, object]) -> str:
    texts = {name: tidy(text) for name in STORY if isinstance(text := fields.get(name), str)}
    story = next(filter(None, texts.values()), "")
    if not story:
        raise FormatError("it has no story.", 'Put the text in a field named "problem".')
    facts = texts.get("body") or texts.get("story")
    if facts and story == texts.get("question") and story not in facts:
        return f"{facts}{'.' if facts[-1].isalnum() else ''} {story}"
    return story


def _equations(value: object) -> tuple[list[str], list[Quantity]]:
    """The equations, and the unknowns declared among them as in "x: Amy's books"."""
    if isinstance(value, str) and value.lstrip().startswith("["):
        with suppress(ValueError, RecursionError):
            value = json.loads(value.replace("'", '"'))
    items = [] if value is None else value if isinstance(value, list) else [value]
    if not all(isinstance(item, str | int | float) for item in items):
        raise FormatError("its equations are not text.", 'Write them as ["x + y = 5", ...].')
    pieces = [piece.strip() for item in items for piece in re.split(r"[;\n]", tidy(str(item)))]
    equations, declared = [], []
    for piece in filter(None, pieces):
        if found := _DECLARATION.fullmatch(piece):
            declared.append(Quantity(name=found[1], meaning=found[2]))
        else:
            equations.append(piece)
    if len(equations) == 1 and re.fullmatch(r"[\d\s.+*/()-]+", equations[0]):
        return [f"x = {equations[0]}"], declared
    return equations, declared


def _unknowns(value: object) -> int | None:
    if isinstance(value, list | dict):
        return len(value)
    if value is None or str(value).strip().casefold() in _NOT_KNOWN:
        return None
    with suppress(ValueError):
        count = float(str(value).replace(",", "."))
        if count.is_integer() and 0 <= count < 10_000:
            return int(count) or None
    if re.fullmatch(r"[^\W\d]\w*(?:[,; ]+[^\W\d]\w*)+|[a-z]", str(value).strip()):
        return len(re.findall(r"\w+", str(value)))
    raise FormatError(f"{str(value)[:40]!r} is not a count of unknowns.", "Write a whole number.")

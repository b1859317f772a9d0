"""Telling what each of a learner's lines is: a naming, an equation or an answer."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from core.algebra.arithmetic import evaluate
from core.algebra.expression import Expression, Name, Negation, Number, Quotient
from core.algebra.forms import Form, form_of
from core.algebra.reading import ReadError, read_system
from core.algebra.system import Equation
from core.support.errors import InputError
from core.support.text import printable
from core.tutor.key import Key
from core.tutor.marking.commentary import is_commentary, lists_coefficients
from core.tutor.marking.margins import without_flourish, without_margins
from core.tutor.marking.meanings import is_word
from core.tutor.marking.measures import without_units
from core.tutor.marking.prose import NAME, Context, has_arithmetic
from core.tutor.marking.shorthand import in_one_case, spelled_out
from core.tutor.marking.stated import Stated, read_values

MAX_LINES = 300
MAX_PROSE_LENGTH = 500
# The signs that a line such as "t = -8/3 hours" has too.
_OF_A_VALUE = re.compile(r"=\s*[-−]?|(?<=\d)/(?=\d)")
_SPELLING = re.compile(r"[\s$,]|(?<=[\d)])\s*[*×]\s*(?!\s*\d)|(?<![\d.])0(?=\.)")
_ASIDE = "Noted. It will be marked when you use it in an equation."
_COMMENTARY = "Noted. Only equations and answers are marked."
_HOW_TO_WRITE = (
    "I cannot tell what this is. Name an unknown as in a = apples, or write an equation with an "
    "equals sign."
)


@dataclass(frozen=True)
class Entry:
    """One statement. `x = 3` is both an equation and a value."""

    number: int
    text: str
    # Each name, with the words that say what it stands for.
    namings: dict[str, str] = field(default_factory=dict)
    equation: Equation | None = None
    form: Form | None = None
    values: Sequence[Stated] = ()
    fault: str = ""
    # The reply to a line that is not marked, such as "500 - x = the strong solution".
    note: str = ""

    @property
    def is_respelled(self) -> bool:
        """Whether the equation was read otherwise than it looks, as `1/2x` or `ab` may be."""
        typed, read = (_SPELLING.sub("", str(each)) for each in (self.text, self.equation))
        return self.equation is not None and read not in typed


def read_entries(lines: Sequence[str], key: Key) -> list[Entry]:
    """The statements of `lines`, in order. A line that cannot be read gives one with a fault."""
    texts = {number: _tidy(line) for number, line in enumerate(lines, 1) if line.strip()}
    if len(texts) > MAX_LINES:
        raise InputError("Too much to mark", f"The limit is {MAX_LINES} lines.")
    in_sums = {
        number: set(re.findall(NAME, text))
        for number, text in texts.items()
        if "=" in text
        and not is_commentary(text[:MAX_PROSE_LENGTH])
        and has_arithmetic(_OF_A_VALUE.sub(" ", text))
    }
    unknowns = set[str]().union(*in_sums.values())
    words = [name for name in unknowns if is_word(name)]
    context = Context(unknowns.union(map(str.lower, words), map(str.capitalize, words)))
    entries, declared = [], list[str]()
    for number, text in list(texts.items()):
        context.met |= in_sums.get(number, set())
        if len(text) <= MAX_PROSE_LENGTH and (entry := _prose(number, text, context, key)):
            entries.append(entry)
            declared += entry.namings
            for names in (context.met, context.unknowns):
                names.update(entry.namings)
            del texts[number]
    return sorted([*entries, *_equations(texts, declared, key)], key=lambda entry: entry.number)


def _tidy(line: str) -> str:
    plain = unicodedata.normalize("NFC", line).replace("\xa0", " ").strip()
    return without_flourish(plain)


def _prose(number: int, text: str, context: Context, key: Key) -> Entry | None:
    if printable(text) != text:
        return Entry(number, text, fault="This line has control codes in it. Type it again.")
    if namings := context.namings(text):
        return Entry(number, text, namings=namings)
    if is_commentary(text) or (not key.is_linear and lists_coefficients(text, context.unknowns)):
        return Entry(number, text, note=_COMMENTARY)
    if context.is_aside(text):
        return Entry(number, text, note=_ASIDE)
    if not context.is_words(text):
        return None
    values = read_values(text)
    return Entry(number, text, values=values, fault="" if values else _HOW_TO_WRITE)


def _equations(texts: dict[int, str], declared: list[str], key: Key) -> Iterator[Entry]:
    if not texts:
        return
    short = {number: text for number, text in texts.items() if len(text) <= MAX_PROSE_LENGTH}
    algebra = without_margins(short)
    bare = without_units(algebra, declared, key)
    spelled = spelled_out(bare, declared, key.is_linear)
    plain = in_one_case(texts | spelled, declared, len(key.solution))
    # One reading of all the lines, because a line may be read in the light of the others.
    numbers = list(texts)
    try:
        system = read_system("\n".join(plain.values()), declared)
    except ReadError as error:
        system = error.readable
        for fault in error.faults:
            number = numbers[min(fault.line, len(numbers)) - 1]
            yield Entry(number, texts[number], fault=fault.message)
    for line, group in groupby(system.equations, key=lambda equation: equation.line):
        number, equations = numbers[line - 1], _unchained(list(group))
        if len(equations) > 1:
            yield from (_equation(number, str(each), each) for each in equations)
            continue
        entry = _equation(number, texts[number], equations[0])
        if entry.values and bare.get(number) != algebra.get(number):
            # An answer keeps its unit.
            entry = replace(entry, values=read_values(algebra[number]))
        yield entry


def _unchained(links: list[Equation]) -> list[Equation]:
    """`x = 12 - 3 = 9` says that x is 9."""
    if len(links) > 1 and isinstance(links[0].left, Name) and not links[-1].names:
        return [*links[:-1], Equation(links[0].left, links[-1].right)]
    return links


def _equation(number: int, text: str, equation: Equation) -> Entry:
    if (form := form_of(equation)) is None:
        return Entry(number, text, fault="I cannot mark this. Try it without roots or high powers.")
    values: list[Stated] = []
    for name, value in ((equation.left, equation.right), (equation.right, equation.left)):
        if isinstance(name, Name) and is_number(value):
            exact = [Stated(evaluate(value), name.name)]
            values = exact if isinstance(value, Quotient) else read_values(f"{name} = {value}")
    return Entry(number, text, equation=equation, form=form, values=values)


def is_number(node: Expression) -> bool:
    match node:
        case Number() | Quotient(Number() | Negation(Number()), Number()):
            return True
        case Negation(operand):
            return is_number(operand)
    return False

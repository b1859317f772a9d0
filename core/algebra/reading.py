"""From text to equations. Nothing that is read is ever run.

`names` are the declared unknowns, if there are any. Each is taken whole and as an unknown, even
`pi`, `and`, `of` or `xy`; other names may still appear.
"""

from collections.abc import Collection, Iterator, Sequence

from core.algebra.expression import Expression
from core.algebra.limits import MAX_CHARACTERS, MAX_EQUATIONS, MAX_TOKENS, MAX_UNKNOWNS
from core.algebra.result import Fault
from core.algebra.syntax.constants import Constants
from core.algebra.syntax.grammar import Parser
from core.algebra.syntax.layout import Statement, find_statements
from core.algebra.syntax.markup import plain_line
from core.algebra.syntax.relations import expect_end, parse_equations
from core.algebra.syntax.tokens import LineError, Token, tokenize
from core.algebra.syntax.vocabulary import Vocabulary
from core.algebra.system import Equation, System
from core.support.errors import InputError

Tokenized = tuple[Statement, list[Token]]

_NOTHING = System(())
_TOKENS = "numbers, names and signs"


class ReadError(InputError):
    """`faults` has one entry for each bad line, and `readable` holds the other lines."""

    def __init__(self, faults: Sequence[Fault], readable: System = _NOTHING) -> None:
        super().__init__("Cannot read the equations", str(faults[0]))
        self.faults = tuple(faults)
        self.readable = readable


def read_system(text: str, names: Collection[str] = ()) -> System:
    """Every equation in `text`. Raises `ReadError`."""
    _check_limit(len(text), MAX_CHARACTERS, "characters")
    _check_limit(text.count("\n"), 10 * MAX_EQUATIONS, "lines")
    notes: list[str] = []
    statements = find_statements(text, names, notes)
    _check_limit(len(statements), MAX_EQUATIONS, "equations")
    # The first fault of each line.
    faults: dict[int, Fault] = {}
    tokenized = list(_tokenized(statements, faults))
    vocabulary = Vocabulary([tokens for _, tokens in tokenized], names)
    equations = _parsed(tokenized, vocabulary, faults)
    system = System(tuple(equations), tuple(dict.fromkeys(notes + vocabulary.notes)))
    _check_limit(len(system.unknowns), MAX_UNKNOWNS, "unknowns")
    if faults:
        raise ReadError([faults[number] for number in sorted(faults)], system)
    if not equations:
        raise ReadError([Fault("There is no equation. Type one, such as 2x + y = 7.")])
    return system


def read_expression(text: str, names: Collection[str] = ()) -> Expression:
    """One expression with no equals sign, such as `a + b` or `2 1/2`. Raises `ReadError`."""
    _check_limit(len(text), MAX_CHARACTERS, "characters")
    line = plain_line(text.replace("\n", " "))
    try:
        tokens = tokenize(line)
        _check_limit(len(tokens), MAX_TOKENS, _TOKENS)
        parser = Parser(tokens, line, Vocabulary([tokens], names), Constants())
        expression = parser.sum()
        expect_end(parser)
    except LineError as error:
        raise ReadError([_fault(error, Statement(1, 0, line))]) from error
    return expression


def _tokenized(statements: list[Statement], faults: dict[int, Fault]) -> Iterator[Tokenized]:
    count = 0
    for statement in statements:
        try:
            tokens = tokenize(statement.text)
        except LineError as error:
            faults.setdefault(statement.line, _fault(error, statement))
            continue
        _check_limit(count := count + len(tokens), MAX_TOKENS, _TOKENS)
        yield statement, tokens


def _parsed(
    tokenized: list[Tokenized], vocabulary: Vocabulary, faults: dict[int, Fault]
) -> list[Equation]:
    equations: list[Equation] = []
    constants, count = Constants(), 0
    for statement, tokens in tokenized:
        try:
            parser = Parser(tokens, statement.text, vocabulary, constants)
            # Counted again, now that `xy` is two.
            _check_limit(count := count + len(parser.tokens), MAX_TOKENS, _TOKENS)
            equations += parse_equations(parser, statement.line)
        except LineError as error:
            faults.setdefault(statement.line, _fault(error, statement))
        _check_limit(len(equations), MAX_EQUATIONS, "equations")
    return equations


def _fault(error: LineError, statement: Statement) -> Fault:
    first_column, end = statement.offset + 1, max(error.end, error.start + 1)
    return Fault(error.message, statement.line, first_column + error.start, first_column + end)


def _check_limit(count: int, limit: int, things: str) -> None:
    if count > limit:
        raise ReadError([Fault(f"There are more than {limit:,} {things}, which is the limit.")])

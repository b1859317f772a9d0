"""Spellings with two likely readings. Each is refused with what to type instead."""

import re
from collections.abc import Sequence
from typing import TypeGuard

from core.algebra.expression import Expression, Negation, Number
from core.algebra.syntax.cursor import Cursor
from core.algebra.syntax.letters import in_latin
from core.algebra.syntax.tokens import Kind, Token
from core.algebra.syntax.vocabulary import Vocabulary, is_short

_FUNCTION = re.compile(
    r"(a|arc)?(sin|cos|tan|cot|sec|csc)h?|log(2|10)?|ln|exp|floor|ceil(ing)?|round|int|min|max"
    r"|mod|gcd|lcm|sum|factorial|pow|eval|exec",
    re.IGNORECASE,
)


def check_neighbours(cursor: Cursor, vocabulary: Vocabulary) -> None:
    """Refuse the factor that comes next, with no sign before it, unless it surely multiplies."""
    before, token = cursor.previous, cursor.token
    if token.kind is Kind.NUMBER:
        _check_number(cursor, before, token)
    elif token.kind is Kind.NAME:
        _check_name(cursor, before, token, vocabulary)
    elif token.text in ("(", "["):
        _check_bracket(cursor, before, vocabulary)


def _check_number(cursor: Cursor, before: Token, token: Token) -> None:
    if before.text == "%":
        raise cursor.error("% means percent, not remainder. Write * or “of” after it.", before)
    if before.kind is Kind.NUMBER:
        typed = cursor.line[token.start : token.end]
        raise cursor.error(
            f"Two numbers stand side by side. Join them, or put a sign before {typed}."
        )
    if before.kind is Kind.NAME:
        raise cursor.error(f"A sign is missing between {before.text} and {token.text}.")


def _check_name(cursor: Cursor, before: Token, token: Token, vocabulary: Vocabulary) -> None:
    name, after = token.text, cursor.peek()
    if before.end == token.start:
        return
    if name == "or" and name not in vocabulary.declared:
        raise cursor.error("“or” gives alternatives. Solve each of them on its own.")
    precedes_factor = after.start > token.end and (after.kind is Kind.NAME or after.text == "(")
    is_doubtful = after.kind is Kind.NUMBER or (precedes_factor and not vocabulary.knows(name))
    if in_latin(name) in ("x", "X") and is_doubtful:
        raise cursor.error(f"{name} could be a times sign or an unknown. Write * for times.")
    if before.text == "abs" and not vocabulary.knows("abs"):
        raise cursor.error(f"abs needs brackets. Write abs({name}).", before)
    if before.kind is Kind.NAME and name != "abs":
        words = (before.text, name)
        if not all(is_short(word) or vocabulary.knows(word) for word in words):
            raise cursor.error(
                f"“{before.text} {name}” is two words. Write {before.text}_{name} for one unknown "
                f"or {before.text}*{name} for a product, and start a remark with #."
            )
    if before.text == "%" and cursor.tokens[cursor.position - 2].end < before.start:
        raise cursor.error("% means percent, not remainder. Write * or “of” after it.", before)


def _check_bracket(cursor: Cursor, before: Token, vocabulary: Vocabulary) -> None:
    inside = cursor.peek()
    is_single = cursor.peek(2).text in (")", "]")
    is_index = is_single and cursor.token.text == "[" and inside.text.isdigit()
    if before.kind is Kind.NAME and is_index:
        name = before.text
        raise cursor.error(
            f"{name}[{inside.text}] could be a name or a product. "
            f"Write {name}_{inside.text} or {name}*{inside.text}.",
            before,
        )
    if before.kind is Kind.NAME and not vocabulary.knows(before.text):
        name = before.text
        if _FUNCTION.fullmatch(name):
            raise cursor.error(f"{name} is not supported; the functions are sqrt and abs.", before)
        is_callable = name in ("f", "g", "h") or len(name) > 2
        if is_single and inside.text != name and (is_callable or inside.kind is Kind.NAME):
            raise cursor.error(
                f"{name}({inside.text}) could be a function or a product. "
                f"Write {name} for the function's value, or {name}*{inside.text}.",
                before,
            )
    is_last = is_single and cursor.peek(3).kind is Kind.END
    if is_last and before.end < cursor.token.start and before.kind is not Kind.SIGN:
        raise cursor.error(
            f"({inside.text}) could be a remark or a factor. "
            f"Write # {inside.text} for a remark, or *{inside.text} to multiply."
        )


def check_percentages(cursor: Cursor, first: Token, terms: Sequence[Expression]) -> None:
    """Refuse `x + 10%`, but not `1 + 10%` or `100% - 10%`."""
    sizes = [term.operand if isinstance(term, Negation) else term for term in terms]
    rates = list(filter(_is_rate, sizes))
    if not rates:
        return
    amounts = [size for size in sizes if not _is_rate(size) and str(size) != "1"]
    if amounts:
        rate = rates[0]
        raise cursor.error(
            f"{cursor.since(first)} has two readings. Write {rate}*{str(amounts[0])[:30]} "
            f"for a share of it, or {Number(rate.value)} for the plain number.",
            first,
        )


def _is_rate(node: Expression) -> TypeGuard[Number]:
    return isinstance(node, Number) and node.text.endswith("%")

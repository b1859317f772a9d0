"""Finding the program in a model's reply."""

import ast
import re
import textwrap
import warnings

MAX_SOURCE_LENGTH = 20_000
_FENCED = re.compile(r"^[ \t]*```(\w*)[^\n]*\n(.*?)(?:^[ \t]*```|\Z)", re.S | re.M)
_LANGUAGES = {"", "py", "python", "python3"}
_CODE_START = re.compile(r"^(?:from \w|import \w|def \w|#|\w+(?:, *\w+)* *=)", re.M)


def find_program(reply: str) -> str:
    """The Python in a reply: its fenced blocks in order, or else the code among its prose."""
    blocks = [
        textwrap.dedent(code)
        for language, code in _FENCED.findall(reply)
        if language.lower() in _LANGUAGES
    ]
    if any(block.strip() for block in blocks):
        return "\n".join([block for block in blocks if _error_line(block) is None] or blocks)
    start = _CODE_START.search(reply)
    code = reply[start.start() :] if start else ""
    if (line := _error_line(code)) and line > 1:
        # A closing remark follows an empty line; an error anywhere else is the program's own.
        before = "\n".join(code.split("\n")[: line - 1])
        return before if before.endswith("\n") else code
    return code


def parse(source: str) -> ast.Module:
    """Raises `SyntaxError` for whatever Python cannot or should not compile."""
    if len(source) > MAX_SOURCE_LENGTH:
        raise SyntaxError(f"the program is longer than {MAX_SOURCE_LENGTH:,} characters")
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(source)
    except (ValueError, RecursionError, MemoryError) as error:
        raise SyntaxError("the text cannot be read as Python") from error


def _error_line(source: str) -> int | None:
    try:
        parse(source)
    except SyntaxError as error:
        return error.lineno or 1
    return None

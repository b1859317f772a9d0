"""Text from outside, made safe to show."""

import re

# Control codes, direction overrides and lone surrogates; tabs and line feeds are harmless.
_UNPRINTABLE = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """`text` at the same length, with a visible mark for whatever a terminal would act on."""
    return _UNPRINTABLE.sub("\ufffd", text)


def listed(items: list[str], conjunction: str = "and") -> str:
    """The items as in a sentence: "a, b and c"."""
    if len(items) < 2:
        return "".join(items)
    return f"{', '.join(items[:-1])} {conjunction} {items[-1]}"


def counted(count: int, noun: str) -> str:
    """A count with a regular noun: "1 equation", "2 equations"."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"

"""The spellings that one name has, in other alphabets too."""

import re
import unicodedata

GREEK = dict(
    zip(
        "αβγδεζηθικλμνξρστφχψω",
        re.findall(
            r"\w+",
            """alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi rho sigma
            tau phi chi psi omega""",
        ),
        strict=True,
    )
)
# Cyrillic, then Greek: the letters that cannot be told from Latin ones on a screen.
_AS_LATIN = str.maketrans(
    "аеорсухіјѕкАВЕКМНОРСТУХІЈЅ" + "οΑΒΕΖΗΙΚΜΝΟΡΤΥΧ",
    "aeopcyxijskABEKMHOPCTYXIJS" + "oABEZHIKMNOPTYX",
)
# These can be told apart, and formulas do use both of a pair.
RESEMBLES = dict(zip("αγικνρυχ", "ayikvpux", strict=True))
_INDEX_MARK = re.compile(r"_(?=\d+$)")
_GREEK_LETTER = re.compile(rf"^[{''.join(GREEK)}](?=_|\d|$)")


def in_latin(name: str) -> str:
    return name.translate(_AS_LATIN)


def key_of(name: str) -> str:
    """The same for x1, x_1 and x₁, for α and alpha, and for letters that look the same."""
    if not name.isascii():
        name = in_latin(unicodedata.normalize("NFKC", name))
        name = _GREEK_LETTER.sub(lambda letter: GREEK[letter[0]], name)
    return name if name[-1].isalpha() else _INDEX_MARK.sub("", name)

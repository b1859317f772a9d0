"""The main character is "she" or "he" only straight after a sentence that speaks of them."""

import re

_CHARACTER = re.compile(r"\{(who|he|him|his)\}")


def speaks_of_character(wording: str) -> bool:
    return bool(_CHARACTER.search(wording))


def with_name(wording: str) -> str:
    """The wording with the character's name at the first mention."""
    return _CHARACTER.sub(
        lambda found: "{who}'s" if found[1] == "his" else "{who}", wording, count=1
    )

"""Finding and reading scenarios: the bundled ones, and those in the user's folder."""

import re
import tomllib
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from assets import ASSETS
from core.generate.kinds import RelationKind
from core.generate.scenarios.formula import formula
from core.generate.scenarios.scenario import Relation, Scenario
from core.support.errors import InputError
from core.support.files import read_text
from core.support.folders import config_folder

FORMAT_VERSION = 1
_BUNDLED = ASSETS / "scenarios"


@dataclass(frozen=True, eq=False)
class Entry:
    """A scenario, with the shared relations that it allows, in its own words."""

    name: str
    scenario: Scenario
    links: tuple[Relation, ...]

    def offers(self, unknowns: int) -> set[RelationKind]:
        """The kinds of relation that a story of this size can have."""
        if unknowns not in self.scenario.sizes:
            return set()
        if unknowns == 1:
            return {alone.kind for alone in self.scenario.alone}
        totals = self.scenario.totals
        fixed = sum(total.always for total in totals)
        if unknowns == fixed:
            return {total.kind for total in totals if total.always}
        return {each.kind for each in (*totals, *self.links) if fewest(each) <= unknowns}


@dataclass(frozen=True)
class Catalogue:
    entries: dict[str, Entry]
    # The user's files that could not be used, by scenario name.
    faults: dict[str, InputError]


def fewest(relation: Relation) -> int:
    """How many unknowns a story needs before it can have this relation."""
    return max(relation.fewest, len(formula(relation.equation).roles))


def user_folder() -> Path:
    return config_folder() / "scenarios"


def catalogue() -> Catalogue:
    """Every scenario. A user's file takes the place of a bundled one of the same name."""
    entries, faults = dict(_bundled()), {}
    for path in sorted(user_folder().glob("*.[tT][oO][mM][lL]")):
        try:
            entries[_name(path)] = _read(path, read_text(path))
        except InputError as error:
            faults[_name(path)] = error
    return Catalogue(entries, faults)


@cache
def shared(name: str) -> dict[str, Any]:
    return tomllib.loads((_BUNDLED / "shared" / f"{name}.toml").read_text(encoding="utf-8"))


@cache
def shared_relations() -> dict[str, Relation]:
    return {name: Relation(**table) for name, table in shared("relations").items()}


@cache
def _bundled() -> dict[str, Entry]:
    paths = sorted(_BUNDLED.glob("*.toml"), key=_name)
    return {_name(path): _read(path, path.read_text(encoding="utf-8")) for path in paths}


def _name(path: Path) -> str:
    return re.sub(r"\W+", "-", path.stem.lower())


@lru_cache(maxsize=512)
def _read(path: Path, text: str) -> Entry:
    title = f"Cannot use the scenario {path}"
    try:
        table = tomllib.loads(text.replace("\N{NO-BREAK SPACE}", " "))
        if table.pop("version", FORMAT_VERSION) != FORMAT_VERSION:
            raise InputError(title, "It is for a newer manyx.", "Upgrade manyx.")
        return entry_of(_name(path), Scenario.model_validate(table))
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(str(part + 1 if isinstance(part, int) else part) for part in first["loc"])
        cause = first["msg"].removeprefix("Value error, ")
        raise InputError(title, f"{place}: {cause}.".removeprefix(": ")) from error
    except (ValueError, RecursionError) as error:
        raise InputError(title, f"{error}.") from error


def entry_of(name: str, scenario: Scenario) -> Entry:
    """Raises ValueError if the scenario names what does not exist."""
    relations = shared_relations()
    if strange := sorted({*scenario.says, *scenario.skip} - relations.keys()):
        raise ValueError(f"there is no relation named {strange[0]}")
    for own in (*scenario.totals, *scenario.alone):
        _check_numbers(own, scenario)
    worded = (
        _in_own_words(relation, scenario.says.get(key, ()), scenario)
        for key, relation in relations.items()
        if key in scenario.says or (relation.kind in scenario.kinds and key not in scenario.skip)
    )
    return Entry(name, scenario, tuple(link for link in worded if link.says))


def _check_numbers(relation: Relation, scenario: Scenario) -> None:
    """Each name in a scenario's own equation must be something that a story supplies."""
    whole = formula(relation.equation)
    supplied = whole.roles or ("terms", "sum", "count")
    names = (whole.names | {relation.small}) - {*supplied, "n", "", *relation.numbers}
    if names:
        raise ValueError(f'"{relation.equation}" uses {min(names)}, which has no range')
    for name in formula(f"{relation.term} = 0").names - {"x", *relation.numbers, *scenario.each}:
        if not (scenario.items and all(name in item.numbers for item in scenario.items)):
            raise ValueError(f'"{relation.term}" uses {name}, which some item does not have')


def _in_own_words(relation: Relation, own: tuple[str, ...], scenario: Scenario) -> Relation:
    """A scenario's own wordings read best, so shared ones come seldom, or not at all."""
    if own:
        return relation.model_copy(update={"says": own})
    several = "c" in formula(relation.equation).roles
    others = "{b} and {c} combined" if several else "{b}"
    framed = tuple(
        frame.replace("{how}", how)
        .replace("{than}", "as" if "as {much}" in how else "than")
        .replace("{b}", others)
        for frame in scenario.compare
        for how in relation.how
        # A sentence begins neither with a numeral nor with a long subject.
        if not (frame.startswith("{how}") and (several or how.startswith(("{n}", "{p}"))))
    )
    if framed and several:
        # The shared wordings of a sum spell out every amount, which is long-winded.
        return relation.model_copy(update={"says": framed})
    says = framed * (12 * len(relation.says) // len(framed) + 1) if framed else ()
    return relation.model_copy(update={"says": (*says, *relation.says)})

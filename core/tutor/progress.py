"""What each named learner has done. Only observations are stored; mastery is traced from them."""

import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property
from itertools import groupby
from pathlib import Path
from sqlite3 import Connection

from core.support.database import Database
from core.support.errors import InputError
from core.support.folders import data_folder
from core.support.spreadsheet import render_csv, write_text
from core.support.text import printable
from core.tutor.mastery import Area, Observation, Skill, Trace, trace_skills

MAX_NAME_LENGTH = 40
_SCHEMA = (
    "CREATE TABLE learners (key TEXT PRIMARY KEY, name TEXT NOT NULL, seen TEXT NOT NULL)",
    "CREATE TABLE rounds (id INTEGER PRIMARY KEY, learner TEXT NOT NULL, problem TEXT NOT NULL)",
    "CREATE TABLE observations (round INTEGER NOT NULL, area TEXT NOT NULL, skill TEXT NOT NULL,"
    " is_right INTEGER NOT NULL, mistake TEXT NOT NULL)",
    "CREATE INDEX observations_by_round ON observations (round)",
)
_COLUMNS = ("learner", "area", "skill", "tries", "right", "mastery", "mastered", "mistakes")


@dataclass(frozen=True)
class Round:
    """One problem that a learner worked on, known by a digest of its story."""

    problem: str
    observations: tuple[Observation, ...]


@dataclass(frozen=True)
class Progress:
    learner: str
    rounds: Sequence[Round] = ()

    @property
    def observations(self) -> Iterator[Observation]:
        return (each for round_ in self.rounds for each in round_.observations)

    @cached_property
    def traces(self) -> dict[Skill, Trace]:
        """The skills tried so far: sizes from the smallest, then relations, then methods."""
        traces = trace_skills(self.observations)
        return {skill: traces[skill] for skill in sorted(traces, key=_position)}

    def trace(self, skill: Skill) -> Trace:
        return self.traces.get(skill) or Trace()


def _position(skill: Skill) -> tuple[int, int, str]:
    return list(Area).index(skill.area), len(skill.name) * (skill.area is Area.SIZE), skill.name


def learner_name(typed: str) -> str:
    name = " ".join(printable(unicodedata.normalize("NFC", typed)).split())
    if not 0 < len(name) <= MAX_NAME_LENGTH:
        raise InputError("Cannot use that name", f"It needs 1 to {MAX_NAME_LENGTH} characters.")
    return name


class ProgressStore:
    """Names that differ only in letter case are one learner."""

    def __init__(self) -> None:
        self._database = Database(data_folder() / "progress.sqlite", _SCHEMA)

    def learners(self) -> list[str]:
        """The most recent first."""
        with self._database.transaction() as store:
            return [row[0] for row in store.execute("SELECT name FROM learners ORDER BY seen DESC")]

    def welcome(self, learner: str) -> None:
        """Make `learner` the most recent one."""
        with self._database.transaction() as store:
            _welcome(store, learner)

    def save(self, learner: str, round_: Round, replacing: int | None = None) -> int:
        """Store a round, or the new state of the one numbered `replacing`; return its number."""
        with self._database.transaction() as store:
            _welcome(store, learner)
            number: int = store.execute(
                "INSERT OR REPLACE INTO rounds VALUES (?, ?, ?) RETURNING id",
                (replacing, learner.casefold(), round_.problem),
            ).fetchone()[0]
            store.execute("DELETE FROM observations WHERE round = ?", (number,))
            store.executemany(
                "INSERT INTO observations VALUES (?, ?, ?, ?, ?)",
                ((number, *skill, right, mistake) for skill, right, mistake in round_.observations),
            )
        return number

    def load(self, learner: str) -> Progress:
        with self._database.transaction() as store:
            rows = store.execute(
                "SELECT id, problem, area, skill, is_right, mistake FROM rounds"
                " JOIN observations ON round = id WHERE learner = ?"
                " ORDER BY id, observations.rowid",
                (learner.casefold(),),
            ).fetchall()
        rounds = [
            Round(problem, tuple(_observation(*row[2:]) for row in group))
            for (_, problem), group in groupby(rows, key=lambda row: row[:2])
        ]
        return Progress(learner, rounds)


def _welcome(store: Connection, learner: str) -> None:
    store.execute(
        "INSERT INTO learners VALUES (?, ?, ?)"
        " ON CONFLICT (key) DO UPDATE SET seen = excluded.seen",
        (learner.casefold(), learner, datetime.now(UTC).isoformat()),
    )


def _observation(area: str, skill: str, right: int, mistake: str) -> Observation:
    return Observation(Skill(Area(area), skill), bool(right), mistake)


def export_progress(records: Iterable[Progress], path: Path) -> None:
    """Write a CSV table with a row for each skill of each learner."""
    write_text(path, render_csv([_COLUMNS, *(row for each in records for row in _rows(each))]))


def _rows(progress: Progress) -> Iterator[tuple[object, ...]]:
    for skill, trace in progress.traces.items():
        mistakes = {each.mistake for each in progress.observations if each.skill == skill}
        yield (
            progress.learner,
            *skill,
            len(trace.chances),
            trace.right,
            round(trace.known, 3),
            "yes" if trace.mastered else "no",
            "; ".join(sorted(mistakes - {""})),
        )

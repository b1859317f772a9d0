"""A person's notes on a run, and the classes they changed, kept in a file beside it."""

from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel, ValidationError

from core.evaluate.summary import VERSION, Failure, Summary
from core.support.errors import InputError, StorageError, check_version


class _Versioned(BaseModel):
    version: int = VERSION


class Note(_Versioned):
    id: str
    text: str = ""
    failure: Failure | None = None


class Notes:
    """Lines are only ever added, so that two inspectors cannot undo each other's work."""

    def __init__(self, run: Path) -> None:
        self.path = run.with_name(f"{run.name}.notes")
        self._notes: dict[str, Note] = {}
        for line in self._stored().splitlines():
            with suppress(ValidationError):
                check_version(_Versioned.model_validate_json(line).version, VERSION, self.path)
                note = Note.model_validate_json(line)
                self._notes[note.id] = note

    def of(self, problem_id: str) -> Note:
        return self._notes.get(problem_id) or Note(id=problem_id)

    def text_of(self, problem_id: str) -> str:
        return self._notes[problem_id].text if problem_id in self._notes else ""

    def save(self, note: Note) -> None:
        # A line that a full disk cut short must not spoil the next.
        gap = b"\n" if self._stored()[-1:].strip() else b""
        try:
            with self.path.open("ab") as file:
                file.write(gap + note.model_dump_json().encode() + b"\n")
        except OSError as error:
            raise StorageError(f"Cannot save {self.path}", f"{error.strerror}.") from error
        self._notes[note.id] = note

    def applied(self, line: Summary) -> Summary:
        """The line with the class that a person gave it, for as long as it is a failure."""
        note = self._notes.get(line.id)
        if note and note.failure and line.failed:
            return line.model_copy(update={"failure": note.failure})
        return line

    def _stored(self) -> bytes:
        try:
            return self.path.read_bytes()
        except FileNotFoundError:
            return b""
        except OSError as error:
            raise InputError(f"Cannot read {self.path}", f"{error.strerror}.") from error

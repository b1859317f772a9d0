"""The problems to be evaluated, read and checked before any model is called."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from core.problems.problem import Problem
from core.problems.reading import stream_problems
from core.support.disk_map import DiskMap
from core.support.errors import InputError


class ProblemSet(Mapping[str, Problem]):
    """A file's problems by id, in the file's order, kept out of memory."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._records = DiskMap[str]()
        for problem in stream_problems(path):
            self._records[problem.id] = problem.model_dump_json(exclude_defaults=True)

    def __getitem__(self, problem_id: str) -> Problem:
        return Problem.model_validate_json(self._records[problem_id])

    def __iter__(self) -> Iterator[str]:
        return iter(self._records)

    def __len__(self) -> int:
        return len(self._records)

    def find(self, problem_id: str, story: str) -> Problem:
        """What the file now says of a problem that is in a run."""
        problem = self.get(problem_id)
        if problem is None or problem.problem != story:
            cause = f"Its problem {problem_id} is not in {self.path}, or is worded otherwise there."
            raise InputError("The run is of other problems", cause, "Check both file names.")
        return problem

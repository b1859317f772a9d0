"""What `manyx generate` prints and saves, and its run over a file."""

import asyncio
import sys
from collections.abc import Sequence
from contextlib import aclosing, closing
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Self

import click

from core.generate.scenarios.catalogue import catalogue, user_folder
from core.problems.problem import Problem, problem_record
from core.problems.writing import render_problems, write_problems
from core.support.errors import InputError
from core.support.text import counted, printable
from tui.cli.exits import Exit, tell
from tui.cli.streams import read_input_problems, show_json

if TYPE_CHECKING:
    from core.models.model import Model


class Output:
    """JSON is printed as it comes. The rest is written on leaving, even after a failure."""

    def __init__(self, as_json: bool, path: Path | None) -> None:
        self.as_json, self._path = as_json, path
        self._kept: list[Problem] = []
        if path is not None:
            # An ending with no format is refused before any work is done.
            render_problems([], path.suffix)

    def add(self, problem: Problem) -> None:
        if self.as_json:
            show_json(problem_record(problem))
        if self._path or not self.as_json:
            self._kept.append(problem)

    def decline(self, problem: Problem, error: InputError) -> None:
        tell(f"{problem.id}: {error}")
        if self.as_json:
            show_json({"id": problem.id, "problem": problem.problem, "declined": error.detail})

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._kept and self._path:
            write_problems(self._kept, self._path)
            tell(f"Saved {counted(len(self._kept), 'problem')} in {self._path}.")
        elif self._kept:
            click.echo(printable(render_problems(self._kept, ".txt")), nl=False)


def warn_of_broken_scenarios(unless: str) -> None:
    """The one that was asked for by name is an error, and is reported as that."""
    for name, error in catalogue().faults.items():
        if name != unless.lower():
            tell(f"{error} It is left out.")


def list_scenarios(as_json: bool) -> None:
    entries = sorted(catalogue().entries.values(), key=lambda entry: entry.scenario.topic)
    for topic, group in groupby(entries, key=lambda entry: entry.scenario.topic):
        if not as_json:
            click.echo(printable(topic))
        for entry in group:
            fewest, most = entry.scenario.sizes[0], entry.scenario.sizes[-1]
            if as_json:
                show_json({"scenario": entry.name, "topic": topic, "fewest": fewest, "most": most})
            else:
                sizes = f"{fewest} to {most}" if fewest < most else most
                click.echo(f"  {entry.name:<24}{sizes} unknowns")
    if not as_json:
        click.echo(printable(f"\nYour own scenarios go in {user_folder()}"))


def step_file_up(
    file: str,
    unknowns: int,
    count: int | None,
    seed: int,
    model_choice: tuple[str | None, str | None],
    output: Output,
) -> Exit:
    from tui.cli.model_options import chosen_model

    problems = read_input_problems(file)
    model = chosen_model(*model_choice)
    with output:
        return asyncio.run(_step_all(problems[:count], unknowns, seed, model, output))


async def _step_all(
    problems: Sequence[Problem], unknowns: int, seed: int, model: "Model", output: Output
) -> Exit:
    from core.generate.stages import Stepped
    from core.generate.stepping import stream_growth
    from tui.cli.narrator import Narrator

    outcome = Exit.DONE
    # The stages are for a person; a pipe gets only what loads as a problem file.
    quiet = output.as_json or not sys.stdout.isatty()
    async with model:
        for problem in problems:
            latest = problem
            try:
                with closing(Narrator(quiet=quiet)) as narrator:
                    async with aclosing(stream_growth(problem, unknowns, model, seed)) as events:
                        async for event in events:
                            if isinstance(event, Stepped):
                                latest = event.problem
                            else:
                                narrator.tell(event)
            except InputError as error:
                output.decline(problem, error)
                outcome = Exit.NO_ANSWER
            else:
                output.add(latest)
    return outcome

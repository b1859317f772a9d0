"""Score a folder of recorded replies, and hold the failure classes against their verdicts.

    python -m tools.measure.recorded PROBLEMS FOLDER

Each file in FOLDER is named MODEL.METHOD.jsonl. The result is a Markdown table.
"""

import asyncio
import json
from collections import Counter
from collections.abc import Collection
from pathlib import Path

import click

from core.evaluate.case import Case
from core.evaluate.problem_set import ProblemSet
from core.evaluate.report import Report
from core.evaluate.scoring import unmatched
from core.evaluate.sources import RecordedSource
from core.evaluate.summary import Failure

_CLASSES = {"E1": Failure.COUNT, "E2": Failure.EQUATION}


async def _score(problems: ProblemSet, path: Path, method: str) -> dict[str, Case]:
    source = RecordedSource(path, method, problems)
    settings = await source.describe()
    return {key: await source.attempt(each, settings) for key, each in problems.items()}


def _row(method: str, model: str, cases: Collection[Case]) -> str:
    report = Report(case.summary for case in cases)
    sizes = " / ".join(f"{100 * row.right / row.scored:.1f}" for _, row in report.by_size)
    attempts = [case.attempt for case in cases]
    counts = (
        report.total.right,
        sum(not unmatched(a.problem.answers, [x.value for x in a.answers]) for a in attempts),
        sum(not attempt.values for attempt in attempts),
    )
    shares = " | ".join(f"{100 * count / len(cases):.1f}" for count in counts)
    return f"| {method} | {model} | {sizes} | {shares} |"


@click.command(help=__doc__)
@click.argument("problems", type=click.Path(exists=True, path_type=Path))
@click.argument("folder", type=click.Path(exists=True, path_type=Path))
@click.option("--only", default="*", help="A pattern for the methods.")
def main(problems: Path, folder: Path, only: str) -> None:
    problem_set = ProblemSet(problems)
    agreement: Counter[bool] = Counter()
    disagreements = []
    click.echo("| Method | Model | Right, by size | Right | By its answers alone | No value |")
    click.echo("|---" * 6 + "|")
    for path in sorted(folder.glob(f"*.{only}.jsonl"), key=lambda p: (p.suffixes[-2], p)):
        model, _, method = path.stem.rpartition(".")
        cases = asyncio.run(_score(problem_set, path, method))
        click.echo(_row(method, model, cases.values()))
        for record in map(json.loads, path.read_bytes().splitlines()):
            if wanted := _CLASSES.get(record.get("verdict")):
                given = cases[record["id"]].summary.failure
                agreement[given is wanted] += 1
                if given is not wanted:
                    disagreements.append(f"  {model} {record['id']}: {given}, not {wanted}")
    click.echo(f"\nClasses agree with {agreement[True]} of {agreement.total()} E1 and E2 verdicts.")
    click.echo("\n".join(disagreements))


if __name__ == "__main__":
    main()

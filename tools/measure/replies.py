"""How recorded five-step replies fare, by the verdict that each carries.

python -m tools.measure.replies PROBLEM_FILE REPLY_FILE... [--show]
"""

import argparse
import json
from collections import Counter
from pathlib import Path

from core.evaluate.scoring import is_right
from core.formulate.attempt import Outcome
from core.formulate.checked import reread
from core.problems.reading import read_problems
from core.support.files import read_lines
from tools.measure.checks import show


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("problems", type=Path)
    parser.add_argument("replies", nargs="+", type=Path)
    parser.add_argument("--show", action="store_true", help="print each case that went wrong")
    options = parser.parse_args()
    problems = {problem.id: problem for problem in read_problems(options.problems)}
    for file in options.replies:
        tally: Counter[str] = Counter()
        for record in map(json.loads, read_lines(file)):
            attempt = reread(problems[record["id"]], record["reply"])
            right, solved = bool(is_right(attempt)), attempt.outcome is Outcome.SOLVED
            good, bad = record["verdict"] == "right", record["verdict"] in ("E1", "E2")
            tally.update(
                {
                    "replies": 1,
                    "scored right": right,
                    "solved but wrong": solved and not right,
                    "marked right": good,
                    "marked right, scored right": good and right,
                    "marked right, doubted": good and not solved,
                    "marked E1 or E2": bad,
                    "marked E1 or E2, not solved": bad and not solved,
                }
            )
            if options.show and ((good and not (right and solved)) or (bad and solved)):
                show(record["verdict"], attempt)
        print(file.name, *(f"  {name}: {count:d}" for name, count in tally.items()), sep="\n")


if __name__ == "__main__":
    main()

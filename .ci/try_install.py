"""Use an installed manyx from outside the checkout, the built-in model included."""

import json
import subprocess
from pathlib import Path

PROBLEM = (
    "A stall sold 90 pies. It sold 12 more apple pies than plum pies. How many of each did it sell?"
)


def manyx(*arguments: str) -> str:
    return subprocess.check_output(["manyx", *arguments], encoding="utf-8")


Path("system.txt").write_text("x*y = 12\nx = y + 1\n")
assert json.loads(manyx("equations", "system.txt", "--json"))["status"] == "multiple"

assert json.loads(manyx("generate", "--unknowns", "4", "--seed", "1", "--json"))["unknowns"] == 4

manyx("worksheet", "--unknowns", "3", "-o", "sheet.pdf")
assert Path("sheet.pdf").read_bytes().startswith(b"%PDF")

attempt = json.loads(manyx("solve", PROBLEM, "--json"))
print(attempt["equations"], attempt["answer"])
assert (attempt["outcome"], sorted(attempt["answers"])) == ("solved", [39, 51])

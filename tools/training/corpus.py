"""The training problems, and the text format in which they are written (see the README here)."""

import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path

FOLDER = Path(__file__).with_name("corpus")
HELD_OUT_ONE_IN = 20
PLACEHOLDER = re.compile(r"@[A-Z]")
_DECLARATION = re.compile(r"(\w+) = (-?[\d./]+): (.+)")


@dataclass(frozen=True)
class Unknown:
    name: str
    value: Fraction
    meaning: str


@dataclass(frozen=True)
class Passage:
    """A sentence and the equations that it completes."""

    sentence: str
    equations: tuple[str, ...] = ()


@dataclass(frozen=True)
class Example:
    """A formulated problem. Text that is no problem has no unknowns."""

    unknowns: tuple[Unknown, ...]
    passages: tuple[Passage, ...]
    asked: str
    source: str = ""

    @property
    def text(self) -> str:
        return " ".join(passage.sentence for passage in self.passages)

    @property
    def equations(self) -> list[str]:
        return [equation for passage in self.passages for equation in passage.equations]

    @property
    def values(self) -> dict[str, Fraction]:
        return {unknown.name: unknown.value for unknown in self.unknowns}

    @property
    def key(self) -> str:
        return f"{zlib.crc32(self.text.encode()):08x}"

    @property
    def is_held_out(self) -> bool:
        """Decided by the text alone, so that adding problems moves none across."""
        return int(self.key, 16) % HELD_OUT_ONE_IN == 0


def read_corpus(files: list[Path] | None = None) -> Iterator[Example]:
    for file in files or sorted(FOLDER.glob("*.txt")):
        for block in re.finditer(r"(?:.+\n?)+", text := file.read_text(encoding="utf-8")):
            line = text.count("\n", 0, block.start()) + 1
            yield _read_block(block[0], f"{file.name}:{line}")


def _read_block(block: str, source: str) -> Example:
    unknowns: list[Unknown] = []
    passages: list[Passage] = []
    asked = ""
    for line in block.splitlines():
        if line.startswith("> "):
            passages.append(Passage(line[2:]))
        elif line.startswith("? "):
            asked = line[2:]
        elif passages:
            passages[-1] = Passage(passages[-1].sentence, (*passages[-1].equations, line))
        elif declared := _DECLARATION.fullmatch(line):
            unknowns.append(Unknown(declared[1], Fraction(declared[2]), declared[3]))
        else:
            raise ValueError(f"{source}: expected `name = value: meaning`, not {line!r}")
    return Example(tuple(unknowns), tuple(passages), asked, source)

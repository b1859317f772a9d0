"""Reading a person's text files, and writing files whole or not at all."""

import glob
import math
import os
import secrets
import shutil
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import product
from pathlib import Path
from typing import BinaryIO

from core.support.errors import InputError, StorageError

MAX_FILE_BYTES = 200_000_000
LARGE_FILE_BYTES = 4_000_000
_PIECE_BYTES = 1_000_000
# A scratch file that nobody has written to for so long belongs to no running copy.
_ABANDONED_SECONDS = 24 * 3600
# What editors and spreadsheets save. The first that fits is taken: equations look like no language.
ENCODINGS = ["utf_8", "utf_32", "utf_16", "cp1252"]


def decode(data: bytes, name: str) -> str:
    """`data` as text with plain line ends; `name` says in an error where it came from."""
    from charset_normalizer import from_bytes  # Kept off the app's first frame.

    matches = from_bytes(data, cp_isolation=ENCODINGS, threshold=math.inf)
    match = min(matches, key=lambda each: ENCODINGS.index(each.encoding), default=None)
    if match is None or "\0" in str(match):
        raise InputError(f"Cannot read {name}", "It is not a text file.", "Save it as UTF-8 text.")
    return str(match).replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: Path, limit: int = MAX_FILE_BYTES) -> str:
    try:
        with path.open("rb") as file:
            _check_size(os.fstat(file.fileno()).st_size, str(path), limit)
            return read_stream(file, str(path), limit)
    except OSError as error:
        raise InputError(f"Cannot read {path}", f"{error.strerror}.") from error


def read_stream(stream: BinaryIO, name: str, limit: int = MAX_FILE_BYTES) -> str:
    """A pipe or a device tells no size and may never end, so it is measured as it comes."""
    data = bytearray()
    while piece := stream.read(_PIECE_BYTES):
        data += piece
        _check_size(len(data), name, limit)
        if len(piece) < _PIECE_BYTES:
            break  # A terminal would wait for a second Ctrl+D.
    return decode(bytes(data), name)


def _check_size(size: int, name: str, limit: int) -> None:
    if size > limit:
        cause = f"It is larger than {limit // 1_000_000} MB."
        raise InputError(f"Cannot read {name}", cause, "Split it into smaller files.")


def is_large(path: Path) -> bool:
    with suppress(OSError):
        return path.stat().st_size > LARGE_FILE_BYTES
    return False


def read_lines(path: Path) -> Iterator[str]:
    """The lines of a UTF-8 file of any size, one at a time."""
    try:
        with path.open(encoding="utf-8-sig") as file:
            while line := file.readline(LARGE_FILE_BYTES):
                if len(line) == LARGE_FILE_BYTES:
                    raise InputError(
                        f"Cannot read {path}", "A line is millions of characters long."
                    )
                yield line
    except OSError as error:
        raise InputError(f"Cannot read {path}", f"{error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise InputError(f"Cannot read {path}", "It is not UTF-8.", "Save it as UTF-8.") from error


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A scratch path that takes `path`'s place once the block has filled it.

    A link is followed, and the file that is replaced hands on its permissions.
    """
    target = Path(os.path.realpath(path)) if os.path.islink(path) else path  # noqa: PTH114 - never raises
    scratch = target.parent / f"{_scratch_stem(target)}.{secrets.token_hex(4)}.part"
    try:
        if target.exists() and not target.is_file():
            raise StorageError(f"Cannot save {path}", "It is not a file.", "Give another name.")
        target.parent.mkdir(parents=True, exist_ok=True)
        remove_scraps(target, _ABANDONED_SECONDS)
        yield scratch
        with scratch.open("rb+") as file:
            os.fsync(file.fileno())
        with suppress(OSError):  # There is no old file, or the disk keeps no permissions.
            shutil.copymode(target, scratch)
        scratch.replace(target)
    except OSError as error:
        raise StorageError(f"Cannot save {path}", f"{error.strerror or error}.") from error
    finally:
        with suppress(OSError):
            scratch.unlink()


def remove_scraps(path: Path, idle_seconds: float = -math.inf) -> None:
    """Delete the scratch files that killed saves of `path` have left."""
    with suppress(OSError):
        for scrap in path.parent.glob(f"{glob.escape(_scratch_stem(path))}.{'[0-9a-f]' * 8}.part"):
            if time.time() - scrap.stat().st_mtime > idle_seconds:
                scrap.unlink()


def _scratch_stem(path: Path) -> str:
    return f".{path.name[:50]}"


def write_file(path: Path, content: str | bytes) -> None:
    with replacing(path) as scratch:
        scratch.write_bytes(content.encode() if isinstance(content, str) else content)


def set_aside(damaged: Path) -> Path:
    """Rename a damaged store so that a new one can start, and return its new path."""
    return damaged.rename(damaged.with_name(f"{damaged.name}.damaged-{secrets.token_hex(3)}"))


def check_apart(outputs: Iterable[Path], *inputs: Path | None) -> None:
    """Refuse to save over a file that is being read, by whatever name it goes."""
    for output, source in product(outputs, filter(None, inputs)):
        try:
            same = output.samefile(source)
        except OSError:
            same = os.path.realpath(output) == os.path.realpath(source)
        if same:
            cause = f"That would replace {source}."
            raise InputError(f"Cannot save {output}", cause, "Give another name.")

"""Reading a person's text files, and writing files whole or not at all."""

import math
import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from core.support.errors import InputError, StorageError

MAX_FILE_BYTES = 200_000_000
LARGE_FILE_BYTES = 4_000_000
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


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            too_large = os.fstat(file.fileno()).st_size > MAX_FILE_BYTES
            data = b"" if too_large else file.read()
    except OSError as error:
        raise InputError(f"Cannot read {path}", f"{error.strerror}.") from error
    if too_large:
        limit = f"It is larger than {MAX_FILE_BYTES // 1_000_000} MB."
        raise InputError(f"Cannot read {path}", limit, "Split it into smaller files.")
    return decode(data, str(path))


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
    """A scratch path that takes `path`'s place once the block has filled it."""
    scratch = path.with_name(f".{path.name}.{secrets.token_hex(4)}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        yield scratch
        with scratch.open("rb+") as file:
            os.fsync(file.fileno())
        scratch.replace(path)
    except OSError as error:
        raise StorageError(f"Cannot save {path}", f"{error.strerror or error}.") from error
    finally:
        with suppress(OSError):
            scratch.unlink()


def write_file(path: Path, content: str | bytes) -> None:
    with replacing(path) as scratch:
        scratch.write_bytes(content.encode() if isinstance(content, str) else content)

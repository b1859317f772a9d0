"""Fetching the base model and converting it, in a way that survives being killed."""

import hashlib
import io
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Any

import httpx2
from filelock import FileLock
from huggingface_hub import hf_hub_url
from huggingface_hub.file_download import http_get

from core.models.local import builtin
from core.models.local.convert import Checkpoint, convert
from core.models.progress import Progress
from core.support.errors import ModelError
from core.support.files import remove_scraps, replacing

Report = Callable[[Progress], None]

_TITLE = "Cannot get the built-in model"
_DOWNLOADING = f"Downloading the built-in model, once ({builtin.DOWNLOAD_BYTES / 1e9:.1f} GB)"
_OR_ANOTHER = "Or choose another model; all that needs no model works meanwhile."


def install(target: Path, report: Report) -> None:
    """Make `target`, unless another copy of manyx does so first."""
    download = target.with_suffix(".download")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        report(Progress(_DOWNLOADING))
        with FileLock(target.with_name("lock")):
            if not target.exists():
                remove_scraps(target)
                download.mkdir(exist_ok=True)
                _check_space(download)
                for name in (*builtin.OTHER_FILES, *builtin.WEIGHTS_SHA256):
                    _fetch(download / name, report)
                for name, digest in builtin.WEIGHTS_SHA256.items():
                    _check_weights(download / name, digest, report)
                _convert(Checkpoint(download), target, report)
            shutil.rmtree(download, ignore_errors=True)
    except OSError as error:
        cause = f"{target.parent} cannot be written: {error.strerror}."
        raise ModelError(_TITLE, cause, "Set MANYX_HOME to another folder.") from error


def _bytes_in(folder: Path) -> int:
    return sum(file.stat().st_size for file in folder.iterdir())


def _check_space(download: Path) -> None:
    needed = builtin.DOWNLOAD_BYTES + builtin.CONVERTED_BYTES - _bytes_in(download)
    if (free := shutil.disk_usage(download).free) < needed:
        cause = f"It needs {needed / 1e9:.1f} GB in {download.parent}; {free / 1e9:.1f} GB is free."
        raise ModelError(_TITLE, cause, "Free some space, or set MANYX_HOME to another disk.")


class _Growing(io.BufferedWriter):
    """A file that is appended to, and reports the size of the download so far."""

    def __init__(self, path: Path, report: Report) -> None:
        super().__init__(io.FileIO(path, "ab"))
        self.report = report
        self.other_bytes = _bytes_in(path.parent) - path.stat().st_size

    def write(self, block: Any, /) -> int:
        count = super().write(block)
        self.report(Progress(_DOWNLOADING, self.other_bytes + self.tell(), builtin.DOWNLOAD_BYTES))
        return count


def _fetch(path: Path, report: Report) -> None:
    # `hf_hub_download` would begin a file of 5 GB again after each interruption.
    if path.exists():
        return
    partial = path.with_name(f"{path.name}.partial")
    with _Growing(partial, report) as file:
        # The last byte is fetched again, since a server refuses a request for nothing.
        file.seek(file.truncate(max(file.tell() - 1, 0)))
        try:
            http_get(hf_hub_url(builtin.BASE_MODEL, path.name), file, resume_size=file.tell())
        except (httpx2.HTTPError, OSError) as error:
            # An error with a number is the disk's; the library's own have none.
            if getattr(error, "errno", None):
                raise
            cause = "Its download from huggingface.co failed; this computer may be offline."
            raise ModelError(_TITLE, cause, f"Try again to resume it. {_OR_ANOTHER}") from error
    partial.replace(path)


def _check_weights(path: Path, expected: str, report: Report) -> None:
    report(Progress("Checking the download"))
    with path.open("rb") as file:
        digest = hashlib.file_digest(file, "sha256").hexdigest()
    if digest != expected:
        shutil.rmtree(path.parent)
        cause = "What arrived is not the model; a sign-in page may stand in the way."
        raise ModelError(_TITLE, cause, f"Try again. {_OR_ANOTHER}")


def _convert(checkpoint: Checkpoint, target: Path, report: Report) -> None:
    with replacing(target) as scratch:
        for count in convert(checkpoint, scratch):
            report(Progress("Preparing the built-in model, once", count, len(checkpoint.tensors)))

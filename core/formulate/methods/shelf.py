"""Demonstrations that a model made, kept for that model."""

import json
from hashlib import sha256
from pathlib import Path

from core.formulate.methods.method import Declared, Demonstration
from core.support.errors import StorageError, check_version
from core.support.files import read_text, write_file
from core.support.folders import data_folder

VERSION = 1


class KeptSet(Declared):
    version: int = VERSION
    model: str
    # What the set is for; any change in how it would be made changes this.
    purpose: str
    demonstrations: tuple[Demonstration, ...]
    # The stories on which it was chosen over other sets, and so must not be judged.
    selected_on: tuple[str, ...] = ()


def kept_set(model: str, purpose: str) -> KeptSet | None:
    path = _path(model, purpose)
    if not path.is_file():
        return None
    try:
        stored = json.loads(read_text(path))
        check_version(stored["version"], VERSION, path)
        return KeptSet.model_validate(stored)
    except (ValueError, LookupError, TypeError):
        next_step = "Mend it, or delete it to start afresh."
        raise StorageError(f"Cannot use {path}", "It is damaged.", next_step) from None


def keep_set(kept: KeptSet) -> Path:
    path = _path(kept.model, kept.purpose)
    write_file(path, kept.model_dump_json(indent=2) + "\n")
    return path


def _path(model: str, purpose: str) -> Path:
    digest = sha256(json.dumps([model, purpose]).encode()).hexdigest()
    return data_folder() / "demonstrations" / f"{digest[:16]}.json"

"""Keys typed into the settings: one private file for each address, apart from all else."""

from hashlib import sha256
from pathlib import Path

from core.support.errors import StorageError
from core.support.files import read_text, remove_scraps, replacing
from core.support.folders import config_folder


def saved_key(address: str) -> str:
    path = _path(address)
    return read_text(path) if path.is_file() else ""


def save_key(address: str, key: str) -> None:
    with replacing(_path(address)) as scratch:
        scratch.touch(mode=0o600)
        scratch.write_text(key, encoding="utf-8")


def forget_key(address: str) -> None:
    remove_scraps(_path(address))
    try:
        _path(address).unlink(missing_ok=True)
    except OSError as error:
        raise StorageError("Cannot delete the key", f"{error.strerror}.") from error


def _path(address: str) -> Path:
    return config_folder() / "keys" / sha256(address.encode()).hexdigest()[:32]

"""What a user chooses once: declared here, and kept as JSON in the config folder."""

import json
from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from core.support.errors import StorageError, check_version
from core.support.files import set_aside, write_file
from core.support.folders import config_folder

VERSION = 1
MAX_SAMPLES = 100


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True)

    version: int = VERSION
    theme: str = "dark"
    # A name in `core.models.providers`.
    provider: str = "builtin"
    # The model's name at the provider, or the path of a GGUF file.
    model: str = ""
    # Empty for the provider's usual address.
    base_url: str = ""
    method: str = "checked"
    samples: int = Field(default=1, ge=1, le=MAX_SAMPLES)


def settings_path() -> Path:
    return config_folder() / "settings.json"


def load_settings() -> Settings:
    """The saved settings. A damaged file is set aside and reported, so the next call succeeds."""
    path = settings_path()
    try:
        return Settings.model_validate(_stored(path))
    except (ValueError, RecursionError) as error:
        place = f"They are in {path}."
        with suppress(OSError):
            place = f"They were kept as {set_aside(path)}."
        cause = f"{_fault(error)}. {place}"
        raise StorageError("The settings are damaged", cause, "The defaults apply.") from None


def save_settings(settings: Settings) -> None:
    # Loading refuses a newer file and keeps a damaged one, so neither is written over.
    load_settings()
    write_file(settings_path(), settings.model_dump_json(indent=2) + "\n")


def _fault(error: Exception) -> str:
    if isinstance(error, ValidationError):
        fault = error.errors()[0]
        return ": ".join([*map(str, fault["loc"]), fault["msg"]])
    where = f" at line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
    return f"The file is not valid JSON{where}"


def _stored(path: Path) -> object:
    try:
        stored = json.loads(path.read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except OSError as error:
        raise StorageError(f"Cannot read {path}", f"{error.strerror}.") from error
    match stored:
        case {"version": int(version)}:
            check_version(version, VERSION, path)
    return stored

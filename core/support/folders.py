"""Where manyx keeps a user's things. `MANYX_HOME` puts them all under one folder."""

import os
from collections.abc import Callable
from pathlib import Path

import platformdirs


def config_folder() -> Path:
    """Settings, and the user's own scenarios and methods."""
    return _folder("config", platformdirs.user_config_path)


def data_folder() -> Path:
    """History, drafts and progress."""
    return _folder("data", platformdirs.user_data_path)


def cache_folder() -> Path:
    """What can be made again, such as the built-in model."""
    return _folder("cache", platformdirs.user_cache_path)


def _folder(name: str, platform_folder: Callable[..., Path]) -> Path:
    if home := os.environ.get("MANYX_HOME"):
        return Path(home) / name
    return platform_folder("manyx", appauthor=False)

"""Finding methods: the bundled TOML files, and the user's own, which take precedence."""

import tomllib
from difflib import get_close_matches
from functools import lru_cache
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from assets import ASSETS
from core.formulate.methods.method import VERSION, Demonstration, Method
from core.formulate.prompt import bundled_prompt
from core.support.errors import InputError
from core.support.files import read_text
from core.support.folders import config_folder
from core.support.text import listed

DEFAULT_METHOD = "checked"
_BUNDLED = ASSETS / "methods"
_ALIASES = {"pal": "pot"}


def find_method(name: str) -> Method:
    """The file is read anew each time, so a changed prompt applies to the next run."""
    return _method(name.casefold(), _paths())


def all_methods() -> dict[str, Method]:
    """The default comes first. One whose file is faulty is listed too, with its fault."""
    paths = _paths()
    methods = {}
    for name in sorted(paths, key=lambda name: (name != DEFAULT_METHOD, name)):
        try:
            methods[name] = _method(name, paths)
        except InputError as error:
            methods[name] = Method.model_construct(name=name, summary=f"Faulty: {error.cause}")
    return methods


def fixed_demonstrations(method: Method) -> tuple[Demonstration, ...]:
    if isinstance(method.demonstrations, tuple):
        return method.demonstrations
    style, shared = method.demonstrations, bundled_prompt("demonstrations")["demonstrations"]
    if style not in (styles := [name for name in shared[0] if name != "problem"]):
        cause = f'No demonstrations have the style "{style}".'
        raise InputError(f"Cannot use {method.name}", cause, f"Choose {listed(styles, 'or')}.")
    return tuple(Demonstration(problem=one["problem"], reply=one[style].strip()) for one in shared)


def _paths() -> dict[str, Path]:
    return _paths_in(_BUNDLED) | _paths_in(config_folder() / "methods")


def _paths_in(folder: Path) -> dict[str, Path]:
    return {path.stem.casefold(): path for path in folder.glob("[!.]*.[tT][oO][mM][lL]")}


def _known_as(name: str, paths: dict[str, Path]) -> str:
    return name if name in paths else _ALIASES.get(name, name)


def _method(name: str, paths: dict[str, Path]) -> Method:
    name = _known_as(name, paths)
    if name not in paths:
        close = get_close_matches(name, paths, n=1, cutoff=0.75)
        advice = f"Did you mean {close[0]}?" if close else f"Choose {listed(sorted(paths), 'or')}."
        raise InputError("Unknown method", f'None is named "{name}".', advice)
    try:
        return Method.model_validate(_fields(paths[name], paths, ()) | {"name": name})
    except ValidationError as error:
        fault = error.errors()[-1]
        field = "".join(f"{part}: " for part in fault["loc"][:1])
        raise _faulty(paths[name], f"{field}{fault['msg'].removeprefix('Value error, ')}") from None


def _fields(path: Path, paths: dict[str, Path], heirs: tuple[Path, ...]) -> dict[str, Any]:
    """A file's fields, over those of the method that it is based on."""
    try:
        fields = dict(_parsed(read_text(path)))
    except tomllib.TOMLDecodeError as error:
        raise _faulty(path, str(error)) from None
    if isinstance(version := fields.get("version"), int) and version > VERSION:
        raise _faulty(path, "It is written for a newer manyx")
    if not (base := str(fields.pop("based_on", "")).casefold()):
        return fields
    base = _known_as(base, paths)
    # A method that replaces a bundled one may be based on it.
    parent = (_paths_in(_BUNDLED) if paths.get(base) == path else paths).get(base)
    if parent is None or parent in (*heirs, path):
        raise _faulty(path, f'based_on: "{base}" is no method, or leads back to this one')
    return _fields(parent, paths, (*heirs, path)) | fields


@lru_cache(maxsize=64)
def _parsed(text: str) -> dict[str, Any]:
    return tomllib.loads(text.replace("\N{NO-BREAK SPACE}", " "))


def _faulty(path: Path, cause: str) -> InputError:
    return InputError(f"Cannot use {path}", f"{cause}.")

"""The one family of errors that reach the user."""


class ManyxError(Exception):
    """A failure with a short title, its cause and, where there is one, the next step."""

    def __init__(self, title: str, cause: str, next_step: str = "") -> None:
        super().__init__(title, cause, next_step)
        self.title = title
        self.cause = cause
        self.next_step = next_step

    @property
    def detail(self) -> str:
        return f"{self.cause} {self.next_step}".strip()

    def __str__(self) -> str:
        return f"{self.title}: {self.detail}"


class InputError(ManyxError):
    """What the user typed, loaded or asked for cannot be used."""


class StorageError(ManyxError):
    """Something could not be saved or reopened."""


class ModelError(ManyxError):
    """The language model could not be used."""


def check_version(version: int, known: int, store: object) -> None:
    """Refuse a store that a newer manyx wrote, before anything reads or changes it."""
    if version > known:
        raise StorageError(f"Cannot use {store}", "A newer manyx wrote it.", "Upgrade manyx.")

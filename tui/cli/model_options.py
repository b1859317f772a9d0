"""The options that every command with a model shares."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

import click

from core.support.errors import StorageError
from tui.cli.exits import tell

if TYPE_CHECKING:
    from core.models.model import Model

Command = TypeVar("Command", bound=Callable[..., Any])

_model = click.option(
    "--model",
    "model_name",
    metavar="NAME",
    help="A model's name, a GGUF file, or `builtin`. By default, the one in the settings.",
)
_base_url = click.option("--base-url", metavar="URL", help="An OpenAI-compatible API.")
_method = click.option(
    "--method",
    metavar="NAME",
    default="checked",
    show_default=True,
    help="A bundled method, such as formulate-and-solve, poet or pot, or your own.",
)
_shots = click.option(
    "--shots", type=click.IntRange(min=0), metavar="K", help="Show the model K demonstrations."
)
_samples = click.option(
    "--samples", type=click.IntRange(min=1), metavar="K", default=1, help="Vote over K replies."
)


def model_options(command: Command) -> Command:
    """Adds the parameters `model_name` and `base_url`."""
    return _model(_base_url(command))


def chosen_model(model_name: str | None, base_url: str | None) -> "Model":
    """As `choose_model`; but unusable settings are reported, and the built-in model stands in."""
    from core.models.model import choose_model
    from core.support.settings import Settings, load_settings

    if model_name or base_url:
        # With its provider's entry lost, a bare name must not go on to OpenAI.
        return choose_model(model_name, base_url)
    try:
        settings = load_settings()
    except StorageError as error:
        tell(str(error))
        settings = Settings()
    return choose_model(settings=settings)


def method_options(command: Command) -> Command:
    """Adds the parameters `method`, `shots` and `samples`."""
    return _method(_shots(_samples(command)))

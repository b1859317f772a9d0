"""A language model, wherever it runs, and the rules that choose one."""

import asyncio
from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing
from pathlib import Path
from typing import TYPE_CHECKING, Self

from core.models.endpoint import Endpoint, endpoint_at, openai_address
from core.models.pieces import Piece, Turn
from core.models.progress import Progress
from core.models.providers import BUILTIN, FILE, OPENAI, OTHER, PROVIDERS
from core.support.errors import InputError, ModelError
from core.support.settings import Settings, load_settings
from core.support.text import listed

if TYPE_CHECKING:
    from core.models.client import Client
    from core.models.local.server import LocalServer

TOKEN_LIMIT = 8192
# A small model that has not finished by then is repeating itself.
BUILTIN_TOKEN_LIMIT = 1024


class Model:
    """One at `endpoint`; or, with none, the GGUF file `weights` or the built-in model.

    Nothing is imported, started or sent before `prepare` or `chat`.
    """

    def __init__(
        self, name: str = BUILTIN, endpoint: Endpoint | None = None, weights: Path | None = None
    ) -> None:
        if endpoint and not name.isprintable():
            raise InputError("Cannot use that model", "Its name has a character that is no text.")
        # If empty, `prepare` asks the endpoint for its only model.
        self.name = name
        self.endpoint = endpoint
        self.is_builtin = endpoint is None and weights is None
        self._weights = weights
        self._server: LocalServer | None = None
        self._client: Client | None = None
        self._connecting = asyncio.Lock()

    @property
    def is_local(self) -> bool:
        """Whether manyx runs it, in which case it answers one request at a time."""
        return self.endpoint is None

    @property
    def server(self) -> "LocalServer":
        """What runs a local model."""
        if self._server is None:
            from core.models.local.server import LocalServer

            self._server = LocalServer(self._weights)
        return self._server

    async def prepare(self) -> AsyncGenerator[Progress]:
        """Do whatever is still needed before the first reply, which may be a download."""
        if self.is_local:
            async for progress in self.server.start():
                yield progress
        elif not self.name:
            self.name = _only(await self.list_models())

    async def chat(
        self, messages: Sequence[Turn], *, temperature: float = 0.0
    ) -> AsyncGenerator[Piece]:
        """Ends with a whole `Reply` or raises `ModelError`. Closing it closes the connection."""
        async for _ in self.prepare():
            pass
        client = await self._connected()
        async with aclosing(client.chat(self.name, messages, temperature)) as pieces:
            async for piece in pieces:
                yield piece

    async def list_models(self) -> list[str]:
        """The names of all the models at this one's endpoint."""
        return [self.name] if self.is_local else await (await self._connected()).list_models()

    async def close(self) -> None:
        if self._server is not None:
            self._server.stop()
        client, self._client = self._client, None
        if client is not None:
            await client.close()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def _connected(self) -> "Client":
        endpoint = self.endpoint or Endpoint(self.server.base_url, self.server.key)
        async with self._connecting:
            # A local server that was started anew has another port and key.
            if self._client is None or self._client.endpoint != endpoint:
                if self._client is not None:
                    await self._client.close()
                limit = BUILTIN_TOKEN_LIMIT if self.is_builtin else TOKEN_LIMIT
                self._client = await asyncio.to_thread(_new_client, endpoint, limit)
            return self._client


def choose_model(
    name: str | None = None, base_url: str | None = None, settings: Settings | None = None
) -> Model:
    """The model that `--model` and `--base-url` name; with neither, the one in the settings."""
    if base_url:
        return Model(name or "", endpoint_at(base_url))
    if name == BUILTIN:
        return Model()
    if name and name.casefold().endswith(".gguf"):
        return _from_file(name)
    if name and openai_address():
        return Model(name, endpoint_at(openai_address()))
    settings = settings or load_settings()
    if settings.provider not in (BUILTIN, FILE):
        return Model(name or settings.model, endpoint_of(settings))
    if name:
        return Model(name, endpoint_at(PROVIDERS[OPENAI].address))
    return _from_file(settings.model) if settings.provider == FILE else Model()


def endpoint_of(settings: Settings) -> Endpoint:
    if (provider := PROVIDERS.get(settings.provider)) is None:
        cause = f'The settings name "{settings.provider}".'
        raise InputError("Unknown provider", cause, f"Choose {listed(list(PROVIDERS), 'or')}.")
    if not (address := settings.base_url or provider.address):
        raise InputError("No address", f"{provider.title} needs one.", "Give it in the settings.")
    return endpoint_at(address, named_by_user=provider is PROVIDERS[OTHER])


def _from_file(name: str) -> Model:
    try:
        path = Path(name).expanduser()
        with path.open("rb") as file:
            is_gguf = file.read(4) == b"GGUF"
    except (OSError, RuntimeError, ValueError):
        raise ModelError(f"Cannot open {name}", "No such file can be read.") from None
    if not is_gguf:
        next_step = "If it is a download, fetch it again."
        raise ModelError(f"Cannot open {name}", "It is not a GGUF model.", next_step)
    return Model(path.name, weights=path)


def _only(names: list[str]) -> str:
    if len(names) == 1:
        return names[0]
    shown = listed(names if len(names) <= 8 else [*names[:7], f"{len(names) - 7} more"])
    next_step = "Choose one with --model, or in the settings."
    raise InputError("No model chosen", f"The server has {shown or 'none'}.", next_step)


def _new_client(endpoint: Endpoint, token_limit: int) -> "Client":
    from core.models.client import Client

    return Client(endpoint, token_limit)

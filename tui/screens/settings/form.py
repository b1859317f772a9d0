"""The fields that name a model: its address, its key and its name."""

from contextlib import suppress
from dataclasses import replace

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.message import Message
from textual.widgets import Input, Label, OptionList, Static

from core.models import keys
from core.models.endpoint import SAVED, Endpoint
from core.models.model import Model, choose_model, endpoint_of
from core.models.providers import BUILTIN, FILE, PROVIDERS
from core.support.errors import InputError, ManyxError
from core.support.settings import Settings
from core.support.text import printable

_ABOUT = {
    BUILTIN: "A small model trained to write equations. It needs no key and is downloaded on first"
    " use. After that it works offline, and no text leaves this computer.",
    FILE: "Any instruction model in GGUF format. No text leaves this computer.",
}


class ModelForm(Vertical):
    class Changed(Message):
        """The provider, the address or the saved key is another."""

    _provider = BUILTIN
    _offered: tuple[str, ...] = ()
    _listed: tuple[str, ...] = ()

    def compose(self) -> ComposeResult:
        yield Static(id="about", classes="faint", markup=False)
        for name in ("address", "key", "model"):
            with Horizontal(id=f"{name}-row", classes="row"):
                yield Label(name.title())
                yield Input(id=name, password=name == "key", compact=True)
        yield OptionList(id="models", compact=True)

    @property
    def is_remote(self) -> bool:
        return self._provider not in (BUILTIN, FILE)

    @property
    def has_saved_key(self) -> bool:
        endpoint = self._usable_endpoint()
        return bool(endpoint and endpoint.key and endpoint.key_source == SAVED)

    @property
    def choice(self) -> dict[str, str]:
        """The fields of `Settings` that the form stands for."""
        address = self._field("address").value.strip()
        return {
            "provider": self._provider,
            "model": self._field("model").value.strip().strip("\"'"),
            "base_url": "" if address == PROVIDERS[self._provider].address else address,
        }

    def show(self, provider: str, saved: Settings) -> None:
        self._provider = provider
        if provider != saved.provider:
            saved = Settings()
        address = self._field("address")
        address.value = printable(saved.base_url) or PROVIDERS[provider].address
        address.placeholder = "https://HOST/v1"
        self._field("key").value = ""
        self._field("model").value = printable(saved.model)
        self._field("model").placeholder = "Ctrl+L lists them" if self.is_remote else "its path"
        self.query_one("#model-row").display = provider != BUILTIN
        for row in self.query("#address-row, #key-row"):
            row.display = self.is_remote
        self.offer([])
        self._describe()

    def model(self) -> Model:
        """The model as the form has it, with a key that is typed but not yet saved."""
        if not self.is_remote:
            return choose_model(settings=Settings.model_validate(self.choice))
        endpoint = self._endpoint()
        if typed := self._field("key").value.strip():
            endpoint = replace(endpoint, key=typed, key_source=SAVED)
        return Model(self.choice["model"], endpoint)

    def check(self) -> None:
        model = self.model()
        if not model.name:
            raise InputError("No model", "The Model field is empty.", "Ctrl+L lists the models.")
        if model.endpoint:
            model.endpoint.check_key()

    def save_key(self) -> None:
        if typed := self._field("key").value.strip():
            keys.save_key(self._endpoint().address, typed)
            self._field("key").value = ""
            self._describe()

    def forget_key(self) -> None:
        keys.forget_key(self._endpoint().address)
        self._describe()

    def offer(self, names: list[str]) -> None:
        self._offered = tuple(names)
        self._list("")
        if names:
            self.query_one("#models").focus()

    @on(Input.Changed, "#model")
    def _narrow(self, event: Input.Changed) -> None:
        if event.value not in self._offered:
            self._list(event.value.casefold())

    @on(OptionList.OptionSelected, "#models")
    def _pick(self, event: OptionList.OptionSelected) -> None:
        self._field("model").value = self._listed[event.option_index]

    @on(Input.Changed, "#address")
    def _describe(self) -> None:
        endpoint = self._usable_endpoint()
        about = "Any server with an OpenAI-compatible API."
        hint = ""
        if endpoint:
            about = f"Problems are sent to {endpoint.host}."
            hint = _key_hint(endpoint)
        self.query_one("#about", Static).update(_ABOUT.get(self._provider, about))
        self._field("key").placeholder = hint
        self.post_message(self.Changed())

    def _list(self, search: str) -> None:
        self._listed = tuple(name for name in self._offered if search in name.casefold())
        models = self.query_one("#models", OptionList)
        models.set_options([Content(printable(name)) for name in self._listed])
        models.highlighted = 0 if self._listed else None
        models.display = bool(self._offered)

    def _endpoint(self) -> Endpoint:
        return endpoint_of(Settings.model_validate(self.choice))

    def _usable_endpoint(self) -> Endpoint | None:
        with suppress(ManyxError):
            return self._endpoint() if self.is_remote else None
        return None

    def _field(self, name: str) -> Input:
        return self.query_one(f"#{name}", Input)


def _key_hint(endpoint: Endpoint) -> str:
    if endpoint.key:
        return "saved" if endpoint.key_source == SAVED else f"taken from {endpoint.key_source}"
    if endpoint.provider.needs_key:
        return f"paste it, or set {endpoint.key_source}"
    return "only if the server asks for one"

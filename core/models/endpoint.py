"""An address and the one key that belongs to it. This is the only place that looks a key up."""

import os
import re
from contextlib import suppress
from dataclasses import dataclass, field

from core.models.address import host_of, is_azure, is_on_this_computer, tidy_address
from core.models.keys import saved_key
from core.models.providers import AZURE, OPENAI, OTHER, PROVIDERS, Provider
from core.support.errors import InputError, ModelError

SAVED = "the settings"


@dataclass(frozen=True)
class Endpoint:
    address: str
    key: str = field(default="", repr=False)
    # Where the key came from or, if there is none, the variable that would give it.
    key_source: str = ""
    provider: Provider = PROVIDERS[OTHER]

    @property
    def host(self) -> str:
        return host_of(self.address)

    @property
    def is_local(self) -> bool:
        return is_on_this_computer(self.address)

    @property
    def key_advice(self) -> str:
        variable = "" if self.key_source in ("", SAVED) else f"set {self.key_source}, or "
        return f"To give a key, {variable}enter it in the app's settings (F8)."

    def check_key(self) -> None:
        """Refuse, before anything is sent, a key that cannot work."""
        if not self.key and self.provider.needs_key and not self.is_local:
            raise ModelError("No API key", f"{self.host} needs one.", self.key_advice)
        if not re.fullmatch(r"[ -~]*", self.key):
            cause = f"The key in {self.key_source} has a line break or a letter that no key has."
            raise ModelError("The API key is malformed", cause, "Copy it again.")

    def without_key(self, text: str) -> str:
        """Servers quote the key that they refuse, whole or with its middle starred out."""
        if not self.key:
            return text
        whole = re.escape(self.key)
        if len(self.key) < 8:
            whole = rf"(?<!\w){whole}(?!\w)"
        return re.sub(rf"{whole}|{re.escape(self.key[:3])}\S*\*{{3}}[\w*-]*", "[key]", text)


def endpoint_at(typed: str, *, named_by_user: bool = True) -> Endpoint:
    """`MANYX_API_KEY` is for an address that the user named, not one picked from our list."""
    address = tidy_address(typed)
    provider = _provider_at(address)
    variables = [provider.key_variable] if provider.key_variable else []
    if named_by_user and provider is not PROVIDERS[OPENAI]:
        variables.append(PROVIDERS[OTHER].key_variable)
    keys = {SAVED: saved_key(address)} | {name: os.environ.get(name, "") for name in variables}
    source = next((name for name, key in keys.items() if key.strip()), [*variables, SAVED][0])
    return Endpoint(address, keys[source].strip(), source, provider)


def openai_address() -> str:
    """The address that the environment gives OpenAI's key to, if it names one."""
    return os.environ.get("OPENAI_BASE_URL", "").strip()


def _provider_at(address: str) -> Provider:
    with suppress(InputError):
        if address == tidy_address(openai_address()):
            return PROVIDERS[OPENAI]
    if is_azure(address):
        return PROVIDERS[AZURE]
    return next((one for one in PROVIDERS.values() if one.address == address), PROVIDERS[OTHER])

"""An API's address as people type it, in one form that can be compared."""

from ipaddress import ip_address
from urllib.parse import urlsplit

from core.support.errors import InputError

_USUAL_PORTS = {"http": 80, "https": 443}
_AZURE = ".openai.azure.com"


def tidy_address(typed: str) -> str:
    """A bare host gets its scheme and the usual path; a full chat URL loses its ending."""
    typed = typed.strip()
    try:
        parts = urlsplit(typed if "://" in typed else f"//{typed}")
        host, port = parts.hostname or "", parts.port
        host.encode("idna")
    except ValueError:
        raise _unusable("Its host or port cannot be read.") from None
    scheme = parts.scheme or ("http" if _is_loopback(host) or port not in (None, 443) else "https")
    if parts.username is not None or parts.query:
        raise _unusable("It has a password or a query in it, and a key belongs in MANYX_API_KEY.")
    if scheme not in _USUAL_PORTS or not host or " " in typed or not typed.isprintable():
        raise _unusable("It is not a web address.")
    path = parts.path.rstrip("/").removesuffix("/chat/completions")
    if not parts.path.strip("/"):
        path = "/openai/v1" if host.endswith(_AZURE) else "/v1"
    place = f"[{host}]" if ":" in host else host
    return f"{scheme}://{place}{'' if port in (None, _USUAL_PORTS[scheme]) else f':{port}'}{path}"


def host_of(address: str) -> str:
    return urlsplit(address).netloc


def is_on_this_computer(address: str) -> bool:
    return _is_loopback(urlsplit(address).hostname or "")


def is_azure(address: str) -> bool:
    return address.startswith("https://") and host_of(address).endswith(_AZURE)


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _unusable(cause: str) -> InputError:
    # The address is not repeated, since it may hold a key.
    return InputError("Cannot use that address", cause, "Give one like http://localhost:11434/v1.")

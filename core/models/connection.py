"""The `openai` client for an endpoint, set up so that no credential strays."""

from collections.abc import Iterator
from contextlib import contextmanager

import httpx2
import openai

from core.models.chunks import RefusedError
from core.models.endpoint import Endpoint
from core.models.failures import BusyError, Refusal, ReplyError, unreachable
from core.models.providers import OPENAI, PROVIDERS

CONNECT_SECONDS = 10
# A model on a small computer can read a prompt for minutes before its first word.
SILENCE_SECONDS = 300.0
_HARMLESS_HEADERS = {"host", "accept", "content-length", "content-type", "user-agent"}


def connect(endpoint: Endpoint) -> openai.AsyncOpenAI:
    endpoint.check_key()

    async def vet_headers(request: httpx2.Request) -> None:
        # The SDK sends OPENAI_ORG_ID, OPENAI_CUSTOM_HEADERS and the like to any address.
        if endpoint.provider is not PROVIDERS[OPENAI]:
            for name in set(request.headers) - _HARMLESS_HEADERS:
                del request.headers[name]
        request.headers.pop("authorization", None)
        if endpoint.key:
            request.headers["authorization"] = f"Bearer {endpoint.key}"

    return openai.AsyncOpenAI(
        base_url=endpoint.address,
        api_key="set-by-vet-headers",
        max_retries=0,
        timeout=httpx2.Timeout(SILENCE_SECONDS, connect=CONNECT_SECONDS),
        http_client=openai.DefaultAsyncHttpxClient(
            event_hooks={"request": [vet_headers]},
            follow_redirects=False,
            # A proxy must not see what is meant to stay on this computer.
            trust_env=not endpoint.is_local,
            # llama.cpp drops a connection after a streamed reply, at times just as it is reused.
            limits=httpx2.Limits(max_keepalive_connections=0 if endpoint.is_local else 100),
        ),
    )


@contextmanager
def translating_errors(endpoint: Endpoint) -> Iterator[None]:
    """Nothing is chained, since a crash report would print it, and it may quote the key."""
    try:
        yield
    except openai.APIStatusError as error:
        refusal = Refusal.read(error.status_code, error.response.text)
        raise RefusedError(refusal, error.response.headers) from None
    except (openai.APIConnectionError, httpx2.RequestError) as error:
        cause = error.__cause__ if isinstance(error, openai.APIError) else error
        if isinstance(cause, httpx2.ConnectError | httpx2.ConnectTimeout | httpx2.ProxyError):
            raise unreachable(endpoint, str(cause)) from None
        if isinstance(cause, httpx2.TimeoutException):
            raise timed_out(f"{endpoint.host} was silent for {SILENCE_SECONDS:g} s.") from None
        lost = f"{endpoint.host} closed it before the reply was whole."
        raise BusyError("The connection was lost", lost, "Try again.") from None


def timed_out(cause: str) -> ReplyError:
    return ReplyError("The model timed out", cause, "Try again, or choose a faster model.")
